import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { createCountReader } from '../../server/src/features/funnel/counts';
import { createTrend } from '../../server/src/features/funnel/trend';
import { mostClickedVideos } from '../../server/src/features/search-console/results';
import { createDatabase } from '../../server/src/platform/database/database';
import { adminHeaders, createAdmin } from '../support/accounts.mjs';
import { crawl, etagsOf } from '../support/crawler.mjs';
import { request } from '../support/http.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { createUserWith, pluginPermission, videoPermission } from '../support/roles.mjs';
import {
  ACCOUNT,
  dayAgo,
  newKeyPair,
  PROPERTY,
  search,
  startSearchConsole,
  VERDICTS,
} from '../support/search-console.mjs';
import { seedVideos, tablesOf } from '../support/seed.mjs';
import { findingCodes, sharedStrapi, soon } from '../support/shared-strapi';
import { answer, startSmallSite, status as failWith } from '../support/small-site.mjs';
import { pageOf, publishVideo, SITE_URL } from '../support/videos.mjs';

const INDEX = `${SITE_URL}/video-sitemap.xml`;
const TREND = { type: 'plugin', name: 'video-sitemap', key: 'trend' };
const ASK = `POST /entries/${VIDEO_UID}/google-inspection`;

const google = await startSearchConsole();
afterAll(google.stop);
// The robots.txt of a site is fetched when its index is outside the property, so such a site is this one.
const web = await startSmallSite();
afterAll(web.stop);
const config = { ...google.config, allowHosts: [google.host, web.host] };
// Jobs run only once Strapi listens, and would race the tests for Google. Until then, a server of our own stands before it.
const app = await sharedStrapi({ config, listen: false });
app.strapi.server.mount();
const server = createServer(app.strapi.server.app.callback());
await once(server.listen(0, '127.0.0.1'), 'listening');
afterAll(() => void server.close());
app.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

const table = (name) => tablesOf(app)(`video_sitemap_${name}`);
const refresh = () => app.strapi.plugin('video-sitemap').service('search-console').refresh();
/** The hourly job, which does not run by itself here. */
function recordTrend() {
  const { strapi, settings } = app;
  const database = createDatabase(strapi);
  const setupReader = { settings: async () => (await settings.get()).settings };
  const core = { strapi, database, setupReader, log: strapi.log, onNews() {} };
  return createTrend(core as any, createCountReader(database)).job.run();
}
const warnings = async () =>
  (await app.sitemap.status()).warnings.filter(({ code }) => code.startsWith('search-console'));

async function callerAs(login?) {
  const headers = await adminHeaders(app, login);
  return async (route, json?) => {
    const [method, path] = route.split(' ');
    const response = await request(app.origin, `/video-sitemap${path}`, { method, headers, json });
    return response.status === 200 ? response.json() : response.status;
  };
}
await createAdmin(app);
const admin = await callerAs();
const reader = await callerAs(
  await createUserWith(app, 'reader', [
    pluginPermission('read-status'),
    videoPermission(app, 'read', { locales: ['en'] }),
  ]),
);
await admin('PUT /search-console/key', { key: JSON.stringify(google.key) });

const seed = (number) => pageOf(`seed-${number}`);
const seedId = (number) => `seed${String(number).padStart(20, '0')}`;
const answerWith = (verdicts) => (google.verdictOf = (page) => (verdicts[page] ?? VERDICTS.indexed)(page));
const makeAllDue = () =>
  table('google_pages')
    .where('due_at', '>', 0)
    .decrement('due_at', 8 * 86_400_000);

/** Seeded videos were published long ago. */
async function connect(videos, settings?) {
  await seedVideos(tablesOf(app), videos);
  await app.settings.update({ sitemapUrl: SITE_URL, searchConsole: { property: PROPERTY }, ...settings });
  await app.sitemap.rebuild();
}

beforeEach(async () => {
  google.reset();
  web.reset();
  await app.strapi.store.delete(TREND);
  for (const name of ['google_pages', 'google_properties', 'google_quotas', 'checks', 'cursors'])
    await table(name).delete();
});

