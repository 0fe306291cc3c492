import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { backUp, restore } from '../support/backup.mjs';
import { crawl, listingOf } from '../support/crawler.mjs';
import { MEDIA_DIR } from '../support/media.mjs';
import { emptyDerivedTables, seedVideos, VIDEO_TABLE } from '../support/seed.mjs';
import { createSite, STRAPI_CLI } from '../support/site.mjs';
import { videoNamed } from '../support/videos.mjs';
import {
  BUILDER,
  configure,
  createCluster,
  publish,
  PUBLIC_URL,
  READER,
  retitle,
  SEEDED,
  sync,
} from '../support/faults/cluster';

const cluster = await createCluster();
const { site, sql } = cluster;

async function strapiCommand(ownSite, ...args) {
  const { appDir } = await ownSite.installApp({ url: PUBLIC_URL });
  await promisify(execFile)(process.execPath, [STRAPI_CLI, ...args], { cwd: appDir });
}

/** Runs `strapi transfer` on `ownSite`, `from` or `to` a running instance. */
async function transfer(ownSite, direction, instance) {
  const { accessKey } = await instance.run(
    ({ strapi }, name) =>
      strapi.service('admin::transfer').token.create({ name, permissions: ['push', 'pull'], lifespan: null }),
    direction,
  );
  const remote = [`--${direction}`, `${instance.origin}/admin`, `--${direction}-token`, accessKey];
  await strapiCommand(ownSite, 'transfer', '--force', ...remote);
}

it('notices an insert, an update and a delete in raw SQL', async () => {
  const [builder] = await cluster.have(BUILDER);
  cluster.watch(builder);
  await seedVideos(sql, 1, { from: 1_000 });
  await sql(VIDEO_TABLE).where({ slug: 'seed-7' }).update({ title: 'By SQL, with the same updated_at' });
  await sql(VIDEO_TABLE).where({ slug: 'seed-207' }).delete();
  await cluster.expectRecovery();
});

it('builds everything again when its derived tables are emptied', async () => {
  const [, reader] = await cluster.have(BUILDER, READER);
  cluster.watch(reader, [200, 404, 503]);
  await sql(VIDEO_TABLE).update({ title: 'Read again' });
  await emptyDerivedTables(sql);
  await cluster.expectRecovery();
});

it('serves a restored backup from the next start, with the work that it still held', async () => {
  const [builder, editor] = await cluster.have(BUILDER, READER);
  builder.signal('SIGSTOP');
  await publish(editor, 'not-built-at-the-backup');
  const backup = await backUp(site);
  builder.signal('SIGCONT');

  await publish(editor, 'after-the-backup');
  await retitle(editor, 'seed-7', 'After the backup');
  await cluster.served();
  await Promise.all([editor.stop(), builder.stop()]);
  await restore(site, backup);

  const restarted = await cluster.start();
  cluster.watch(restarted);
  await sync(restarted);
  const { videos } = await crawl(restarted.origin);
  expect(videos).toHaveLength(SEEDED + 1);
  expect(videos.filter(({ title }) => /after/i.test(title))).toEqual([]);
  await cluster.expectRecovery();
});

async function addRichVideo({ strapi, videos }, { data, filepath }) {
  await strapi.plugin('i18n').service('locales').create({ code: 'fr', name: 'French' });
  const files = { filepath, originalFilename: 'clip.webm', mimetype: 'video/webm', size: 1 };
  const [file] = await strapi.plugin('upload').service('upload').upload({ data: {}, files });
  const { documentId } = await videos.create({ data: { ...data, file: file.id }, status: 'published' });
  await videos.update({ documentId, data: { title: 'Only in the draft' } });
  await videos.update({
    documentId,
    locale: 'fr',
    data: { ...data, slug: 'riche', file: file.id },
    status: 'published',
  });
}

/** Every version of every video, what was filled in, and the settings. Row ids are not part of a transfer. */
async function readContent({ strapi, settings }) {
  const rows = await strapi.db.query('plugin::video-sitemap.video').findMany({ populate: ['file'] });
  const videos = rows.map((row) => JSON.stringify({ ...row, id: 0, file: row.file?.url }));
  const filled = await strapi.db
    .query('plugin::video-sitemap.filled-value')
    .findMany({ select: 'digest', orderBy: 'digest' });
  const captions = await strapi.db
    .query('plugin::video-sitemap.caption-file')
    .findMany({ select: ['name', 'firstLocale'] });
  const redirects = await strapi.db
    .query('plugin::video-sitemap.former-page')
    .findMany({ select: ['fromPath', 'toPath', 'entryDocumentId'], where: { fromPath: '/old' } });
  const records = [...filled, ...captions, ...redirects].map((row) => ({ ...row, id: 0 }));
  return { videos: videos.sort(), records, settings: await settings.get() };
}

it('carries every video and setting through strapi export, import and transfer', async () => {
  const [original] = await cluster.have(BUILDER);
  await sql(VIDEO_TABLE).whereNot('slug', 'like', 'seed-_').delete();
  await configure(original, {
    videosPerFile: 7,
    blockInvalid: true,
    locales: { fr: { pagePattern: '/videos/{slug}' } },
  });
  const data = videoNamed('rich', {
    contentUrl: null,
    description: 'Départ 🚀 <à> l’aube',
    tags: ['rope', '结'],
    countries: ['FR'],
    rating: 4.25,
    viewCount: '5000000000',
    chapters: [{ name: 'Start', start: 0 }],
  });
  await original.run(addRichVideo, { data, filepath: path.join(MEDIA_DIR, 'life.webm') });
  await sql('video_sitemap_videos_filled_values').insert({ digest: 'abc', state: 'filled' });
  await sql('video_sitemap_videos_caption_files').insert({ name: 'def', first_locale: 'fr' });
  await sql('video_sitemap_videos_redirects').insert({
    from_path: '/old',
    to_path: '/new',
    entry_document_id: 'ghi',
  });
  const exported = { listing: listingOf(await cluster.served()), content: await original.run(readContent) };
  expect(exported.content.videos).toHaveLength(14);
  expect(exported.content.records).toHaveLength(3);
  const archive = path.join(site.dir, 'export');
  await strapiCommand(site, 'export', '--no-encrypt', '--file', archive);
  const staging = await createSite({ databaseUrl: null });
  onTestFinished(staging.remove);
  await transfer(staging, 'from', original);

  // Other videos, other settings and other files stand where the import arrives.
  await cluster.have(BUILDER);
  await original.stop();
  await strapiCommand(site, 'import', '--force', '--file', `${archive}.tar.gz`);
  const copy = await cluster.start();
  await sync(copy);
  const imported = { listing: listingOf(await crawl(copy.origin)), content: await copy.run(readContent) };
  expect(imported).toEqual(exported);

  // A transfer arrives in an instance that goes on running, and nobody asks it for a build.
  await cluster.have(BUILDER);
  // Strapi empties the derived tables too, so crawlers are asked to come back.
  cluster.watch(copy, [200, 404, 503]);
  await transfer(staging, 'to', copy);
  const transferred = { listing: listingOf(await cluster.served()), content: await copy.run(readContent) };
  expect(transferred).toEqual(exported);
  await cluster.expectRecovery();
});
