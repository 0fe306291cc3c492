import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { SitemapStream } from 'sitemap';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { VIDEO_TABLE } from '../support/seed.mjs';
import { SITE_URL } from '../support/videos.mjs';

const PAGE = 1_000;
export const compress = promisify(gzip);

function itemOf(video) {
  const mediaUrl = (media) => media && `https://cms.example.com${media.url}`;
  const youTubeId = video.playerUrl?.split('/embed/')[1];
  return {
    url: `${SITE_URL}/videos/${video.slug}`,
    lastmod: video.updatedAt,
    video: {
      title: video.title,
      description: video.description,
      thumbnail_loc:
        video.thumbnailUrl ??
        mediaUrl(video.thumbnail) ??
        `https://i.ytimg.com/vi/${youTubeId}/hqdefault.jpg`,
      content_loc: video.contentUrl ?? mediaUrl(video.file) ?? undefined,
      player_loc: video.playerUrl ?? undefined,
      duration: video.duration || undefined,
      view_count: video.viewCount ?? undefined,
      publication_date: video.publicationDate,
      tag: video.tags ?? undefined,
      family_friendly: 'yes',
    },
  };
}

/**
 * The best that a team writes without the plugin: pages by id, not by offset, and one gzip call a page,
 * not a stream. It checks no rule and stores nothing. Returns how many videos it wrote.
 */
export async function buildBaseline(
  strapi,
  { uid = VIDEO_UID, populate = ['file', 'thumbnail'], toVideo = (entry) => entry } = {},
) {
  let written = 0;
  for (let after = 0; ;) {
    const filters = { id: { $gt: after } };
    const entries = await strapi
      .documents(uid)
      .findMany({ status: 'published', filters, sort: 'id', limit: PAGE, populate });
    const videos = entries.map(toVideo).filter(({ description }) => description);
    if (videos.length > 0) {
      const sitemap = new SitemapStream({ level: 'silent' });
      const chunks = [];
      sitemap.on('data', (chunk) => chunks.push(chunk));
      const ended = new Promise((resolve, reject) => sitemap.on('end', resolve).on('error', reject));
      for (const video of videos) sitemap.write(itemOf(video));
      sitemap.end();
      await ended;
      await compress(chunks.join(''));
    }
    written += videos.length;
    if (entries.length < PAGE) return written;
    after = entries.at(-1).id;
  }
}

/** Half of the floor: the published rows by keyset, and nothing done with them. */
export async function readRows({ db }) {
  for (let after = 0; ;) {
    const rows = await db
      .getConnection(VIDEO_TABLE)
      .whereNotNull('published_at')
      .where('id', '>', after)
      .orderBy('id')
      .limit(PAGE);
    if (rows.length < PAGE) return;
    after = rows.at(-1).id;
  }
}