describe('refresh', () => {
  it('says that nothing is connected, and refuses what names no property', async () => {
    await expect(refresh()).rejects.toThrow('No Search Console property is chosen.');
    await expect(app.settings.update({ searchConsole: { property: 'example.com' } })).rejects.toThrow(
      /searchConsole.property.*sc-domain:/,
    );
    expect(google.requests).toEqual([]);
  });

  it('submits the index once it is served, and only once, and tells what Google made of it', async () => {
    await connect(0);
    expect(await refresh()).toEqual({ submitted: 0, inspected: 0 });
    await publishVideo(app, 'first');
    expect(await refresh()).toEqual({ submitted: 1, inspected: 1 });

    const readAt = '2026-03-04T05:06:07.000Z';
    google.sitemapReport = { lastDownloaded: readAt, errors: '2', warnings: '0', videos: '1' };
    expect(await refresh()).toEqual({ submitted: 0, inspected: 0 });
    expect(google.submitted).toEqual([INDEX]);
    expect((await reader('GET /search-console')).indexes).toMatchObject([
      { url: INDEX, readAt, errors: 2, videos: 1 },
    ]);
    expect(await warnings()).toMatchObject([{ code: 'search-console-errors' }]);
  });

  it.each([
    ['outside', { siteUrl: web.url, searchConsole: { property: `${web.url}/` } }, 'siteOwner'],
    ['permission', {}, 'siteRestrictedUser'],
  ])(
    'warns of an index that Google will not take (%s), and inspects all the same',
    async (refusal, settings, level) => {
      google.properties = { [PROPERTY]: level, [`${web.url}/`]: level };
      await connect(1, settings);
      expect(await refresh()).toEqual({ submitted: 0, inspected: 1 });
      expect(await warnings()).toMatchObject([{ code: 'search-console-unsubmitted', values: { refusal } }]);
    },
  );

  it('does not warn of an index outside the property while the site’s robots.txt names it', async () => {
    const property = `${web.url}/`;
    google.properties = { [property]: 'siteOwner' };
    await connect(1, { siteUrl: web.url, sitemapUrl: null, searchConsole: { property } });
    async function warningsWith(robots) {
      web.routes.set('/robots.txt', robots);
      await refresh();
      return (await warnings()).length;
    }
    const [{ url }] = (await app.sitemap.status()).indexes;
    expect(await warningsWith(answer(`Sitemap: ${url}`))).toBe(0);
    expect(await warningsWith(failWith(502)), 'an outage changes nothing').toBe(0);
    expect(await warningsWith(answer(`Sitemap: ${web.url}/pages.xml`))).toBe(1);
    expect(await warningsWith(failWith(502))).toBe(1);
    expect(await warningsWith(answer(`Sitemap: ${url}`))).toBe(0);
  });

  it('asks nothing about pages outside the property, or no longer listed', async () => {
    const property = `${web.url}/videos/`;
    google.properties = { [property]: 'siteOwner' };
    await publishVideo(app, 'elsewhere', { pageUrl: '/blog/elsewhere' });
    await connect(2, { siteUrl: web.url, searchConsole: { property } });
    await app.videos.delete({ documentId: seedId(0) });
    await refresh();
    expect(google.inspected).toEqual([`${property}seed-1`]);
  });

  it('keeps a failure as a set-up warning until Google answers again', async () => {
    await connect(1);
    google.isApiEnabled = false;
    await expect(refresh()).rejects.toThrow('API is not enabled');
    const [{ values }] = await warnings();
    Object.assign(google, { isApiEnabled: true, properties: {} });
    await expect(refresh()).rejects.toThrow('not a user of the property');
    expect(await warnings()).toMatchObject([
      { code: 'search-console-failed', values: { reason: 'no-access', since: values.since } },
    ]);
    google.reset();
    await refresh();
    expect(await warnings()).toEqual([]);
  });

  it('goes on past a page on which Google fails, but not past three in a row', async () => {
    await connect(5);
    answerWith({ [seed(2)]: () => 500 });
    expect(await refresh()).toMatchObject({ inspected: 4 });
    await makeAllDue();
    Object.assign(google, { verdictOf: () => 500, inspected: [] });
    await expect(refresh()).rejects.toThrow('cannot use');
    expect(google.inspected).toHaveLength(3);
  });

  it('is paused in a copy of the site', async () => {
    await connect(1);
    const place = { type: 'plugin', name: 'video-sitemap', key: 'settings' };
    const value = {
      ...(await app.strapi.store.get(place)),
      turnedOnAt: { searchConsole: 'https://cms.example.com' },
    };
    await app.strapi.store.set({ ...place, value });
    await expect(refresh()).rejects.toThrow('copy');
    expect(await admin(ASK, { documentId: seedId(0) })).toMatchObject({ failure: { reason: 'paused' } });
    expect(google.requests).toEqual([]);
    await admin('POST /resume', { setting: 'searchConsole' });
    expect(await refresh()).toEqual({ submitted: 1, inspected: 1 });
  });
});

