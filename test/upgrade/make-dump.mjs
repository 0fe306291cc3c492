// Saves a small site as this build stores it. Run it once for each new format version, and never edit the result.
import fs from 'node:fs/promises';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { uploadFile } from '../support/media.mjs';
import { createSite } from '../support/site.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { addLocale, pageOf, publishVideo, SITE_URL, videoNamed } from '../support/videos.mjs';
import { BOOT, DUMPS_DIR, FRENCH_HOST, readSite } from './site.mjs';

const SETTINGS = {
  siteUrl: SITE_URL,
  pagePattern: '/watch/{slug}/',
  sitemapUrl: `${SITE_URL}/maps`,
  mediaUrl: 'https://media.example.com',
  locales: { fr: { siteUrl: `https://${FRENCH_HOST}`, pagePattern: '/voir/{slug}' } },
  videosPerFile: 2,
  hreflang: true,
  sources: [
    {
      uid: 'api::video.video',
      pagePattern: '/own/{name}',
      fields: {
        title: 'name',
        description: { value: 'From a type of the site.' },
        playerUrl: 'https://player.example.com/{name}',
        thumbnailUrl: 'https://cdn.example.com/{name}.jpg',
      },
    },
  ],
};

const EVERY_FIELD = {
  pageUrl: pageOf('every-field'),
  description: 'Départ 🚀 <à> l’aube & 打结',
  playerUrl: 'https://player.example.com/every-field',
  duration: 95,
  publicationDate: '2020-05-06T07:08:09Z',
  expirationDate: '2199-01-01T00:00:00Z',
  tags: ['rope', '结'],
  familyFriendly: false,
  rating: 4.25,
  viewCount: '5000000000',
  countries: ['FR', 'CA'],
  countriesRule: 'deny',
  platforms: ['web'],
  requiresSubscription: true,
  live: true,
  uploader: 'The knot workshop',
  uploaderUrl: '/about',
  chapters: [{ name: 'Start', start: 0 }],
};

async function fill(app) {
  await addLocale(app, 'fr');
  await app.settings.update(SETTINGS);
  const [file, thumbnail] = [await uploadFile(app, 'life.webm'), await uploadFile(app, 'life.jpg')];
  const media = { file: file.id, thumbnail: thumbnail.id, contentUrl: null, thumbnailUrl: null };

  await publishVideo(app, 'every-field', EVERY_FIELD);
  const removed = await publishVideo(app, 'removed');
  const { documentId } = await publishVideo(app, 'library', media);
  await app.videos.update({ documentId, locale: 'fr', data: videoNamed('fr', media), status: 'published' });
  await app.videos.update({ documentId, data: { title: 'Only in the draft' } });
  await publishVideo(app, 'left-out', { description: null });
  await publishVideo(app, 'excluded', { excludeFromSitemap: true });
  await app.sitemap.sync();
  await app.strapi.documents('api::video.video').create({ data: { name: 'own' }, status: 'published' });
  await publishVideo(app, 'last');
  await app.sitemap.sync();

  // Leaves a gap in the first file, so that files which were filled anew would differ.
  await app.videos.delete({ documentId: removed.documentId });
  await app.settings.update({ blockInvalid: true });
  await app.sitemap.sync();
}

const site = await createSite({ databaseUrl: null });
const app = await startStrapi({ site, ...BOOT });
try {
  await fill(app);
  const { format } = await app.strapi.store.get({ type: 'plugin', name: 'video-sitemap', key: 'settings' });
  const copy = path.join(site.dir, 'copy.db');
  await app.strapi.db.connection.raw('vacuum into ?', [copy]);

  const save = (ending, data) =>
    fs.writeFile(path.join(DUMPS_DIR, `format-${format}.${ending}`), data, { flag: 'wx' });
  await save('db.gz', gzipSync(await fs.readFile(copy), { level: 9 }));
  await save('json', `${JSON.stringify(await readSite(app), null, 2)}\n`);
} finally {
  await app.stop();
  await site.remove();
}
