import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { afterAll, expect, it } from 'vitest';
import { crawl } from '../support/crawler.mjs';
import { csvOf, earlierUrl, rowNamed, urlsetOf, useFiles } from '../support/import-files.mjs';
import { ROOT } from '../support/site.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { pageOf, SITE_URL } from '../support/videos.mjs';
import { soon } from '../support/shared-strapi';

const { bin } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
const fileOf = useFiles();
const server = await startStrapi();
afterAll(server.stop);
await server.settings.update({ siteUrl: SITE_URL });
// The server's own port, which the command would fail to open, and a log that would spoil its output.
const { appDir } = await server.site.installApp({
  port: Number(new URL(server.origin).port),
  url: server.origin,
});
fs.writeFileSync(
  path.join(appDir, 'src/index.js'),
  `module.exports = { bootstrap: () => console.log('Hello') };`,
);

async function run(args: string[], cwd = appDir) {
  const command = [path.join(ROOT, bin['strapi-video-sitemap']), ...args];
  const child = spawn(process.execPath, command, { cwd });
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, code };
}

it('imports beside a running server, which then serves the videos', async () => {
  const file = fileOf(
    csvOf([rowNamed('a'), rowNamed('b', { description: '' }), rowNamed('c', { live: 'maybe' })]),
  );
  const { stdout, stderr, code } = await run(['import', file, '--publish', '--json']);
  expect([code, stderr]).toEqual([1, 'Hello\n']);
  expect(JSON.parse(stdout)).toMatchObject({ created: 2, failed: [{ line: 4 }], warnings: [] });
  await soon(async () =>
    expect((await crawl(server.origin)).pages.map(({ loc }) => loc)).toEqual([pageOf('a')]),
  );
});

it.runIf(!process.env.TEST_DATABASE_URL)('lets editors save while it imports into SQLite', async () => {
  let isRunning = true;
  const rows = Array.from({ length: 60 }, (_, name) => rowNamed(name));
  const before = await server.videos.count();
  const command = run(['import', fileOf(csvOf(rows))]).finally(() => (isRunning = false));
  while (isRunning && (await server.videos.count()) === before) await setTimeout(50);
  const saves: string[] = [];
  while (isRunning) {
    saves.push(await server.videos.create({ data: { title: 'Typed' } }).then(() => 'saved', String));
    await setTimeout(20);
  }
  expect(await command).toMatchObject({ code: 0, stdout: '60 created, 0 updated, 0 unchanged, 0 failed.\n' });
  expect(new Set(saves)).toEqual(new Set(['saved']));
});

it.runIf(!process.env.TEST_DATABASE_URL)(
  'makes a save wait while another process writes to SQLite',
  async () => {
    const script = `const db = require('better-sqlite3')(process.argv[1]);
    db.exec('BEGIN IMMEDIATE');
    console.log('Writing');
    setTimeout(() => db.exec('COMMIT'), 500);`;
    const writer = spawn(process.execPath, ['-e', script, server.site.database.config.connection.filename], {
      cwd: ROOT,
    });
    await once(writer.stdout, 'data');
    expect(await server.videos.create({ data: { title: 'Typed' } })).toMatchObject({ title: 'Typed' });
  },
);

it('fails a strict status while an error leaves a video out', async () => {
  const { stdout, code } = await run(['status', '--strict']);
  expect(stdout).toMatch(/Listed +1,.*\nLeft out +1\n/);
  expect(stdout).toMatch(/Error +Video b .* description-missing/);
  expect(code).toBe(1);
});

it.runIf(!process.env.TEST_DATABASE_URL)('fails a comparison that loses more than --max-lost', async () => {
  const earlier = fileOf(urlsetOf([earlierUrl('a'), earlierUrl('b')]));
  const { stdout, code } = await run(['compare', earlier]);
  expect(stdout).toMatch(/\/b “Video b”: .*description.*\n1 kept, 0 added, 1 lost\.\n.*--max-lost 0/);
  expect(code).toBe(1);
  const allowed = await run(['compare', earlier, '--max-lost', '1', '--json']);
  expect([allowed.code, JSON.parse(allowed.stdout).lost]).toMatchObject([0, [{ page: pageOf('b') }]]);
});

it.runIf(!process.env.TEST_DATABASE_URL).each([
  [['rebuild', '--repack'], 0, /State +fresh/],
  [['export', 'out.csv'], 0, /^\d\d+ exported to out\.csv\.\n$/],
])('%j', async (args, code, output) => {
  expect(await run(args)).toMatchObject({ code, stdout: expect.stringMatching(output) });
});

it.runIf(!process.env.TEST_DATABASE_URL)('explains itself, and what is wrong with a call', async () => {
  const elsewhere = path.dirname(fileOf(''));
  const [help, misuse, astray] = await Promise.all(
    [
      ['import', '--help'],
      ['import', 'a.csv', '--date-order', 'dym'],
      ['status', '--json'],
    ].map((args) => run(args, elsewhere)),
  );
  expect(help).toMatchObject({ code: 0, stdout: expect.stringMatching(/--dry-run[^]*--json/) });
  expect(misuse).toMatchObject({ code: 2, stderr: expect.stringContaining('dmy, mdy, ymd') });
  expect([astray.code, JSON.parse(astray.stdout).error]).toEqual([
    2,
    expect.stringContaining('not a Strapi app'),
  ]);
});

it.runIf(!process.env.TEST_DATABASE_URL)('does not let code that lacks a field delete it', async () => {
  const place = { type: 'strapi', name: 'content_types', key: 'schema' };
  const value = await server.strapi.store.get(place);
  value['plugin::video-sitemap.video'].attributes.sponsor = { type: 'string' };
  value['api::talk.talk'] = { attributes: { title: { type: 'string' } } };
  await server.strapi.store.set({ ...place, value });
  expect(await run(['status'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/video-sitemap\.video\.sponsor, api::talk\.talk\b/),
  });
  expect(await server.strapi.store.get(place)).toEqual(value);
});