describe('inspections', () => {
  it('give findings that change no file, spare a new page, and go with their cause or the property', async () => {
    await publishVideo(app, 'new', { publicationDate: '2020-01-01T00:00:00Z' });
    await connect(4);
    // Edited today, but created and visited long ago.
    await app.strapi.db.query(VIDEO_UID).update({ where: { slug: 'seed-1' }, data: { title: 'Edited' } });
    await app.sitemap.sync();
    await table('google_pages')
      .where({ url: seed(1) })
      .update({ published_at: Date.now() });
    const before = etagsOf(await crawl(app.origin));
    answerWith({
      [pageOf('new')]: VERDICTS.passedOver,
      [seed(0)]: VERDICTS.unknown,
      [seed(1)]: VERDICTS.copy,
      [seed(2)]: VERDICTS.badMarkup,
    });
    await refresh();
    await app.sitemap.rebuild();
    expect(await findingCodes(app)).toEqual(['google-canonical', 'google-not-indexed', 'google-rich-result']);
    expect(await app.sitemap.status()).toMatchObject({ listed: 5, warned: 3 });
    expect(etagsOf(await crawl(app.origin))).toEqual(before);

    answerWith({ [seed(1)]: VERDICTS.copy });
    await makeAllDue();
    await refresh();
    expect(await findingCodes(app)).toEqual(['google-canonical']);
    await app.settings.update({ searchConsole: null });
    await app.sitemap.sync();
    expect(await findingCodes(app)).toEqual([]);
  });

  it('take new and changed pages first, then those with a problem, then the oldest', async () => {
    await connect(2);
    answerWith({ [seed(1)]: VERDICTS.passedOver });
    await refresh();
    const { documentId } = await publishVideo(app, 'changed');
    await publishVideo(app, 'recent');
    await refresh();
    await app.videos.update({ documentId, data: { title: 'Changed' }, status: 'published' });
    await publishVideo(app, 'new');
    await app.sitemap.sync();
    await makeAllDue();
    google.inspected = [];
    await refresh();
    expect(google.inspected).toEqual([pageOf('new'), pageOf('changed'), seed(1), seed(0), pageOf('recent')]);
  });

  it('start without a rebuild, and store a row only for a page that has a result', async () => {
    await connect(3, { searchConsole: null });
    const { builtAt } = await app.sitemap.status();
    await app.settings.update({ searchConsole: { property: PROPERTY } });
    expect(await table('requests').where({ kind: 'rebuild' })).toEqual([]);
    await app.sitemap.sync();
    expect(await app.sitemap.status()).toMatchObject({ builtAt });

    await app.sitemap.rebuild();
    expect(await table('google_pages')).toEqual([]);
    expect(await refresh()).toMatchObject({ inspected: 3 });
    expect(await table('google_pages')).toHaveLength(3);
  });

  it('leave a reserve to editors, who cannot overspend the day together', async () => {
    await connect(6);
    await admin(ASK, { documentId: seedId(0) });
    await table('google_quotas').update({ used: 1_798 });
    expect(await refresh()).toMatchObject({ inspected: 2 });
    expect((await admin('GET /search-console')).inspections).toEqual({
      videos: 3,
      usedToday: 1_800,
      resumeAt: null,
    });

    await table('google_quotas').update({ used: 1_998 });
    const answers = await Promise.all(
      [1, 2, 3, 4].map((number) => admin(ASK, { documentId: seedId(number) })),
    );
    expect(answers.map(({ failure }) => failure?.reason).sort()).toEqual([
      'quota',
      'quota',
      undefined,
      undefined,
    ]);
    expect(google.inspected).toHaveLength(5);
  });

  it('wait, with no warning, once Google says that either quota is spent', async () => {
    await connect(3);
    Object.assign(google, { inspectionQuota: 1, isOverloaded: true });
    expect(await refresh()).toMatchObject({ inspected: 1 });
    google.requests.length = 0;
    await refresh();
    expect(google.requests.filter(({ method }) => method === 'POST')).toEqual([]);
    expect(await warnings()).toEqual([]);
    expect((await admin('GET /search-console')).inspections).toMatchObject({
      usedToday: 1,
      resumeAt: expect.any(String),
    });
  });
});

