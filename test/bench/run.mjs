// Its options are in docs/performance.md.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import connect from 'knex';
import { startDatabaseServer } from '../support/database-server.mjs';
import { emptyDerivedTables } from '../support/seed.mjs';
import { createSite } from '../support/site.mjs';
import { seedCatalogue } from './catalogue.mjs';
import { startAllFeatures } from './features.mjs';
import { serving, slowestAnswerDuring } from './load.mjs';
import { tableOf } from './report.mjs';

const BASELINE_SIZES = [50_000, 500_000];
const PARTS = ['builds', 'publish', 'reads', 'busy', 'requests', 'idle'];
/** Few enough for the features' queues to empty, without which a site is not idle. */
const IDLE_VIDEOS = 5;
const IDLE_SECONDS = 60;

const { values: options } = parseArgs({
  options: {
    databases: { type: 'string', default: 'sqlite,postgres' },
    sizes: { type: 'string', default: '50000,100000,500000,1000000' },
    parts: { type: 'string', default: PARTS.join() },
    runs: { type: 'string', default: '3' },
    'all-features': { type: 'boolean', default: false },
    profile: { type: 'string' },
  },
});
const sizes = options.sizes.split(',').map(Number);
const parts = new Set(options.parts.split(','));
for (const part of parts) if (!PARTS.includes(part)) throw new Error(`--parts takes ${PARTS}, not ${part}.`);
if (parts.has('busy') || parts.has('requests')) parts.add('publish');
const features = options['all-features'] ? await startAllFeatures() : null;

/** Each run of each size gets a new process, so that no measure inherits the memory or the warm code of another. */
async function withInstance(site, count, work, moreConfig = {}) {
  const config = { ...features?.boot.config, ...moreConfig };
  const { appDir, origin } = await site.installApp({
    ...features?.boot,
    config,
    url: 'https://cms.example.com',
  });
  const env = { ...process.env, BENCH_PROFILE_DIR: options.profile && path.resolve(options.profile) };
  const child = fork(new URL('./instance.mjs', import.meta.url), [appDir, origin], { cwd: appDir, env });
  const exited = once(child, 'exit');
  const answer = () =>
    Promise.race([
      once(child, 'message').then(([{ result }]) => result),
      exited.then(() => Promise.reject(new Error('Strapi ended early.'))),
    ]);
  async function ask(measure, argument = count) {
    const start = performance.now();
    child.send({ measure, argument });
    const result = await answer();
    // A whole run takes hours, and one that is cut short prints no table.
    const seconds = Math.round((performance.now() - start) / 1_000);
    console.error(`${count} videos, ${measure}, after ${seconds} s: ${JSON.stringify(result)}`);
    return result;
  }
  try {
    await answer();
    return await work(ask, origin);
  } finally {
    child.kill();
    await exited;
  }
}

async function measureSize(site, count) {
  const withRequests = count === sizes[0] && parts.has('requests');
  const withBaseline = withRequests || (parts.has('builds') && [sizes[0], ...BASELINE_SIZES].includes(count));
  const result = await withInstance(site, count, async (measure, origin) => ({
    build: await slowestAnswerDuring(origin, () => measure('firstBuild')),
    ...(withBaseline && { baseline: await measure('baseline'), floor: await measure('floor') }),
    reads: parts.has('reads') && { ...(await measure('reads')), filterMs: await measure('videoFilters') },
    publish: parts.has('publish') && (await measure('publishAlone')),
    busy: parts.has('busy') &&
      [sizes[0], sizes.at(-1)].includes(count) && {
        rebuild: await measure('publishInRebuild'),
        views: await measure('publishInViews'),
        mend: await measure('publishInMend'),
        comparison: await measure('publishInComparison'),
      },
    ...(withRequests && {
      serving: await serving(origin, await measure('copyToBareRoute')),
      burst: await measure('burst'),
      request: await measure('publishRequest'),
      idle: await measure('idle'),
    }),
  }));
  if (withRequests) result.restart = await withInstance(site, count, (measure) => measure('restart'));
  return result;
}

/** Gives `work` a site whose tables Strapi has made. */
async function withSite(server, work) {
  const site = await createSite({ databaseUrl: server?.url ?? null });
  const knex = connect(site.database.knexConfig);
  try {
    await withInstance(site, 0, async () => {}, { worker: false });
    return await work(site, knex);
  } finally {
    await knex.destroy();
    await site.remove();
  }
}

/** Statements are counted, not timed, so these sites can run side by side. */
function idleRate(server, idlePolling) {
  return withSite(server, async (site, knex) => {
    await seedCatalogue(knex, 0, IDLE_VIDEOS);
    return withInstance(site, IDLE_VIDEOS, (measure) => measure('idleRate', IDLE_SECONDS), { idlePolling });
  });
}

async function measureSizes(kind, site, knex, runs) {
  for (const [position, count] of sizes.entries()) {
    await seedCatalogue(knex, sizes[position - 1] ?? 0, count);
    for (const { bySize } of runs) {
      await knex('strapi_core_store_settings').where({ key: 'plugin_video-sitemap_settings' }).delete();
      await emptyDerivedTables(knex);
      // What autovacuum has long done on a site that grew to this size.
      if (kind === 'postgres')
        for (const statement of ['vacuum analyze', 'checkpoint']) await knex.raw(statement);
      bySize[count] = await measureSize(site, count);
    }
  }
}

async function measureDatabase(kind) {
  console.error(kind);
  const server = kind === 'sqlite' ? null : await startDatabaseServer(kind);
  const runs = Array.from({ length: Number(options.runs) }, () => ({ bySize: {} }));
  try {
    if ([...parts].some((part) => part !== 'idle'))
      await withSite(server, (site, knex) => measureSizes(kind, site, knex, runs));
    for (const run of parts.has('idle') ? runs : []) {
      const [polling, silent] = await Promise.all([idleRate(server, true), idleRate(server, false)]);
      run.idle = { polling, silent };
    }
  } finally {
    await server?.remove();
  }
  return runs;
}

const results = {};
try {
  for (const kind of options.databases.split(',')) results[kind] = await measureDatabase(kind);
} finally {
  await features?.stop();
}
const memory = Math.round(os.totalmem() / 2 ** 30);
console.log(
  `${os.availableParallelism()} cores (${os.cpus()[0].model}), ${memory} GB, Node ${process.version}\n`,
);
console.log(tableOf(results));
