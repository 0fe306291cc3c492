import fs from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { addLocale, publishVideo, SITE_URL } from '../videos.mjs';
import { seedVideos, tablesOf } from '../seed.mjs';

// Strapi's own image library.
export const sharp = createRequire(import.meta.url)('sharp');

const LANDSCAPE = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="360">
  <linearGradient id="sky" x2="0" y2="1"><stop stop-color="#4a4fc4"/><stop offset="1" stop-color="#ffb88a"/></linearGradient>
  <rect width="640" height="360" fill="url(#sky)"/><circle cx="440" cy="170" r="46" fill="#fff3d6"/>
  <path d="M0 260 130 130l90 90 70-50 130 100 90-70 130 80v80H0z" fill="#5b4a9e"/>
  <path d="M0 320l160-90 170 80 120-40 190 60v30H0z" fill="#2b2560"/>
</svg>`;

export async function uploadImage(app: any) {
  const filepath = path.join(app.site.dir, 'sunrise.png');
  await sharp(Buffer.from(LANDSCAPE)).toFile(filepath);
  const { size } = await fs.stat(filepath);
  const files = { filepath, originalFilename: 'sunrise.png', mimetype: 'image/png', size };
  const [image] = await app.strapi.plugin('upload').service('upload').upload({ data: {}, files });
  return image;
}

export const PUBLIC_SETTINGS = {
  siteUrl: SITE_URL,
  sitemapUrl: 'https://cms.example.com',
  mediaUrl: 'https://cms.example.com',
};

const FLAWED = {
  'Packing for a week on the trail': { thumbnailUrl: null },
  'Reading a weather map': { thumbnailUrl: null },
  'Crossing a glacier safely': { thumbnailUrl: null },
  'Five knots worth knowing': { description: null },
  'A night in a mountain hut': { description: null },
  'Avalanche course, part 2': {
    contentUrl: 'https://cdn.example.com/course.mp4?Expires=1900000000&Signature=a',
  },
  'The whole ridge in real time': { duration: 36_000 },
  'Choosing boots': { contentUrl: 'https://www.youtube.com/watch?v=abcdefghijk' },
  'Waxing skis at home': { contentUrl: 'https://youtu.be/bcdefghijkl' },
  'Next season’s routes': { publicationDate: '2099-04-01T08:00:00Z' },
};

/** 1,240 sound videos, ten English ones and a French one with a finding each, and the returned one. */
export async function fillCatalogue(app: any) {
  await addLocale(app, 'fr');
  await app.settings.update({ ...PUBLIC_SETTINGS, videosPerFile: 500 });
  await seedVideos(tablesOf(app), 1240);
  for (const [index, [title, flaw]] of Object.entries(FLAWED).entries()) {
    await publishVideo(app, `trail-${index}`, { title, ...flaw });
  }
  await publishVideo(app, 'bivouac', { locale: 'fr', title: 'Un été en bivouac', thumbnailUrl: null });
  const showcase = await publishVideo(app, 'sunrise-above-the-clouds', {
    title: 'Sunrise above the clouds',
    description:
      'We start at four in the morning and reach the summit just as the first light touches the valley.',
    contentUrl: null,
    playerUrl: 'https://player.example.org/123456789',
    thumbnailUrl: null,
    thumbnail: (await uploadImage(app)).id,
    duration: 754,
    tags: ['hiking', 'alps', 'sunrise'],
    countries: ['FR', 'CH'],
    platforms: ['web', 'mobile'],
    chapters: [
      { name: 'Setting out', start: 0 },
      { name: 'The summit', start: 545 },
    ],
  });
  await app.sitemap.rebuild();
  return showcase;
}