describe('the funnel', () => {
  const countsOf = async (call) => (await call('GET /funnel')).steps.map(({ videos }) => videos);
  const stepsOf = async (call, number) =>
    (await call(`GET /entries/${VIDEO_UID}/steps?documentId=${seedId(number)}`)).videos[0];
  const statesOf = async (number) => (await stepsOf(admin, number)).steps.map(({ state }) => state).slice(2);

  /** The names of the videos in each drop that has any. The funnel and the filter must agree on their number. */
  async function dropsOf() {
    const names = {};
    for (const { drop, videos } of (await admin('GET /funnel')).steps.flatMap(({ drops }) => drops)) {
      const { results } = await app.sitemap.videos({ where: { drop }, sort: 'title' });
      expect(results, drop).toHaveLength(videos);
      if (videos > 0) names[drop] = results.map(({ title }) => title.slice('Video '.length)).join();
    }
    return names;
  }
  const statesOfVideo = async ({ documentId }) =>
    (await admin(`GET /entries/${VIDEO_UID}/steps?documentId=${documentId}`)).videos[0].steps
      .map(({ state }) => state)
      .slice(2);

  /** 0 is not indexed, 1 not seen, 2 not clicked, 3 clicked, 4 not inspected, and 5 clicked without an inspection. */
  async function fill() {
    await publishVideo(app, 'left-out', { description: null });
    await connect(6);
    answerWith({ [seed(0)]: VERDICTS.passedOver });
    google.searches = [search(seed(2), 40, 0), search(seed(3), 70, 9), search(seed(5), 5, 1)];
    for (const number of [0, 1, 2, 3]) await admin(ASK, { documentId: seedId(number) });
    await table('google_quotas').update({ used: 1_800 });
    await refresh();
  }

  it('has three steps without Search Console', async () => {
    await publishVideo(app, 'listed');
    await publishVideo(app, 'left-out', { description: null });
    await app.sitemap.sync();
    expect(await admin('GET /funnel')).toMatchObject({
      steps: [{ videos: 2 }, { videos: 1 }, { videos: 0 }],
      google: null,
    });
  });

  it('counts a page as checked only once a check has reached all its present URLs', async () => {
    await app.settings.update({ siteUrl: web.url });
    const videos = {};
    for (const name of ['checked', 'faulty', 'never', 'silent'])
      videos[name] = await publishVideo(app, name, web.addressesOf(name));
    web.routes.set('/videos/faulty', failWith(404)).set('/videos/silent', (response) => response.destroy());
    for (const name of ['checked', 'faulty', 'silent'])
      await admin(`POST /entries/${VIDEO_UID}/live-check`, { documentId: videos[name].documentId });
    async function edit(data) {
      await app.videos.update({ documentId: videos.checked.documentId, data, status: 'published' });
      await app.sitemap.sync();
    }
    await edit({ title: 'Video checked and renamed' });
    expect(await countsOf(admin)).toEqual([4, 4, 1]);
    expect(await dropsOf()).toEqual({ 'page-faulty': 'faulty', 'not-checked': 'never,silent' });
    expect((await Promise.all(Object.values(videos).map(statesOfVideo))).flat()).toEqual([
      'passed',
      'failed',
      'unknown',
      'unknown',
    ]);

    await app.videos.delete({ documentId: videos.faulty.documentId });
    await edit({ thumbnailUrl: `${web.url}/media/other.jpg` });
    expect(await countsOf(admin)).toEqual([3, 3, 0]);
    expect(await statesOfVideo(videos.checked)).toEqual(['unknown']);
  });

  it('names the pages that are outside the property, by their folder or their host', async () => {
    const property = `${web.url}/videos/`;
    google.properties = { [property]: 'siteOwner', [PROPERTY]: 'siteOwner' };
    const blog = await publishVideo(app, 'blog', { pageUrl: '/blog/post' });
    await publishVideo(app, 'shop', { pageUrl: 'https://shop.example.com/videos/shop' });
    const sites = [{ siteUrl: 'https://shop.example.com' }];
    await connect(1, { siteUrl: web.url, sites, searchConsole: { property } });
    expect(await dropsOf()).toMatchObject({ 'outside-property': 'blog,shop', 'not-inspected': 'seed-0' });
    expect(await statesOfVideo(blog)).toEqual(['unknown', 'outside']);

    await app.settings.update({ searchConsole: { property: PROPERTY } });
    await app.sitemap.sync();
    expect(await dropsOf()).toMatchObject({ 'outside-property': 'blog,seed-0', 'not-inspected': 'shop' });
  });

  it('follows each video to its clicks, and forgets figures that have aged out', async () => {
    await fill();
    expect(await countsOf(admin)).toEqual([7, 6, 0, 4, 3, 2]);
    expect(await statesOf(0)).toEqual(['unknown', 'failed', 'failed', 'failed']);
    expect(await statesOf(2)).toEqual(['unknown', 'passed', 'passed', 'failed']);
    expect(await statesOf(4)).toEqual(['unknown', 'unknown', 'failed', 'failed']);
    expect((await stepsOf(admin, 3)).google).toMatchObject({ verdict: 'PASS', impressions: 70, clicks: 9 });
    expect((await admin('GET /trend')).days).toEqual([
      { day: dayAgo(5), clicks: 10 },
      { day: dayAgo(0), listed: 6, leftOut: 1, indexed: 4 },
    ]);

    expect(await mostClickedVideos(createDatabase(app.strapi).pool, PROPERTY, 5)).toMatchObject([
      { title: 'Video seed-3', page: seed(3), clicks: 9 },
      { title: 'Video seed-5', page: seed(5), clicks: 1 },
    ]);

    google.searches = [search(seed(2), 41, 1)];
    await refresh();
    expect(await countsOf(admin)).toEqual([7, 6, 0, 3, 1, 1]);
  });

  it('opens the videos of each drop, and takes a fault on the site before all that Google says', async () => {
    await fill();
    expect(await dropsOf()).toEqual({
      'left-out': 'left-out',
      'not-checked': 'seed-0,seed-1,seed-2,seed-3,seed-4,seed-5',
      'not-indexed': 'seed-0',
      'not-inspected': 'seed-4',
      'not-seen': 'seed-1',
      'not-clicked': 'seed-2',
    });
    const { results } = await app.sitemap.videos({ where: { state: 'listed' }, sort: 'title' });
    expect(results.slice(3).map((video) => video.google)).toEqual([
      {
        verdict: 'PASS',
        coverage: 'Submitted and indexed',
        crawledAt: expect.any(String),
        impressions: 70,
        clicks: 9,
      },
      undefined,
      { verdict: null, coverage: null, crawledAt: null, impressions: 5, clicks: 1 },
    ]);

    // The stand-in has no pages, and says so with a status that a live check reports.
    const property = `${google.url}/`;
    google.properties = { [property]: 'siteOwner' };
    await app.strapi.db
      .query(VIDEO_UID)
      .updateMany({ data: { contentUrl: `${property}a.mp4`, thumbnailUrl: `${property}a.jpg` } });
    await app.settings.update({ siteUrl: google.url, searchConsole: { property } });
    await refresh();
    await admin(`POST /entries/${VIDEO_UID}/live-check`, { documentId: seedId(1) });
    await app.sitemap.sync();
    expect((await dropsOf())['page-faulty']).toBe('seed-1');
    expect(await countsOf(admin)).toEqual([7, 6, 0, 5, 0, 0]);
    expect(await statesOf(1)).toEqual(['failed', 'passed', 'failed', 'failed']);
    await app.settings.update({
      mutedFindings: [...new Set(await findingCodes(app, { severity: 'warning' }))],
    });
    expect(await dropsOf()).not.toHaveProperty('page-faulty');
    expect(await countsOf(admin)).toEqual([7, 6, 1, 6, 0, 0]);
  });

  it('gives no figures to a role without their permission, and lets it change nothing', async () => {
    await fill();
    expect(await countsOf(reader)).toEqual([7, 6, 0, 4]);
    expect((await reader('GET /trend')).days).toEqual([
      { day: dayAgo(0), listed: 6, leftOut: 1, indexed: 4 },
    ]);
    expect(await stepsOf(reader, 3)).toMatchObject({
      steps: { length: 4 },
      google: { impressions: null, clicks: null },
    });
    expect(await reader('GET /videos?drop=not-clicked')).toBe(403);
    expect((await reader('GET /videos?drop=not-indexed')).results).toMatchObject([
      { google: { verdict: 'NEUTRAL', clicks: null } },
    ]);
    const routes = [
      'PUT /search-console/key',
      'GET /search-console/properties',
      'PUT /search-console/property',
      'POST /search-console/refresh',
      'POST /search-console/disconnect',
      ASK,
    ];
    expect(await Promise.all(routes.map((route) => reader(route)))).toEqual(routes.map(() => 403));
  });
});

