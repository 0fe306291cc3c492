import fs from 'node:fs/promises';
import path from 'node:path';
import { afterAll, expect, it, vi } from 'vitest';
import { adminHeaders, createAdmin } from '../support/accounts.mjs';
import { crawl } from '../support/crawler.mjs';
import { request } from '../support/http.mjs';
import { startLoopbackServer } from '../support/loopback-server.mjs';
import { seedVideos, tablesOf } from '../support/seed.mjs';
import { createSite } from '../support/site.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { addLocale, pageOf, publishVideo, SITE_URL } from '../support/videos.mjs';

const FRENCH = 'https://www.example.fr';

/** What the endpoint was sent, with the pages that the sitemap showed at that moment. */
const submissions: { at: number; host: string; key: string; urlList: string[]; shown: string[] }[] = [];
let answer: [number, object?, string?] = [200];

const endpoint = await startLoopbackServer(async ({ body }, response) => {
  const at = Date.now();
  // Strapi may be restarting.
  const { pages } = await crawl(app.origin).catch(() => ({ pages: [] }));
  const [status, headers, text] = answer;
  submissions.push({ ...JSON.parse(body), at, shown: pages.map(({ loc }) => loc) });
  response.writeHead(status, headers).end(text);
});
const site = await createSite();
const start = () =>
  startStrapi({
    site,
    url: 'https://cms.example.com',
    config: { indexNowEndpoint: `${endpoint.url}/indexnow`, allowHosts: [endpoint.host] },
  });
let app = await start();
await addLocale(app, 'fr');
await createAdmin(app);
const admin = await adminHeaders(app);

afterAll(async () => {
  await app.stop();
  await endpoint.stop();
  await site.remove();
});

const soon = (check) => vi.waitFor(check, { timeout: 20_000, interval: 100 });
const panel = async () =>
  (await request(app.origin, '/video-sitemap/index-now', { headers: admin })).json().status;
const queued = () => tablesOf(app)('video_sitemap_announcements').pluck('page');
const edit = async (slug, data) => {
  const { documentId } = await app.videos.findFirst({ filters: { slug }, status: 'published' });
  await app.strapi.db
    .query('plugin::video-sitemap.video')
    .update({ where: { documentId, publishedAt: { $notNull: true } }, data });
};
async function nextSubmissions(count: number) {
  // The job looks after each build, and so finds what a test has put into its queue.
  await app.sitemap.sync();
  await soon(() => expect(submissions).toHaveLength(count));
  return submissions.splice(0);
}

// The tests tell one story, each going on from the last.

it('announces nothing of a first build or a rebuild, nor while it is off', async () => {
  await seedVideos(tablesOf(app), 6);
  await publishVideo(app, 'before-the-first-build');
  await app.settings.update({ siteUrl: SITE_URL, locales: { fr: { siteUrl: FRENCH } }, indexNow: true });
  await app.sitemap.sync();
  await seedVideos(tablesOf(app), 2, { from: 6 });
  await app.sitemap.rebuild({ repack: true });
  for (const pagePattern of ['/moved/{slug}', '/videos/{slug}']) {
    await app.settings.update({ pagePattern });
    await app.sitemap.sync();
  }
  await app.settings.update({ indexNow: false });
  await publishVideo(app, 'while-off');
  await app.sitemap.sync();

  expect((await crawl(app.origin)).pages).toHaveLength(10);
  expect(await panel()).toBeNull();
  expect([await queued(), endpoint.requests]).toEqual([[], []]);
});

it('serves its key file while it is on, and leaves other text files to the site', async () => {
  await fs.writeFile(path.join(site.dir, 'public/security.txt'), 'Contact: us');
  await app.settings.update({ indexNow: true });
  const { key, hosts } = await panel();
  expect(key).toMatch(/^[0-9a-f]{32}$/);
  expect(hosts.map(({ keyUrl }) => keyUrl)).toEqual([`${SITE_URL}/${key}.txt`, `${FRENCH}/${key}.txt`]);
  expect((await request(app.origin, `/${key}.txt`)).text()).toBe(key);
  expect((await request(app.origin, '/security.txt')).text()).toBe('Contact: us');
  expect((await request(app.origin, `/${'0'.repeat(32)}.txt`)).status).toBe(404);

  await app.settings.update({ indexNow: false });
  expect((await request(app.origin, `/${key}.txt`)).status).toBe(404);
  await app.settings.update({ indexNow: true });
});

