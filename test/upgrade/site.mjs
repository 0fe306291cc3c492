import path from 'node:path';
import { crawl, INDEX_PATH } from '../support/crawler.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { overlay, ROOT } from '../support/site.mjs';

/** Each format has a SQLite file, `format-<n>.db.gz`, and in `format-<n>.json` what `readSite` then found in it. */
export const DUMPS_DIR = path.join(ROOT, 'test/upgrade/dumps');

export const BOOT = { url: 'https://cms.example.com', overlays: [overlay('own-video-type')] };
export const FRENCH_HOST = 'www.example.fr';

/** What must outlive an upgrade: every version of every video, the settings, and the address of each page's file. */
export async function readSite({ strapi, settings, origin }) {
  const rows = await strapi.db.query(VIDEO_UID).findMany({
    orderBy: 'id',
    populate: { file: { select: ['url'] }, thumbnail: { select: ['url'] } },
  });
  const files = {};
  for (const indexPath of [INDEX_PATH, `/video-sitemap.${FRENCH_HOST}.xml`]) {
    for (const { url, pages } of (await crawl(origin, indexPath)).files)
      files[url] = pages.map(({ loc, lastmod, videos }) => ({ loc, lastmod, videos }));
  }
  return { settings: (await settings.get()).settings, videos: rows, files };
}
