// Installs and builds examples/next, so it needs the npm registry, and Chromium.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { APP_ENV, run } from '../package/new-app';
import { adminHeaders, apiTokenHeaders, createAdmin } from '../support/accounts.mjs';
import { launchChromium } from '../support/browser/chromium';
import { crawl } from '../support/crawler.mjs';
import { request } from '../support/http.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { MEDIA_DIR, uploadContent, uploadFile } from '../support/media.mjs';
import { freePort } from '../support/ports.mjs';
import { ROOT } from '../support/site.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { addLocale } from '../support/videos.mjs';

const TITLE = '</script><script>window.broken = "a & b"</script></title>';

/** Outside the repository, where no package of Strapi can be found. Its `node_modules` stay for the next run. */
async function copyExample() {
  const root = path.join(os.tmpdir(), 'video-sitemap-example');
  const dir = path.join(root, 'examples/next');
  for (const name of await fs.readdir(dir).catch(() => []))
    if (name !== 'node_modules') await fs.rm(path.join(dir, name), { recursive: true });
  const filter = (source) => !/node_modules|\.next|\.env\.local/.test(path.relative(ROOT, source));
  for (const part of ['examples/next', 'server/src/features/watch-page/contract.ts'])
    await fs.cp(path.join(ROOT, part), path.join(root, part), { recursive: true, filter });
  return dir;
}

/** A clip of four seconds that lasts a minute: WebM's unit of time becomes 15 ms. */
async function slowClip() {
  const clip = await fs.readFile(path.join(MEDIA_DIR, 'life.webm'));
  clip.writeUIntBE(15_000_000, clip.indexOf('2ad7b1830f4240', 'hex') + 4, 3);
  return clip;
}

const [port, strapiPort] = [await freePort(), await freePort()];
const site = `http://127.0.0.1:${port}`;
const app = await startStrapi({
  port: strapiPort,
  config: {
    siteUrl: site,
    sitemapUrl: site,
    hreflang: true,
    hreflangDefault: 'en',
    allowHosts: [port, strapiPort].map((one) => `127.0.0.1:${one}`),
  },
});
const stops = [app.stop];
afterAll(async () => {
  for (const stop of stops.reverse()) await stop();
});

test('the Next.js example is a watch page in which the plugin finds no fault', async () => {
  const token = (await apiTokenHeaders(app, 'read-only')).authorization.replace('Bearer ', '');
  const env = { STRAPI_URL: app.origin, STRAPI_TOKEN: token, SITE_URL: site, NEXT_TELEMETRY_DISABLED: '1' };
  const dir = await copyExample();
  await run(dir, ['npm', 'install', '--no-audit', '--no-fund']);
  await run(dir, ['npm', 'run', 'build'], env);
  const command = ['node_modules/next/dist/bin/next', 'start', '-H', '127.0.0.1', '-p', String(port)];
  const next = spawn(process.execPath, command, { cwd: dir, env: { ...APP_ENV, ...env } });
  const exited = once(next, 'exit');
  stops.push(() => (next.kill(), exited));
  let log = '';
  for (const stream of [next.stdout, next.stderr]) stream.on('data', (text) => (log += text));
  await vi.waitFor(() => request(site, '/robots.txt'), { timeout: 60_000, interval: 250 });

  await addLocale(app, 'fr');
  const data = {
    title: TITLE,
    description: TITLE,
    duration: 60,
    file: (await uploadContent(app, 'life.webm', await slowClip())).id,
    thumbnail: (await uploadFile(app, 'life.jpg')).id,
    captions: [(await uploadContent(app, 'life.srt', '1\n00:00:29,000 --> 00:00:35,000\nA glider.\n')).id],
    chapters: [
      { name: 'Start', start: 0 },
      { name: 'Gliders', start: 45 },
    ],
  };
  const { documentId } = await app.videos.create({ data: { ...data, slug: 'life' } });
  expect((await request(site, '/videos/life')).status).toBe(404);
  await app.videos.publish({ documentId });
  await app.videos.update({ documentId, locale: 'fr', data: { ...data, slug: 'vie' }, status: 'published' });

  const browser = await launchChromium(path.join(app.site.dir, 'browser'), { baseURL: site });
  stops.push(() => browser.close());
  const page = await browser.newPage();
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  const player = page.locator('video');
  const secondNow = () => player.evaluate((video: any) => video.readyState >= 2 && video.currentTime);

  await page.goto('/');
  await page.getByRole('link', { name: TITLE }).click();
  await page.getByRole('link', { name: '0:45 Gliders' }).click();
  await expect.poll(secondNow).toBe(45);
  await page.goto('/videos/life?t=30');
  await expect.poll(secondNow).toBe(30);
  const box = (await player.boundingBox())!;
  expect(box.width > 600 && box.y + box.height < page.viewportSize()!.height).toBe(true);
  await player.evaluate((video: any) => (video.textTracks[0].mode = 'showing'));
  await expect
    .poll(() => player.evaluate((video: any) => video.textTracks[0].cues?.[0]?.text))
    .toBe('A glider.');
  expect(await page.locator('.transcript').innerText()).toBe('A glider.');

  const inHead = (selector, name) =>
    page.locator(`head ${selector}`).evaluateAll((all, key) => all.map((tag) => tag.getAttribute(key)), name);
  expect(await page.title()).toBe(TITLE);
  expect(await inHead('meta[property="og:title"]', 'content')).toEqual([TITLE]);
  expect(await inHead('meta[name="twitter:title"]', 'content')).toEqual([TITLE]);
  expect(await inHead('link[rel=canonical]', 'href')).toEqual([`${site}/videos/life`]);
  expect(await inHead('link[rel=alternate]', 'hreflang')).toEqual(['en', 'fr', 'x-default']);
  expect(JSON.parse((await page.locator('script[type="application/ld+json"]').textContent())!)).toMatchObject(
    [{ name: TITLE, hasPart: [{ startOffset: 0 }, { url: `${site}/videos/life?t=45` }] }],
  );
  expect([await page.evaluate('window.broken'), errors]).toEqual([undefined, []]);

  await app.sitemap.sync();
  expect((await crawl(site)).pages).toHaveLength(2);
  expect((await request(site, '/robots.txt')).text()).toContain(`Sitemap: ${site}/video-sitemap.xml`);
  const headers = await createAdmin(app).then(() => adminHeaders(app));
  const check = async (route, json?) =>
    (
      await request(app.origin, `/video-sitemap${route}/live-check`, { method: 'POST', headers, json })
    ).json();
  expect(await check(`/entries/${VIDEO_UID}`, { documentId, locale: 'en' })).toMatchObject({
    checked: 1,
    undecided: false,
    findings: [],
  });
  expect(await check('')).toMatchObject({ undecided: false, warnings: [] });

  await app.strapi.db.query('admin::api-token').deleteMany({});
  expect((await request(site, '/videos/life')).status).toBe(500);
  await expect.poll(() => log).toContain('Set STRAPI_TOKEN to a read-only API token');
});
