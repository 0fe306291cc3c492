// Times every route, service and command on a small and a large site, whose data is unlike that of the other
// benchmarks: long texts, eight locales with language links, and a source with a component.
// Usage: npm run bench:interfaces -- [--databases sqlite,postgres] [--sizes 1000,100000]
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import fs from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs, promisify } from 'node:util';
import connect from 'knex';
import { adminHeaders, apiTokenHeaders, createAdmin } from '../support/accounts.mjs';
import { startDatabaseServer } from '../support/database-server.mjs';
import { request } from '../support/http.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { VIDEO_TABLE } from '../support/seed.mjs';
import { createSite, ROOT } from '../support/site.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { SITE_URL, videoNamed } from '../support/videos.mjs';
import { seedCatalogue } from './catalogue.mjs';
import { moveToTalks, SOURCE } from './talks.mjs';
import { median, timeOf } from './timing.mjs';

const LOCALES = ['en', 'fr', 'de', 'es', 'it', 'ja', 'pl', 'pt'];
const PARAGRAPH = ' Œuvres vives & mortes: 帆を上げる, and what to do when the wind turns.\n';
const WRITTEN = 100;
const BOOT = { overlays: [path.join(ROOT, 'test/bench/app')], url: 'https://cms.example.com' };

const { values: options } = parseArgs({
  options: {
    databases: { type: 'string', default: 'sqlite,postgres' },
    sizes: { type: 'string', default: '1000,100000' },
  },
});

/** Each video has two rows. A fifth of the videos become talks, and the others the translations of a document. */
async function seed(knex, size) {
  await seedCatalogue(knex, 0, size);
  await moveToTalks(knex, 1.6 * size);
  const localeCases = LOCALES.map((code, position) => `when ${position} then '${code}'`).join(' ');
  await knex(VIDEO_TABLE).update({
    document_id: knex.raw(`'document' || ((id - 1) / ${2 * LOCALES.length})`),
    locale: knex.raw(`case ((id - 1) / 2) % ${LOCALES.length} ${localeCases} end`),
    description: knex.raw('description || ?', [PARAGRAPH.repeat(20)]),
    transcript: knex.raw('case when ((id - 1) / 2) % 20 = 0 then ? end', [PARAGRAPH.repeat(400)]),
  });
}

async function timeRoutes(app, time) {
  const [admin, token] = [await adminHeaders(app), await apiTokenHeaders(app, 'read-only')];
  const ask = async (route, options) => {
    const response = await request(app.origin, route, options);
    assert.equal(response.status, 200, route);
    return response;
  };
  const get = (name, route, headers) => time(`GET ${name}`, () => ask(route, { headers }));

  for (const file of ['/video-sitemap.xml', '/video-sitemap-1.xml', '/video-sitemap.rss'])
    await get(file, file, { 'accept-encoding': 'gzip' });
  const api = '/api/video-sitemap';
  const { data, meta } = (await ask(`${api}/pages?uid=${VIDEO_UID}`, { headers: token })).json();
  const [{ url, documentId, locale }] = data;
  for (const [name, query] of [
    ['/page', `url=${encodeURI(url)}`],
    ['/page, a draft', `documentId=${documentId}&locale=${locale}&status=draft`],
    ['/structured-data', `url=${encodeURI(url)}`],
    ['/pages', ''],
    ['/pages, the last', `page=${meta.pagination.pageCount}`],
    ['/redirects', ''],
    ['/status', ''],
    ['/findings', ''],
  ])
    await get(api + name, `${api}${name.split(',')[0]}?${query}`, token);

  // The panel's routes that need no input.
  for (const { method, path: route } of app.strapi.plugin('video-sitemap').routes.admin.routes) {
    const address = `/video-sitemap${route}`;
    if (method !== 'GET' || /:|csv|export/.test(route)) continue;
    if ((await request(app.origin, address, { headers: admin })).status === 200)
      await get(`${route}, in the panel`, address, admin);
  }
  const json = { documentId, locale, values: { title: 'Typed just now' } };
  await time('The side panel’s check of a form', () =>
    ask(`/video-sitemap/entries/${VIDEO_UID}/inspection`, { method: 'POST', headers: admin, json }),
  );
}

/** The panel checks the user's rights for each video, which the services do not. */
async function timePanel(app, once) {
  const headers = await adminHeaders(app);
  async function ask(route, init = {}) {
    const response = await fetch(`${app.origin}/video-sitemap${route}`, {
      ...init,
      headers: { ...headers, ...init.headers },
    });
    assert.ok(response.ok, route);
    return response;
  }
  async function preview(route, init) {
    const { id } = await (await ask(route, { method: 'POST', ...init })).json();
    let task;
    do task = await sleep(50).then(async () => (await ask(`/tasks/${id}`)).json());
    while (task.state === 'running');
    assert.equal(task.state, 'done');
  }

  const table = await once('An export, in the panel', async () => (await ask('/export')).blob());
  await once('An export of the sorted list, in the panel', async () =>
    (await ask('/export/found?sort=title')).blob(),
  );
  const form = new FormData();
  form.set('files', table, 'videos.csv');
  form.set('settings', JSON.stringify({ dryRun: true, publish: true }));
  await once('The preview of importing the export', () => preview('/import', { body: form }));
  const action = { replace: { fields: ['description'], from: 'wind', to: 'tide' } };
  await once('The preview of a bulk edit of all videos', () =>
    preview('/mends', {
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ where: {}, action, publish: true }),
    }),
  );
}