describe('the clicks in the trend', () => {
  const OTHER = `${SITE_URL}/`;
  const clicks = async () =>
    (await admin('GET /trend')).days.flatMap(({ day, clicks: count }) => (count ? [[day, count]] : []));
  async function follow(property, ...searches) {
    Object.assign(google, { properties: { [property]: 'siteOwner' }, searches });
    await app.settings.update({ searchConsole: { property } });
    await refresh();
  }

  it('outlast a disconnection that comes at once', async () => {
    await connect(1);
    await follow(PROPERTY, search(seed(0), 70, 9));
    await app.settings.update({ searchConsole: null });
    expect(await clicks()).toEqual([[dayAgo(5), 9]]);
  });

  it('are those of one property, and keep what an earlier release stored', async () => {
    const earlier = { day: dayAgo(40), listed: 3, leftOut: 0, indexed: 2, clicks: 7 };
    await app.strapi.store.set({ ...TREND, value: { days: [earlier] } });
    await connect(1);
    await follow(PROPERTY, search(seed(0), 70, 9));
    await recordTrend();
    expect(await clicks()).toEqual([
      [dayAgo(40), 7],
      [dayAgo(5), 9],
    ]);

    await app.settings.update({ searchConsole: { property: OTHER } });
    expect(await clicks(), 'before the new property has answered').toEqual([]);
    await follow(OTHER, search(seed(0), 8, 2, { date: dayAgo(3) }));
    await recordTrend();
    await app.settings.update({ searchConsole: null });
    await table('google_properties').delete();
    expect(await clicks()).toEqual([[dayAgo(3), 2]]);
    expect((await admin('GET /trend')).days[0]).toEqual({ ...earlier, clicks: undefined });
  });
});

