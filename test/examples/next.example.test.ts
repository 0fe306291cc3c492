// Installs and builds examples/next, so it needs the npm registry, and Chromium.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { APP_ENV, run } from '../package/new-app';
import { adminHeaders, apiTokenHeaders, createAdmin } from '../support/accounts.mjs';
import { launchChromium } from '../support/browser/chromium';
import { crawl } from '../support/crawler.mjs';
import { request } from '../support/http.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { MEDIA_DIR, uploadContent, uploadFile } from '../support/media.mjs';
import { freePort } from '../support/ports.mjs';
import { seedVideos, tablesOf } from '../support/seed.mjs';
import { overlay, ROOT } from '../support/site.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { addLocale, videoNamed } from '../support/videos.mjs';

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
const SECRETS = { REVALIDATE_SECRET: 'revalidate', PREVIEW_SECRET: 'preview', MEMBERS_CODE: 'members' };
const app = await startStrapi({
  port: strapiPort,
  overlays: [overlay('preview')],
  previewEnv: { ...SECRETS, SITE_URL: site },
  config: {
    alerts: { revalidateUrl: `${site}/api/revalidate?secret=${SECRETS.REVALIDATE_SECRET}` },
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

const admin = await createAdmin(app).then(() => adminHeaders(app));
const errors: string[] = [];
let log = '';
let page;

beforeAll(async () => {
  const token = (await apiTokenHeaders(app, 'read-only')).authorization.replace('Bearer ', '');
  const env = {
    ...SECRETS,
    STRAPI_URL: app.origin,
    STRAPI_TOKEN: token,
    SITE_URL: site,
    NEXT_TELEMETRY_DISABLED: '1',
  };
  const dir = await copyExample();
  await run(dir, ['npm', 'install', '--no-audit', '--no-fund']);
  await run(dir, ['npm', 'run', 'build'], env);
  const command = ['node_modules/next/dist/bin/next', 'start', '-H', '127.0.0.1', '-p', String(port)];
  const next = spawn(process.execPath, command, { cwd: dir, env: { ...APP_ENV, ...env } });
  const exited = once(next, 'exit');
  stops.push(() => (next.kill(), exited));
  for (const stream of [next.stdout, next.stderr]) stream.on('data', (text) => (log += text));
  await vi.waitFor(() => request(site, '/robots.txt'), { timeout: 60_000, interval: 250 });

  const browser = await launchChromium(path.join(app.site.dir, 'browser'), { baseURL: site });
  stops.push(() => browser.close());
  page = await browser.newPage();
  page.on('pageerror', ({ message }) => errors.push(message));
}, 600_000);

/** The site is told of a change about a second after it. */
const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 250 });
const statusOf = async (path) => (await request(site, path)).status;

/** The links of the whole list. Each must answer. */
async function listedPaths() {
  const paths: string[] = [];
  const older = page.getByRole('link', { name: 'Older videos' });
  for (let next = '/'; next; next = (await older.count()) && (await older.getAttribute('href'))) {
    await page.goto(next);
    paths.push(...(await page.locator('.videos a').evaluateAll((all) => all.map((link) => link.pathname))));
  }
  return paths;
}

async function expectList(count, present: string[], absent: string[] = []) {
  await eventually(async () => {
    const paths = await listedPaths();
    return [paths.length, [...present, ...absent].filter((one) => paths.includes(one))];
  }).toEqual([count, present]);
  for (const one of await listedPaths()) expect(await statusOf(one), one).toBe(200);
}

test('the Next.js example is a watch page in which the plugin finds no fault', async () => {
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

  const player = page.locator('video');
  const secondNow = () => player.evaluate((video: any) => video.readyState >= 2 && video.currentTime);

  await expectList(2, ['/videos/life', '/videos/vie']);
  await page.locator('a[href="/videos/life"]', { hasText: TITLE }).click();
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
  const check = async (route, json?) =>
    (
      await request(app.origin, `/video-sitemap${route}/live-check`, { method: 'POST', headers: admin, json })
    ).json();
  expect(await check(`/entries/${VIDEO_UID}`, { documentId, locale: 'en' })).toMatchObject({
    checked: 1,
    undecided: false,
    findings: [],
  });
  expect(await check('')).toMatchObject({ undecided: false, warnings: [] });
});

test('it follows a video that is published, previewed, emptied, renamed and unpublished', async () => {
  const media = { contentUrl: `${site}/a.mp4`, thumbnailUrl: `${app.origin}/favicon.ico` };
  await seedVideos(tablesOf(app), 30, {
    overrides: (number) => ({ ...media, ...(number === 0 && { pageUrl: '/café/é' }) }),
  });
  await app.sitemap.rebuild();
  const { documentId } = await app.videos.create({
    data: videoNamed('knot', { ...media, description: 'One.\n\nTwo.' }),
  });
  const publish = (data) => app.videos.update({ documentId, data, status: 'published' });
  const textOf = async (path) => (await page.goto(path), page.locator('body').innerText());
  expect(await statusOf('/videos/knot')).toBe(404);

  await publish({});
  await expectList(33, ['/videos/knot', '/caf%C3%A9/%C3%A9']);
  expect(await textOf('/videos/knot')).toContain('One.\n\nTwo.');
  expect((await request(site, '/videos/knot')).headers['x-nextjs-cache']).toBe('HIT');

  await app.videos.update({ documentId, data: { title: 'A better title' } });
  const button = `/content-manager/preview/url/${VIDEO_UID}?documentId=${documentId}&locale=en&status=draft`;
  const { url } = (await request(app.origin, button, { headers: admin })).json().data;
  expect(await textOf(url)).toContain('A better title');
  expect((await request('', url.replace('draft', 'published'))).status).toBe(404);
  expect(await textOf('/videos/knot')).not.toContain('A better title');

  await publish({ description: null });
  await eventually(() => textOf('/videos/knot')).toContain('A better title');
  expect(await page.locator('.description').count()).toBe(0);
  await expectList(33, ['/videos/knot']);

  await publish({ slug: 'hitch' });
  await expectList(33, ['/videos/hitch'], ['/videos/knot']);
  for (const _ of ['made', 'cached']) {
    const { status, headers } = await request(site, '/videos/knot');
    expect([status, headers.location], _).toEqual([308, `${site}/videos/hitch`]);
  }
  expect(await textOf('/videos/knot')).toContain('A better title');

  await publish({ excludeFromSitemap: true });
  await expectList(32, [], ['/videos/hitch']);
  await publish({ title: 'Still here' });
  await eventually(() => textOf('/videos/hitch')).toContain('Still here');
  await publish({ excludeFromSitemap: false, publicationDate: '2999-01-01' });
  await eventually(() => statusOf('/videos/hitch')).toBe(404);
  await publish({ liveStart: '2999-01-01' });
  await eventually(() => textOf('/videos/hitch')).toContain('Live: Tue, 01 Jan 2999');
  await publish({ publicationDate: '2020-01-01' });
  await expectList(33, ['/videos/hitch']);

  await app.videos.unpublish({ documentId });
  await expectList(32, [], ['/videos/hitch']);
  expect(await statusOf('/videos/hitch')).toBe(404);
  await app.strapi.db.query(VIDEO_UID).deleteMany({ where: { slug: 'seed-0' } });
  await eventually(() => statusOf('/caf%C3%A9/%C3%A9')).toBe(404);
  expect((await request(site, '/api/revalidate?secret=other', { method: 'POST', json: {} })).status).toBe(
    401,
  );
});

test('it gives the file of a members-only video to members alone', async () => {
  const data = videoNamed('paid', {
    requiresSubscription: true,
    contentUrl: `${site}/secret.mp4`,
    thumbnailUrl: null,
  });
  await app.videos.create({ data, status: 'published' });
  await page.goto('/videos/paid');
  await page.getByRole('link', { name: 'as a member' }).click();
  for (const [code, outcome] of [
    ['wrong', 'p[role=alert]'],
    [SECRETS.MEMBERS_CODE, 'video[src$="secret.mp4"]'],
  ]) {
    await page.getByLabel('Your code').fill(code);
    await page.getByRole('button', { name: 'Sign in' }).click();
    await page.locator(outcome).waitFor();
  }
  for (const path of ['/videos/paid', '/members/videos/paid'])
    expect((await request(site, path)).text()).not.toContain('secret.mp4');
  expect(errors).toEqual([]);
});

test('it names the cure for a token that Strapi refuses', async () => {
  await app.strapi.db.query('admin::api-token').deleteMany({});
  expect(await statusOf('/videos/never-asked-for')).toBe(500);
  await expect.poll(() => log).toContain('Set STRAPI_TOKEN to a read-only API token');
});
