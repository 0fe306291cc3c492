import { once } from 'node:events';
import http from 'node:http';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { createDatabase } from '../../server/src/platform/database/database';
import { readFiles, replaceFiles, storeContent } from '../../server/src/sitemap/write/files-table';
import { withLease } from '../../server/src/platform/database/leases';
import { addRequest } from '../../server/src/sitemap/changes/queue';
import { updateState, whyUnwritable } from '../../server/src/sitemap/changes/state';
import { INDEX_PATH } from '../support/crawler.mjs';
import { request } from '../support/http.mjs';
import { VIDEO_TABLE } from '../support/seed.mjs';
import { publishVideo } from '../support/videos.mjs';
import { beforeAnyBuild, sharedStrapi, soon, syncAndCrawl } from '../support/shared-strapi';

const MIB = 1_048_576;

const app = await sharedStrapi();
const database = createDatabase(app.strapi);
const { pool } = database;
const { client } = pool.knex;
const get = (path) => request(app.origin, path);

afterEach(() => void vi.restoreAllMocks());

function logged(level) {
  const spy = vi.spyOn(app.strapi.log, level).mockImplementation(() => {});
  return (pattern) => spy.mock.calls.flat().filter((line) => pattern.test(line));
}

/** While they are held, every query hangs. */
async function holdConnections() {
  const connections = await Promise.all(
    Array.from({ length: client.pool.max }, () => client.acquireConnection()),
  );
  const release = () => Promise.all(connections.splice(0).map((held) => client.releaseConnection(held)));
  onTestFinished(async () => void (await release()));
  return { connections, release };
}

async function setReadOnly(isOn, before?) {
  const mode = isOn ? 'read only' : 'read write';
  const statement = {
    sqlite: `pragma query_only = ${isOn}`,
    postgres: `set session characteristics as transaction ${mode}`,
    mysql: `set session transaction ${mode}`,
  }[app.strapi.db.dialect.client];
  const { connections, release } = await holdConnections();
  await before?.(connections[0]);
  for (const connection of connections) await pool.knex.raw(statement).connection(connection);
  await release();
}

it('shows a read-only database as an error, until it takes writes again', async () => {
  logged('error');
  await publishVideo(app, 'a');
  await app.sitemap.sync();
  await setReadOnly(true, (connection) =>
    pool.table('requests').insert({ kind: 'sync' }).connection(connection),
  );
  try {
    await soon(async () =>
      expect(await app.sitemap.status()).toMatchObject({
        state: 'failed',
        error: expect.stringMatching(/read.?only/i),
      }),
    );
    expect(await whyUnwritable(database)).toMatch(/read.?only/i);
    expect(await app.videos.findMany()).toHaveLength(1);
  } finally {
    await setReadOnly(false);
  }
  await soon(async () => expect(await app.sitemap.status()).toMatchObject({ state: 'fresh', error: null }));
  expect(await whyUnwritable(database)).toBeNull();
});

it('answers crawlers while the database hangs, and logs it once', { timeout: 20_000 }, async () => {
  const errors = logged('error');
  await publishVideo(app, 'a');
  await app.sitemap.sync();
  const index = await get(INDEX_PATH);
  const unread = new URL((await app.sitemap.status()).files[0].url).pathname;

  const { release } = await holdConnections();
  const answers = await Promise.all([INDEX_PATH, unread, unread, '/an-indexnow-key.txt'].map(get));
  await release();
  expect(answers.map(({ status }) => status)).toEqual([200, 503, 503, 503]);
  expect(answers[0].text()).toBe(index.text());
  expect(answers[1].headers['retry-after']).toBe('60');
  expect(errors(/503.*did not answer/)).toHaveLength(1);
  expect((await get(unread)).status).toBe(200);
});