it('sends added, changed and removed pages, a batch a host, once the sitemap shows them', async () => {
  await app.strapi.db.transaction(async () => {
    await publishVideo(app, 'added');
    await publishVideo(app, 'ajoutee', { locale: 'fr' });
    await publishVideo(app, 'left-out', { description: '' });
    await edit('seed-0', { title: 'Changed' });
    await edit('seed-1', { viewCount: 10 });
    await edit('seed-2', { excludeFromSitemap: true });
    await edit('seed-3', { slug: 'renamed' });
  });
  // A rebuild reads these changes too, and must not swallow them.
  await app.sitemap.rebuild();

  const [main, french] = (await nextSubmissions(2)).sort((a, b) => a.host.localeCompare(b.host));
  const { key } = await panel();
  expect(main).toMatchObject({ host: 'www.example.com', key });
  expect(main.urlList.toSorted()).toEqual(['added', 'renamed', 'seed-0', 'seed-2', 'seed-3'].map(pageOf));
  expect(main.urlList.filter((page) => !main.shown.includes(page)).sort()).toEqual(
    ['seed-2', 'seed-3'].map(pageOf),
  );
  expect(french).toMatchObject({ host: 'www.example.fr', key, urlList: [`${FRENCH}/videos/ajoutee`] });
  expect(endpoint.requests[0]).toMatchObject({ method: 'POST', url: '/indexnow' });
  await soon(async () =>
    expect((await panel()).hosts[0]).toMatchObject({
      waiting: 0,
      lastAnswer: { outcome: 'accepted', status: 200, pages: 5 },
    }),
  );
});

it('backs off on 429, goes on after a restart, and sends no page twice within ten minutes', async () => {
  answer = [429, { 'retry-after': '3' }];
  await edit('seed-0', { title: 'Changed again' });
  await edit('seed-4', { title: 'Changed' });
  await app.sitemap.sync();
  const [refused, refusedAgain] = await nextSubmissions(2);
  expect(refusedAgain.at - refused.at).toBeGreaterThanOrEqual(3_000);
  expect((await panel()).hosts[0]).toMatchObject({
    waiting: 2,
    lastAnswer: { outcome: 'slow-down', status: 429, retryAt: expect.any(String) },
  });

  await app.stop();
  submissions.length = 0;
  answer = [202];
  app = await start();
  expect(await nextSubmissions(1)).toMatchObject([{ key: refused.key, urlList: [pageOf('seed-4')] }]);
  await soon(async () => expect(await queued()).toEqual([pageOf('seed-0')]));
});

it('sends a waiting page when its ten minutes are over, and gives up on a final answer', async () => {
  answer = [422];
  const tenMinutesEarlier = (table, column) =>
    tablesOf(app)(`video_sitemap_${table}`).decrement(column, 600_000);
  await tenMinutesEarlier('announced', 'sent_at');
  await tenMinutesEarlier('announcements', 'due_at');
  expect(await nextSubmissions(1)).toMatchObject([{ urlList: [pageOf('seed-0')] }]);
  await soon(async () =>
    expect((await panel()).hosts[0]).toMatchObject({
      waiting: 0,
      lastAnswer: { outcome: 'bad-pages', retryAt: null },
    }),
  );
});

it.each([
  ['a new key is being checked', 'SiteVerificationNotCompleted', -1],
  ['the key file is missing', 'UserForbiddedToAccessSite', -2],
])('keeps the pages while %s', async (_, errorCode, key) => {
  answer = [403, { 'retry-after': '1' }, JSON.stringify({ errorCode })];
  const page = pageOf(`early${key}`);
  await tablesOf(app)('video_sitemap_announcements').insert({
    host: 'www.example.com',
    page_key: key,
    due_at: 0,
    page,
  });
  await nextSubmissions(1);
  answer = [200];
  expect(await nextSubmissions(1)).toMatchObject([{ urlList: [page] }]);
});

it('splits a long queue into requests of 10,000 pages', async () => {
  answer = [200];
  const rows = Array.from({ length: 10_001 }, (_, number) => ({
    host: 'www.example.com',
    page_key: number,
    due_at: 0,
    page: pageOf(`queued-${number}`),
  }));
  await app.strapi.db.connection.batchInsert('video_sitemap_announcements', rows, 400);
  expect((await nextSubmissions(2)).map(({ urlList }) => urlList.length)).toEqual([10_000, 1]);
});
