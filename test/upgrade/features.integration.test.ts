// The dumps are of make-features-dump.mjs, run on e28dc02.
import fs from 'node:fs/promises';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import knex from 'knex';
import { afterAll, expect, it } from 'vitest';
import { FORMAT_VERSION } from '../../server/src/contracts/ids';
import { SECRETS, startStandIn, videosAt } from '../libraries/stand-in.mjs';
import { adminHeaders } from '../support/accounts.mjs';
import { restore } from '../support/backup.mjs';
import { csvOf, useFiles } from '../support/import-files.mjs';
import { createSite } from '../support/site.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { tasksAs } from '../support/tasks';
import { pageOf } from '../support/videos.mjs';
import { BOOT, DUMPS_DIR } from './site.mjs';

const DATABASE = process.env.TEST_DATABASE_URL?.split(':')[0] ?? 'sqlite';
const YESTERDAY = Date.now() - 86_400_000;
const DAY = new Date(YESTERDAY).toISOString().slice(0, 10);

const site = await createSite();
await restore(site, gunzipSync(await fs.readFile(path.join(DUMPS_DIR, `format-1-features.${DATABASE}.gz`))));
// What expires is dated yesterday, and the library waits to be asked.
const sql = knex(site.database.knexConfig);
await sql('video_sitemap_mends').update({ started_at: YESTERDAY });
await sql('video_sitemap_library_runs').update({ due_at: Date.now() + 3_600_000 });
const trend = () => sql('strapi_core_store_settings').where({ key: 'plugin_video-sitemap_trend' });
await trend().update({ value: (await trend().first()).value.replace(/\d{4}-\d\d-\d\d/, DAY) });
await sql.destroy();

const standIn = await startStandIn();
const app = await startStrapi({ site, url: BOOT.url, config: standIn.config });
afterAll(async () => {
  await app.stop();
  await Promise.all([site.remove(), standIn.stop()]);
});
const tasks = tasksAs(app, await adminHeaders(app));
const fileOf = useFiles();
const service = (name: string) => app.strapi.plugin('video-sitemap').service(name);
const published = (filters: object) => app.videos.findFirst({ filters, status: 'published' });

it('is of the present format, without the tables of the former one', async () => {
  const settings = await app.strapi.store.get({ type: 'plugin', name: 'video-sitemap', key: 'settings' });
  expect(settings.format).toBe(FORMAT_VERSION);
  for (const name of ['mends', 'mend_targets', 'import_jobs', 'import_edits'])
    expect(await app.strapi.db.getSchemaConnection().hasTable(`video_sitemap_${name}`), name).toBe(false);
});

it('has the trend, and the captions with their transcript', async () => {
  expect((await tasks.call('GET', '/trend')).json().days[0]).toEqual({ day: DAY, listed: 4, leftOut: 0 });
  await app.sitemap.sync();
  expect((await service('page').forPage(pageOf('captioned'))).videos).toMatchObject([
    { transcript: 'Hello.', captions: [{ language: 'en' }] },
  ]);
});

it('undoes a bulk edit by its id, and gives the next task another', async () => {
  expect(await tasks.history()).toMatchObject([
    { id: 1, kind: 'mend', state: 'done', report: { counts: { updated: 1 } } },
  ]);
  expect(await service('mend').undo(1)).toMatchObject({ changed: 1, skipped: [] });
  expect(await published({ title: 'Video mended' })).toMatchObject({ description: null });
});

it('lets an import correct what an earlier one left in a draft', async () => {
  const { documentId } = await published({ title: 'Video imported' });
  const file = fileOf(csvOf([{ documentId, title: 'First' }]));
  expect(await service('importer').importFile(file, { republish: true })).toMatchObject({
    id: 2,
    updated: 1,
    warnings: [],
  });
  expect(await published({ title: 'First' })).toMatchObject({ documentId });
});

it('follows the library with its saved key, and keeps to its links', async () => {
  standIn.videos.vimeo = videosAt('vimeo', 4).map((video) => ({
    ...video,
    title: 'Theirs',
    description: 'New.',
  }));
  expect((await tasks.call('GET', '/libraries')).json().libraries).toMatchObject([
    { secret: 'saved', summary: { withdrawn: 1 } },
  ]);
  expect(await service('libraries').sync('vimeo')).toMatchObject({
    created: 0,
    updated: 3,
    failed: [],
    warnings: [],
  });
  expect(JSON.stringify(standIn.requests)).toContain(SECRETS.vimeo);
  const videos = await app.videos.findMany({
    filters: { description: 'New.' },
    status: 'published',
    sort: 'slug',
  });
  expect(videos.map(({ slug, title }) => `${slug} ${title}`)).toEqual([
    'knot-0 Mine',
    'knot-2 Theirs',
    'knot-3 Theirs',
  ]);
});

it('finds the entry that has lost its draft, and offers a way to remove it', async () => {
  const where = { code: 'draft-missing' };
  const found = () => app.sitemap.sync().then(async () => (await app.sitemap.videos({ where })).results);
  expect(await found()).toMatchObject([{ title: 'Video orphan' }]);
  const { id } = (
    await tasks.call('POST', '/mends', { where, action: { unpublish: true }, publish: true })
  ).json();
  await tasks.ended(id);
  await tasks.step(id, 'run');
  expect([await found(), await published({ title: 'Video orphan' })]).toEqual([[], null]);
  expect(await app.videos.count({ filters: { title: 'Video orphan' } })).toBe(1);
});