async function timeServices(app, time, once) {
  const { sitemap, settings, videos, site } = app;
  const service = (name) => app.strapi.plugin('video-sitemap').service(name);
  await time('settings.get', () => settings.get());
  await time('settings.update', (run) => settings.update({ blockInvalid: run % 2 === 1 }));
  await time('sitemap.status', () => sitemap.status());
  await time('sitemap.findings', () => sitemap.findings());
  for (const [name, query] of Object.entries({
    '': {},
    ', search': { where: { search: 'fjord anchor' } },
    ', sorted by title': { sort: 'title' },
    ', repeated': { where: { repeated: 'description' } },
  }))
    await time(`sitemap.videos${name}`, () => sitemap.videos(query));
  await time('Publish, and sitemap.sync', async (run) => {
    await videos.update({ documentId: 'document1', data: { title: `Edit ${run}` }, status: 'published' });
    await sitemap.sync();
  });
  await once('sitemap.rebuild', () => sitemap.rebuild());

  const [table, earlier] = ['videos.csv', 'earlier.xml'].map((name) => path.join(site.dir, name));
  await fs.writeFile(earlier, (await request(app.origin, '/video-sitemap-1.xml')).bytes);
  await once('sitemap.compare, one file', () => sitemap.compare(earlier));
  await once('importer.exportFile', () => service('importer').exportFile(table));
  const rows = Array.from({ length: WRITTEN }, (_, number) => videoNamed(`imported-${number}`));
  await fs.writeFile(table, [Object.keys(rows[0]), ...rows.map(Object.values)].join('\n'));
  const imported = await once(`importer.importFile, ${WRITTEN} rows`, () =>
    service('importer').importFile(table, { publish: true }),
  );
  assert.equal(imported.created, WRITTEN);
  await once('importer.undo', () => service('importer').undo(imported.id));
  const documentIds = Array.from({ length: WRITTEN }, (_, number) => `document${number}`);
  const edit = {
    where: { documentIds, locale: 'fr' },
    action: { replace: { fields: ['description'], from: 'wind', to: 'tide' } },
  };
  const edited = await once(`mend.run, ${WRITTEN} videos`, () =>
    service('mend').run({ ...edit, publish: true }),
  );
  assert.ok(edited.changed > 0);
  await once('mend.undo', () => service('mend').undo(edited.id));
  await sitemap.sync();
}

async function timeCommands({ site }, once) {
  const { appDir } = await site.installApp(BOOT);
  const command = path.join(ROOT, 'bin/strapi-video-sitemap.js');
  for (const args of [['status'], ['import', path.join(site.dir, 'videos.csv'), '--dry-run']])
    await once(`The command: ${args[0]}`, () =>
      promisify(execFile)(process.execPath, [command, ...args], { cwd: appDir }),
    );
}

/** In milliseconds, by name. */
async function measure(server, size) {
  const site = await createSite({ databaseUrl: server?.url ?? null });
  const app = await startStrapi({ site, ...BOOT });
  const knex = connect(site.database.knexConfig);
  const times = {};
  async function time(name, work, runs = 5) {
    const all = [];
    let result;
    while (all.length < runs) all.push(await timeOf(async () => (result = await work(all.length))));
    times[name] = median(all);
    console.error(`${size}: ${name}: ${Math.round(times[name])} ms`);
    return result;
  }
  const once = (name, work) => time(name, work, 1);
  try {
    await createAdmin(app);
    for (const code of LOCALES.slice(1))
      await app.strapi.plugin('i18n').service('locales').create({ code, name: code });
    await seed(knex, size);
    if (server) await knex.raw('vacuum analyze');
    await once('First build', async () => {
      await app.settings.update({
        siteUrl: SITE_URL,
        pagePattern: '/{locale}/videos/{slug}',
        hreflang: true,
        sources: [SOURCE],
      });
      await app.sitemap.sync();
    });
    await timeRoutes(app, time);
    await timePanel(app, once);
    await timeServices(app, time, once);
    await timeCommands(app, once);
    return times;
  } finally {
    await knex.destroy();
    await app.stop();
    await site.remove();
  }
}

const columns = {};
for (const kind of options.databases.split(',')) {
  const server = kind === 'sqlite' ? null : await startDatabaseServer(kind);
  try {
    for (const size of options.sizes.split(',').map(Number))
      columns[`${kind}, ${size}`] = await measure(server, size);
  } finally {
    await server?.remove();
  }
}
const results = Object.values(columns);
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
printRow(['Milliseconds', ...Object.keys(columns)]);
printRow(['---', ...results.map(() => '---')]);
for (const name of Object.keys(results[0]))
  printRow([name, ...results.map((times) => Math.round(times[name]))]);
