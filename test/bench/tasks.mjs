// Compares each kind of task with a plain loop over the Document Service, in one process, while the sitemap follows.
// Usage: npm run bench:tasks -- [--sizes 2000,20000] [--databases sqlite,postgres] [--parts import,edit,library,publish]
import assert from 'node:assert/strict';
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { SECRETS, startStandIn, videosAt } from '../libraries/stand-in.mjs';
import { startDatabaseServer } from '../support/database-server.mjs';
import { createSite } from '../support/site.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { SITE_URL } from '../support/videos.mjs';
import { documentIdOf, seedCatalogue } from './catalogue.mjs';
import { publishAlone, publishInMend } from './publishes.mjs';

const { values: options } = parseArgs({
  options: {
    sizes: { type: 'string', default: '2000,20000' },
    databases: { type: 'string', default: 'sqlite,postgres' },
    parts: { type: 'string', default: 'import,edit,library,publish' },
    /** A loop's speed does not depend on its length, so it is cut short. */
    loop: { type: 'string', default: '500' },
  },
});
const LOOP = Number(options.loop);
const DESCRIPTION = 'What the video shows, in a sentence or two. '.repeat(8).trim();
const WEIGH_EVERY_MS = 5_000;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

const videoOf = (name) => ({
  title: `Video ${name}`,
  description: DESCRIPTION,
  contentUrl: `https://cdn.example.com/${name}.mp4`,
  thumbnailUrl: `https://cdn.example.com/${name}.jpg`,
  duration: '125',
});

/**
 * Until the sitemap has the videos, since on SQLite a plain loop leaves all building for afterwards.
 * The heap is weighed after a collection, whose own time is taken off.
 */
async function measure(app, count, work) {
  let [weighingMs, heap] = [0, 0];
  function weigh() {
    const start = performance.now();
    collect();
    heap = Math.max(heap, process.memoryUsage().heapUsed);
    weighingMs += performance.now() - start;
  }
  const [start, timer] = [performance.now(), setInterval(weigh, WEIGH_EVERY_MS).unref()];
  const result = await work();
  await app.sitemap.sync();
  clearInterval(timer);
  weigh();
  const perSecond = (1_000 * count) / (performance.now() - start - weighingMs);
  return { result, perSecond, heap };
}

/** As on a hosted database. It holds for transactions too, whose clients have the same prototype. */
function delayStatements({ db }) {
  const prototype = Object.getPrototypeOf(db.connection.client);
  const query = prototype._query;
  prototype._query = async function (...args) {
    await sleep(1);
    return query.apply(this, args);
  };
  return () => (prototype._query = query);
}

async function measureParts(app, standIn, count, print) {
  const { videos, strapi } = app;
  const service = (name) => strapi.plugin('video-sitemap').service(name);
  const loop = (length, save) =>
    measure(app, length, async () => {
      const results = [];
      for (let number = 0; number < length; number += 1) results.push((await save(number)).documentId);
      return results;
    });
  async function compare(name, baseline, outcome, work) {
    const { result, perSecond, heap } = await measure(app, count, work);
    assert.equal(result[outcome], count, `${name}: ${JSON.stringify(result).slice(0, 500)}`);
    const ratio = `${(perSecond / baseline.perSecond).toFixed(2)}×`;
    print(
      name,
      perSecond.toFixed(0),
      baseline.perSecond.toFixed(0),
      ratio,
      `${Math.round(heap / 2 ** 20)} MB`,
    );
    return result;
  }
  const create = (name) => videos.create({ data: videoOf(name), status: 'published' });
  const parts = options.parts.split(',');

  await seedCatalogue(strapi.db.connection, 0, count);
  await app.sitemap.rebuild();
  await loop(100, async (number) =>
    videos.delete({ documentId: (await create(`warm-up-${number}`)).documentId }),
  );
  if (strapi.db.dialect.client === 'postgres') await strapi.db.connection.raw('analyze');

  if (parts.includes('publish')) {
    const [alone, beside] = [await publishAlone(app), await publishInMend(app, count)];
    const times = [beside, alone].map(({ ms }) => `${ms.toFixed(0)} ms`);
    print('A publish is served: in a task, and idle', ...times, `${(beside.ms / alone.ms).toFixed(2)}×`, '');
  }
  if (parts.includes('edit')) {
    const updating = await loop(Math.min(LOOP, count), (number) =>
      videos.update({
        documentId: documentIdOf(number),
        data: { uploader: 'The loop' },
        status: 'published',
      }),
    );
    const request = { where: {}, action: { set: { uploader: 'The harbour school' } }, publish: true };
    const { id } = await compare('Bulk edit', updating, 'changed', () => service('mend').run(request));
    await compare('Its undo', updating, 'changed', () => service('mend').undo(id));
  }
  if (!parts.includes('import') && !parts.includes('library')) return;

  const creating = await loop(LOOP, (number) => create(`loop-${number}`));
  if (parts.includes('import')) {
    const file = path.join(app.site.dir, 'videos.csv');
    const rows = Array.from({ length: count }, (_, number) => Object.values(videoOf(number)));
    await fs.writeFile(
      file,
      [Object.keys(videoOf(0)), ...rows].map((cells) => `${cells.join(';')}\n`).join(''),
    );
    const { id } = await compare('Import', creating, 'created', () =>
      service('importer').importFile(file, { publish: true }),
    );
    const deleting = await loop(LOOP, (number) => videos.delete({ documentId: creating.result[number] }));
    await compare('Its undo', deleting, 'changed', () => service('importer').undo(id));
  }
  if (parts.includes('library')) {
    standIn.videos.youtube = videosAt('youtube', count).map((video) => ({
      ...video,
      description: DESCRIPTION,
    }));
    await app.settings.update({ libraries: [standIn.library('youtube', { publish: true })] });
    await compare('A channel’s first sync', creating, 'created', () => service('libraries').sync('youtube'));
    await compare('A sync without changes', creating, 'unchanged', () =>
      service('libraries').sync('youtube'),
    );
  }
}

console.log(`${os.availableParallelism()} cores (${os.cpus()[0].model}), Node ${process.version}\n`);
console.log(
  `| Database | Videos | Task | Videos a second | The loop's | Ratio | Largest heap |\n${'|---'.repeat(7)}|`,
);
const standIn = await startStandIn();
for (const database of options.databases.split(',')) {
  const server = database === 'sqlite' ? null : await startDatabaseServer(database);
  try {
    for (const count of options.sizes.split(',').map(Number)) {
      const site = await createSite({ databaseUrl: server?.url ?? null });
      const config = { ...standIn.config, siteUrl: SITE_URL, credentials: { libraries: SECRETS } };
      const app = await startStrapi({ site, config });
      const endDelay = server && delayStatements(app.strapi);
      const print = (...cells) =>
        console.log(`| ${[database, count.toLocaleString('en'), ...cells].join(' | ')} |`);
      try {
        await measureParts(app, standIn, count, print);
      } finally {
        endDelay?.();
        standIn.reset();
        await app.stop();
        await site.remove();
      }
    }
  } finally {
    await server?.remove();
  }
}
await standIn.stop();