it('is connected in the panel, works by itself, and keeps the key to itself', async () => {
  await connect(1, { searchConsole: null });
  await app.strapi.listen();
  const saveKey = (key) => admin('PUT /search-console/key', { key: JSON.stringify(key) });
  expect(await saveKey({ web: {} })).toMatchObject({ failure: { reason: 'key-invalid' } });
  expect(await saveKey({ ...google.key, private_key: newKeyPair().privateKey })).toMatchObject({
    failure: { reason: 'key-refused' },
  });
  google.properties = {
    'https://a.example.org/': 'siteOwner',
    'sc-domain:example.net': 'siteUnverifiedUser',
    [PROPERTY]: 'siteRestrictedUser',
  };
  expect((await admin('GET /search-console/properties')).properties).toEqual([
    { property: PROPERTY, coversSite: true, maySubmit: false },
    { property: 'https://a.example.org/', coversSite: false, maySubmit: true },
  ]);
  expect(await admin('PUT /search-console/property', { property: 'sc-domain:example.net' })).toMatchObject({
    failure: { reason: 'no-access' },
  });
  expect(await admin('PUT /search-console/property', { property: PROPERTY })).toEqual({ failure: null });
  await soon(() => expect(google.inspected).toEqual([seed(0)]));

  const status = await admin('GET /search-console');
  expect(status).toMatchObject({ key: { account: ACCOUNT }, property: PROPERTY });
  const stored = await tablesOf(app)('strapi_core_store_settings').where('key', 'like', '%video-sitemap%');
  expect(JSON.stringify([status, stored, await admin('GET /settings')])).not.toContain('PRIVATE KEY');
  await admin('POST /search-console/disconnect');
  expect(await admin('GET /search-console')).toMatchObject({
    key: { failure: { reason: 'key-missing' } },
    property: null,
  });
});
