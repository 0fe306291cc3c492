// Saves a site whose features hold stored data, as the last release of a format leaves it. Never edit the result.
// Usage: node test/upgrade/make-features-dump.mjs sqlite | postgres | mysql <the built checkout of that release>
import fs from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { SECRETS, startStandIn, videosAt } from '../libraries/stand-in.mjs';
import { adminHeaders, createAdmin } from '../support/accounts.mjs';
import { backUp } from '../support/backup.mjs';
import { startDatabaseServer } from '../support/database-server.mjs';
import { request } from '../support/http.mjs';
import { uploadContent } from '../support/media.mjs';
import { tablesOf } from '../support/seed.mjs';
import { createSite } from '../support/site.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { publishVideo, SITE_URL } from '../support/videos.mjs';
import { BOOT, DUMPS_DIR } from './site.mjs';

// The servers store dates without a time zone.
process.env.TZ = 'UTC';

const serviceOf = (app, name) => app.strapi.plugin('video-sitemap').service(name);
const stored = (app, key) => app.strapi.store.get({ type: 'plugin', name: 'video-sitemap', key });

/** A bulk edit, an import that has changed a draft alone, captions, and an entry that has lost its draft. */
async function saveOwnVideos(app) {
  await publishVideo(app, 'mended', { description: null });
  await app.sitemap.sync();
  const action = { fill: { description: 'About {title}' } };
  await serviceOf(app, 'mend').run({ where: {}, action, publish: true });

  const { documentId } = await publishVideo(app, 'imported');
  const file = path.join(app.site.dir, 'videos.csv');
  await fs.writeFile(file, `documentId,title\n${documentId},Frist\n`);
  await serviceOf(app, 'importer').importFile(file);

  const captions = await uploadContent(app, 'hello.en.vtt', 'WEBVTT\n\n00:01.000 --> 00:02.000\nHello.\n');
  await publishVideo(app, 'captioned', { captions: [captions.id] });

  const orphan = await publishVideo(app, 'orphan');
  await tablesOf(app)('video_sitemap_videos')
    .where({ document_id: orphan.documentId, published_at: null })
    .delete();
}

/** Of its four videos, an editor retitles the first and deletes the second, and the third is withdrawn. */
async function followLibrary(app, standIn) {
  const videos = (standIn.videos.vimeo = videosAt('vimeo', 4));
  await createAdmin(app);
  const json = { ...standIn.library('vimeo', { publish: true }), secret: SECRETS.vimeo, isNew: true };
  await request(app.origin, '/video-sitemap/libraries', {
    method: 'PUT',
    headers: await adminHeaders(app),
    json,
  });
  await serviceOf(app, 'libraries').sync('vimeo');
  const named = async (slug) => ({
    documentId: (await app.videos.findFirst({ filters: { slug } })).documentId,
  });
  await app.videos.update({ ...(await named('knot-0')), data: { title: 'Mine' }, status: 'published' });
  await app.videos.delete(await named('knot-1'));
  videos[2].state = 'private';
  await serviceOf(app, 'libraries').sync('vimeo');
}

const [kind, checkout] = process.argv.slice(2);
const server = kind === 'sqlite' ? null : await startDatabaseServer(kind);
const site = await createSite({ databaseUrl: server?.url ?? null });
const standIn = await startStandIn();
let app;
try {
  const config = { ...standIn.config, oembedEndpoints: {} };
  app = await startStrapi({ site, url: BOOT.url, config, listen: false, pluginDir: path.resolve(checkout) });
  await app.settings.update({ siteUrl: SITE_URL });
  await saveOwnVideos(app);
  await app.sitemap.sync();
  // The trend's job runs when the server begins to listen.
  await app.strapi.listen();
  while (!(await stored(app, 'trend'))) await sleep(100);
  await followLibrary(app, standIn);
  await app.sitemap.sync();
  const { format } = await stored(app, 'settings');
  await app.stop();
  app = undefined;
  const name = `format-${format}-features.${kind}.gz`;
  await fs.writeFile(path.join(DUMPS_DIR, name), gzipSync(await backUp(site), { level: 9 }), { flag: 'wx' });
} finally {
  await app?.stop();
  await standIn.stop();
  await site.remove();
  await server?.remove();
}
