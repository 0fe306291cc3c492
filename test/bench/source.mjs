// Usage: npm run bench:source -- [--databases sqlite,postgres] [--size 50000] [--runs 3]
import assert from 'node:assert/strict';
import path from 'node:path';
import { parseArgs } from 'node:util';
import connect from 'knex';
import { startDatabaseServer } from '../support/database-server.mjs';
import { createSite, ROOT } from '../support/site.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { SITE_URL } from '../support/videos.mjs';
import { buildBaseline } from './baseline.mjs';
import { seedCatalogue } from './catalogue.mjs';
import { moveToTalks, SOURCE, TALK } from './talks.mjs';
import { spellSpread, timeOf } from './timing.mjs';

const { values: options } = parseArgs({
  options: {
    databases: { type: 'string', default: 'sqlite,postgres' },
    size: { type: 'string', default: '50000' },
    runs: { type: 'string', default: '3' },
  },
});
const size = Number(options.size);

/** Processor time tells more than the clock on a busy machine, but leaves out a database server's share. */
async function costOf(work) {
  const start = process.cpuUsage();
  const ms = await timeOf(work);
  const { user, system } = process.cpuUsage(start);
  return { ms, cpuMs: (user + system) / 1_000 };
}

async function measure(kind) {
  const server = kind === 'sqlite' ? null : await startDatabaseServer(kind);
  const site = await createSite({ databaseUrl: server?.url ?? null });
  const app = await startStrapi({
    site,
    overlays: [path.join(ROOT, 'test/bench/app')],
    url: 'https://cms.example.com',
  });
  const knex = connect(site.database.knexConfig);
  const analyze = () => kind === 'postgres' && knex.raw('vacuum analyze');
  try {
    await seedCatalogue(knex, 0, size);
    await analyze();
    let written;
    const onVideos = await costOf(async () => (written = await buildBaseline(app.strapi)));
    await moveToTalks(knex);
    await analyze();

    const talks = {
      uid: TALK,
      populate: ['recording.file', 'recording.thumbnail'],
      toVideo: (talk) => ({ ...talk.recording, ...talk }),
    };
    const onTalks = await costOf(async () => assert.equal(await buildBaseline(app.strapi, talks), written));

    let statements = 0;
    app.strapi.db.connection.on(
      'query',
      ({ sql }) => (statements += /talks|recordings|files_related|[`"]files[`"]/.test(sql)),
    );
    const ours = await costOf(async () => {
      await app.settings.update({ siteUrl: SITE_URL, sources: [SOURCE] });
      await app.sitemap.sync();
    });
    assert.equal((await app.sitemap.status()).listed, written);

    return { ours, onVideos, onTalks, statements };
  } finally {
    await knex.destroy();
    await app.stop();
    await site.remove();
    await server?.remove();
  }
}

console.log(`${size.toLocaleString('en')} entries with a component`);
for (const kind of options.databases.split(',')) {
  console.log(`\n${kind}`);
  const runs = [];
  while (runs.length < Number(options.runs)) runs.push(await measure(kind));
  const seconds = (name) =>
    spellSpread(
      runs.map((run) => run[name].ms),
      (ms) => `${(ms / 1_000).toFixed(2)} s`,
    );
  const speed = (name, key) =>
    spellSpread(
      runs.map((run) => run[name][key] / run.ours[key]),
      (ratio) => `${ratio.toFixed(2)}×`,
    );
  const line = (name) =>
    `${seconds(name)}; our speed ${speed(name, 'ms')}, by processor time ${speed(name, 'cpuMs')}`;
  console.log(`  First build of the source: ${seconds('ours')}`);
  console.log(`  Its statements on the site’s tables: ${runs[0].statements}`);
  console.log(`  Baseline on the Video type: ${line('onVideos')}`);
  console.log(`  Baseline on the same type: ${line('onTalks')}`);
}
