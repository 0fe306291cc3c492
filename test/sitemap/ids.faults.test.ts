import knex from 'knex';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createDatabase } from '../../server/src/platform/database/database';
import { addRequest } from '../../server/src/sitemap/changes/queue';
import { readBuildState } from '../../server/src/sitemap/changes/state';
import { crawl } from '../support/crawler.mjs';
import { csvOf, rowNamed, useFiles } from '../support/import-files.mjs';
import { derivedTables, VIDEO_TABLE } from '../support/seed.mjs';
import { createSite } from '../support/site.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { publishVideo, SITE_URL } from '../support/videos.mjs';

const isPostgres = process.env.TEST_DATABASE_URL!.startsWith('postgres');
const LAST_ID = isPostgres ? 2 ** 31 - 1 : 2 ** 32 - 1;
const fileOf = useFiles();

/** Gives the table the 32-bit id that Strapi makes, with one value left. */
async function useUpIds(sql, table) {
  if (!isPostgres)
    return sql.raw(
      `alter table ?? modify id int unsigned not null auto_increment, auto_increment = ${LAST_ID}`,
      [table],
    );
  await sql.raw('alter table ?? alter id type integer', [table]);
  await sql.raw(`alter sequence ?? as integer restart ${LAST_ID}`, [`${table}_id_seq`]);
}

it('goes on past the last 32-bit id, with the work that waited, and through a later change of the schema', async () => {
  const site = await createSite();
  const sql = knex({ ...site.database.knexConfig, pool: { min: 0 } });
  let app;
  onTestFinished(async () => {
    await app?.stop();
    await sql.destroy();
    await site.remove();
  });
  async function restart(config) {
    await app?.stop();
    app = await startStrapi({ site, config: { siteUrl: SITE_URL, ...config } });
  }

  await restart({ worker: false });
  await publishVideo(app, 'waiting');
  const waiting = await sql('video_sitemap_changes').orderBy('id').pluck('row_id');
  expect(waiting).not.toEqual([]);
  const tables = (await derivedTables(sql)).filter(
    (name) => !/_(state|entries|counters|file_usages|media_links)$/.test(name),
  );
  for (const table of tables) await useUpIds(sql, table);
  // On MySQL, Strapi's own ids go twice as far as a signed integer.
  if (!isPostgres) {
    await sql.raw(`alter table ?? auto_increment = ${2 ** 31}`, [VIDEO_TABLE]);
    for (const table of ['changes', 'entries'])
      await sql.raw('alter table ?? modify row_id int', [`video_sitemap_${table}`]);
    await sql('strapi_database_schema').update({ hash: 'older' });
  }

  await restart({ worker: false });
  expect(await sql('video_sitemap_changes').orderBy('id').pluck('row_id')).toEqual(waiting);
  for (const table of tables) {
    const last = Number((await sql(table).max({ id: 'id' }))[0].id ?? 0);
    await sql(table).insert([{}, {}].map(() => ({ id: sql.raw('default') })));
    expect(Number((await sql(table).max({ id: 'id' }))[0].id), table).toBeGreaterThan(LAST_ID);
    await sql(table).where('id', '>', last).delete();
  }
  await publishVideo(app, 'late');
  const database = createDatabase(app.strapi);
  const request = await addRequest(database.pool, 'sync');
  const buildState = await readBuildState(database, database.pool);
  expect(buildState.lastChange).toBeGreaterThan(LAST_ID);
  expect(buildState.lastRequest).toBe(request.id);

  // Strapi compares every column when the schema is not the one that it remembers.
  await sql('strapi_database_schema').update({ hash: 'another' });
  await restart({});
  await publishVideo(app, 'faulty', { description: null });
  const importer = app.strapi.plugin('video-sitemap').service('importer');
  const file = fileOf(csvOf([rowNamed('a'), rowNamed('b')]));
  expect(await importer.importFile(file, { publish: true })).toMatchObject({ created: 2 });
  await app.sitemap.sync();
  expect((await crawl(app.origin)).videos).toHaveLength(4);
  expect((await app.sitemap.findings()).results).toMatchObject([{ code: 'description-missing' }]);
  await vi.waitFor(async () => expect((await app.sitemap.status()).state).toBe('fresh'), 8_000);
  expect(Number((await sql('video_sitemap_files').first()).id)).toBeGreaterThan(LAST_ID);
});
