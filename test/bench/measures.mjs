// What is measured inside the Strapi process. Each measure takes the running app and the number of videos.
import assert from 'node:assert/strict';
import fs from 'node:fs/promises';
import { Session } from 'node:inspector/promises';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { adminHeaders, createAdmin } from '../support/accounts.mjs';
import { pathOf } from '../support/crawler.mjs';
import { request } from '../support/http.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { VIDEO_TABLE } from '../support/seed.mjs';
import { SITE_URL } from '../support/videos.mjs';
import { buildBaseline, compress, readRows } from './baseline.mjs';
import { documentIdOf } from './catalogue.mjs';
import { FILE, filesSwappedDuring, republish } from './publishes.mjs';
import { median, medianTimeOf, timeOf } from './timing.mjs';

export { videoFilters } from './videos.mjs';

export * from './publishes.mjs';

const filePaths = async ({ sitemap }) => (await sitemap.status()).files.map(({ url }) => pathOf(url));

/** Collects the statements that match while `work` runs. */
async function statementsDuring({ strapi }, pattern, work) {
  const statements = [];
  const listener = (statement) => pattern.test(statement.sql) && statements.push(statement);
  strapi.db.connection.on('query', listener);
  await work();
  strapi.db.connection.off('query', listener);
  return statements;
}

/** With `--profile`, writes a CPU profile of `work` alone. */
async function profiled(work) {
  const dir = process.env.BENCH_PROFILE_DIR;
  if (!dir) return work();
  const session = new Session();
  session.connect();
  for (const method of ['Profiler.enable', 'Profiler.start']) await session.post(method);
  await work();
  const { profile } = await session.post('Profiler.stop');
  await fs.mkdir(dir, { recursive: true });
  await fs.writeFile(`${dir}/build-${Date.now()}.cpuprofile`, JSON.stringify(profile));
}

export async function firstBuild(app, count) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  let peakBytes = 0;
  delay.enable();
  const sampler = setInterval(() => (peakBytes = Math.max(peakBytes, process.memoryUsage.rss())), 50);
  const ms = await timeOf(() =>
    profiled(async () => {
      await app.settings.update({ siteUrl: SITE_URL });
      await app.sitemap.sync();
    }),
  );
  delay.disable();
  clearInterval(sampler);
  const { listed, leftOut, files } = await app.sitemap.status();
  assert.equal(listed + leftOut, count);
  const bytesPerVideo = files.reduce((sum, { bytes }) => sum + bytes, 0) / listed;
  return { ms, peakBytes, delayMs: delay.percentile(99) / 1e6, bytesPerVideo };
}

export async function baseline({ strapi, sitemap }) {
  const { listed } = await sitemap.status();
  return timeOf(async () => assert.equal(await buildBaseline(strapi), listed));
}

export async function floor(app) {
  let ms = await timeOf(() => readRows(app.strapi));
  for (const path of await filePaths(app)) {
    const { bytes } = await request(app.origin, path);
    ms += await timeOf(() => compress(bytes));
  }
  return ms;
}

export async function reads({ sitemap }) {
  return {
    statusMs: await medianTimeOf(201, () => sitemap.status()),
    findingsMs: await medianTimeOf(201, () => sitemap.findings()),
  };
}

/** How often the most rewritten file is rewritten, while 1,000 videos of two files are published in turn. */
export async function burst(app) {
  const names = await filesSwappedDuring(app, async () => {
    for (let run = 0; run < 1_000; run += 1) {
      await republish(app, documentIdOf(run * 10));
      // As between requests: on SQLite, a loop of publishes would never let a timer run.
      await setImmediate();
    }
    await app.sitemap.sync();
  });
  return Math.max(...names.map((name) => names.filter((other) => other === name).length));
}

/** The Content Manager's publish request, with the plugin's lifecycles on and off in turn. */
export async function publishRequest(app) {
  await createAdmin(app);
  const headers = await adminHeaders(app);
  const times = { on: [], off: [] };
  for (let run = 0; run < 400; run += 1) {
    const mode = run % 2 === 0 ? 'on' : 'off';
    const path = `/content-manager/collection-types/${VIDEO_UID}/${documentIdOf(20_000 + run * 10)}/actions/publish`;
    app.switchHooks(mode === 'on');
    const json = { title: `Edited in request ${run}` };
    const publish = async () =>
      assert.equal((await request(app.origin, path, { method: 'POST', headers, json })).status, 200);
    times[mode].push(await timeOf(publish));
  }
  app.switchHooks(true);
  await app.sitemap.rebuild();
  return { onMs: median(times.on), offMs: median(times.off) };
}

/** Gives the bare route the bytes and headers of a real file. */
export async function copyToBareRoute(app) {
  const { bytes, headers } = await request(app.origin, FILE, { headers: { 'accept-encoding': 'gzip' } });
  const names = ['content-type', 'content-encoding', 'etag', 'last-modified', 'cache-control', 'vary'];
  Object.assign(app.bare, { bytes, headers: Object.fromEntries(names.map((name) => [name, headers[name]])) });
  return { path: FILE, etag: headers.etag };
}

export async function idle(app) {
  const touching = await statementsDuring(app, new RegExp(`${VIDEO_TABLE}|video_sitemap_entries`), () =>
    setTimeout(3_000),
  );
  return touching.length;
}

/** Statements a second, once the first build and the work that follows it are over. */
export async function idleRate(app, seconds) {
  await app.settings.update({ siteUrl: SITE_URL });
  await app.sitemap.sync();
  const writes = /^(insert into|update|delete from) (?!\S*video_sitemap_(leases|state))/;
  const signal = AbortSignal.timeout(300_000);
  // Longer than a library, or Search Console, waits for its first run.
  while ((await statementsDuring(app, writes, () => setTimeout(65_000, null, { signal }))).length > 0);
  return (await statementsDuring(app, /^/, () => setTimeout(1_000 * seconds))).length / seconds;
}

/** The files that were written between this start and the end of its first `sync`. */
export async function restart(app) {
  await app.sitemap.sync();
  return app.writtenFiles();
}