it('lets no renewal of a lease begin before the last has ended', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  await withLease(database, 'test', new AbortController().signal, async () => {
    const { release } = await holdConnections();
    const statements = vi.spyOn(pool, 'table');
    await vi.advanceTimersByTimeAsync(20_000);
    const begun = statements.mock.calls.length;
    await release();
    expect(begun).toBe(1);
    await soon(() => {
      vi.advanceTimersByTime(5_000);
      expect(statements.mock.calls.length).toBeGreaterThan(1);
    });
  });
});

it('leaves the search for unseen changes to a rebuild that is waiting', async () => {
  const compareAt = async () => (await pool.table('state').first()).compare_at;
  await beforeAnyBuild(app, async () => {
    await addRequest(pool, 'rebuild');
    await updateState(pool, { compareAt: 0 });
    const statements = vi.fn();
    const count = ({ sql }) => /^select \S*id\S* from \S*_requests\S* where not/.test(sql) && statements();
    pool.knex.on('query', count);
    onTestFinished(() => void pool.knex.off('query', count));
    await vi.waitFor(() => expect(statements.mock.calls.length).toBeGreaterThan(1), 20_000);
    expect(await compareAt()).toBe(0);
  });
  await app.sitemap.sync();
  expect(await compareAt()).toBeGreaterThan(Date.now());
});

it('warns when it repairs itself, and not of a change that it was told of', async () => {
  const warnings = logged('warn');
  const compare = () => updateState(pool, { compareAt: 0 });
  await publishVideo(app, 'a');
  await app.sitemap.sync();

  // The lease keeps the second video's change waiting.
  const tryWithLease = () =>
    withLease(database, 'build', new AbortController().signal, async () => {
      await app.strapi.db.getConnection(VIDEO_TABLE).update({ title: 'By SQL' });
      await publishVideo(app, 'b');
      await compare();
      await soon(() => expect(warnings(/unseen/)).toHaveLength(1));
    });
  while (!(await tryWithLease()));
  expect(warnings(/./)).toEqual([expect.stringMatching(/unseen.*: 1\.$/)]);

  await app.sitemap.sync();
  await pool.table('counters').delete();
  expect((await syncAndCrawl(app)).videos).toHaveLength(2);
  expect(warnings(/do not agree/)).toHaveLength(1);
});

it('numbers the entries anew before their ids run out', async () => {
  const warnings = logged('warn');
  await publishVideo(app, 'a');
  await app.sitemap.sync();
  await pool.table('entries').update({ id: 2 ** 31 - 1 });
  await publishVideo(app, 'b');
  expect((await syncAndCrawl(app)).videos).toHaveLength(2);
  expect(await pool.table('entries').orderBy('id').pluck('id')).toEqual([1, 2]);
  expect(warnings(/ids/)).toHaveLength(1);
});

it('keeps no old versions of a file in memory for slow crawlers, who still get them whole', async () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const weigh = () => (collectGarbage(), collectGarbage(), process.memoryUsage().arrayBuffers);
  await publishVideo(app, 'a');
  await app.sitemap.sync();
  const file = (await readFiles(pool)).find(({ kind }) => kind === 'urlset')!;
  const bytes = 45 * MIB;
  const gzipped = gzipSync(Buffer.alloc(bytes, 'x'), { level: 1 });
  const before = weigh();

  const responses: http.IncomingMessage[] = [];
  onTestFinished(() => responses.forEach((response) => response.destroy()));
  for (const etag of ['one', 'two', 'three', 'four', 'five']) {
    await storeContent(pool, etag, gzipped);
    await replaceFiles(pool, [file], [{ ...file, etag, bytes }]);
    await updateState(pool, { generation: etag });
    await app.sitemap.status();
    const [response] = await once(http.get(`${app.origin}/${file.name}`, { agent: false }), 'response');
    expect(response.headers).toMatchObject({ etag: `"${etag}"`, 'content-length': String(bytes) });
    responses.push(response);
  }
  expect((weigh() - before) / MIB).toBeLessThan(128);
  expect(await responses[0].reduce((sum, chunk) => sum + chunk.length, 0)).toBe(bytes);
  await addRequest(pool, 'rebuild');
});
