import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import manifest from '../../package.json';
import { launchChromium } from '../support/browser/chromium';
import { ADMIN } from '../support/accounts.mjs';
import { crawl } from '../support/crawler.mjs';
import { startDatabaseServer } from '../support/database-server.mjs';
import { createDatabase } from '../support/database.mjs';
import { request } from '../support/http.mjs';
import { freePort } from '../support/ports.mjs';
import { ROOT } from '../support/site.mjs';
import { pageOf, videoNamed } from '../support/videos.mjs';
import { APP_ENV, installApp, pack, run, VARIANT } from './new-app';

const VIDEOS = '/content-manager/collection-types/plugin::video-sitemap.video';
const STRAPI = 'node_modules/@strapi/strapi/bin/strapi.js';
const SECRETS = 'APP_KEYS ADMIN_JWT_SECRET API_TOKEN_SALT TRANSFER_TOKEN_SALT ENCRYPTION_KEY JWT_SECRET';

/** A folder that is given is kept, so that a step can be run again by itself. */
const keptDir = process.env.TEST_APP_DIR;
const dir = keptDir ?? (await fs.mkdtemp(path.join(os.tmpdir(), 'video-sitemap-package-')));
const appDir = path.join(dir, 'app');
afterAll(() => keptDir || fs.rm(dir, { recursive: true }));

const origin = `http://127.0.0.1:${await freePort()}`;
const production = {
  ...Object.fromEntries(SECRETS.split(' ').map((name) => [name, `test-${name}`])),
  NODE_ENV: 'production',
  HOST: '127.0.0.1',
  PORT: new URL(origin).port,
  FLAG_NPS: 'false',
};
const { tarball, files } = await pack(ROOT, dir);

const pathsIn = (value) =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(pathsIn);

it('packs every file that package.json names, and no source, test or source map', () => {
  const named = pathsIn([manifest.exports, manifest.types, manifest.bin])
    .map((file) => path.normalize(file))
    .filter((file) => !/^(admin|server)\/src\//.test(file));
  expect(files).toEqual(expect.arrayContaining([...named, 'LICENSE', 'README.md']));
  expect(files.filter((file) => /^(admin|server|test)\/|\.map$|(?<!\.d)\.tsx?$/.test(file))).toEqual([]);
});

it(`installs from a ${VARIANT.source} with ${VARIANT.manager}, beside Strapi ${VARIANT.strapi} on Node ${process.version}`, async () => {
  const commit = () => run(ROOT, ['git', 'rev-parse', 'HEAD']);
  const spec = VARIANT.source === 'git' ? `git+file://${ROOT}#${(await commit()).trim()}` : tarball;
  await installApp(dir, appDir, spec);
  expect(await run(appDir, [process.execPath, STRAPI, 'version'])).toContain(VARIANT.strapi);
  await fs.access(path.join(appDir, 'node_modules', manifest.name, 'dist/server/index.js'));
});

it('builds the app and its admin panel', async () => {
  await run(appDir, [process.execPath, '--max-old-space-size=4096', STRAPI, 'build'], production);
  await fs.access(path.join(appDir, VARIANT.language === 'ts' ? 'dist' : '', 'build/index.html'));
});

describe('the running app', () => {
  let headers;
  let stop;
  const publish = (json) => request(origin, `${VIDEOS}/actions/publish`, { method: 'POST', headers, json });

  beforeAll(async () => {
    const server = VARIANT.database === 'sqlite' ? null : await startDatabaseServer(VARIANT.database);
    const database = await createDatabase({
      dir: await fs.mkdtemp(path.join(dir, 'data-')),
      databaseUrl: server?.url ?? null,
    });
    const configDir = path.join(appDir, VARIANT.language === 'ts' ? 'dist' : '', 'config/env/production');
    await fs.writeFile(
      path.join(configDir, 'database.json'),
      JSON.stringify({ connection: database.config }),
    );
    const env = { ...APP_ENV, ...production };
    const strapi = spawn(process.execPath, [STRAPI, 'start'], { cwd: appDir, env });
    const exited = once(strapi, 'exit');
    let log = '';
    for (const stream of [strapi.stdout, strapi.stderr]) stream.on('data', (chunk) => (log += chunk));
    stop = async () => {
      strapi.kill();
      await exited;
      await server?.remove();
      expect(log).not.toMatch(/error\S*: .*video.sitemap/i);
    };
    const isUp = () => request(origin, '/_health').then(Boolean, () => strapi.exitCode !== null);
    await vi.waitUntil(isUp, { timeout: 120_000, interval: 250 });
    expect(strapi.exitCode, log).toBeNull();

    const registered = await request(origin, '/admin/register-admin', {
      method: 'POST',
      // In production, older versions of Strapi give out a session only over HTTPS.
      headers: { 'x-forwarded-proto': 'https' },
      json: { firstname: 'Admin', ...ADMIN },
    });
    expect(registered.status, log).toBe(200);
    headers = { authorization: `Bearer ${registered.json().data.token}` };
  });
  afterAll(() => stop?.());

  it('serves a published video in its sitemap', async () => {
    const response = await publish(videoNamed('a', { thumbnailUrl: `${origin}/a.jpg` }));
    expect(response.status, response.text()).toBe(200);
    await vi.waitFor(async () => expect((await crawl(origin)).pages).toMatchObject([{ loc: pageOf('a') }]), {
      timeout: 10_000,
    });
  });

  // Strapi would answer 500 if the plugin had been given a second copy of its error classes.
  it('tells an editor why a publish is refused', async () => {
    const response = await publish(videoNamed('b', { description: null }));
    expect(response.json().error).toMatchObject({
      status: 400,
      message: expect.stringMatching(/description/),
    });
  });

  it('has the command', async () => {
    const command = ['node_modules/.bin/strapi-video-sitemap', 'status', '--strict', '--json'];
    expect(JSON.parse(await run(appDir, command, production))).toMatchObject({ state: 'fresh', listed: 1 });
  });

  it('shows the plugin in the admin panel', async () => {
    // The server would fetch a thumbnail of another host for the panel.
    const { documentId } = (
      await publish(videoNamed('c', { rating: 9, thumbnailUrl: `${origin}/c.jpg` }))
    ).json().data;
    const browser = await launchChromium(await fs.mkdtemp(path.join(dir, 'browser-')), { baseURL: origin });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    const token = JSON.stringify(headers.authorization.replace('Bearer ', ''));
    await page.addInitScript((value) => localStorage.setItem('jwtToken', value), token);

    const views = {
      overview: ['/plugins/video-sitemap', page.getByRole('region', { name: 'To do' }).getByText(/rating/i)],
      settings: ['/settings/video-sitemap', page.locator('[name=pagePattern]')],
      form: [`${VIDEOS}/${documentId}`, page.locator('aside').getByText(/rating/i)],
      list: [VIDEOS, page.locator('tbody').getByText('Listed')],
    } as const;
    for (const [name, [address, part]] of Object.entries(views)) {
      await page.goto(`/admin${address}`);
      await part
        .first()
        .waitFor()
        .finally(() => keptDir && page.screenshot({ path: path.join(dir, `${name}.png`) }));
    }
    expect(errors).toEqual([]);
  });
});
