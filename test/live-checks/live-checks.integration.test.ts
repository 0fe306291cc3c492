import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../server/src/contracts/settings';
import { adminHeaders, createAdmin } from '../support/accounts.mjs';
import { request } from '../support/http.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { startLoopbackProxy } from '../support/loopback-server.mjs';
import { createUserWith, videoPermission } from '../support/roles.mjs';
import { findingCodes, soon } from '../support/shared-strapi';
import { createSite } from '../support/site.mjs';
import { answer, startSmallSite, status, watchPage } from '../support/small-site.mjs';
import { ARTICLE, articleSource, publishArticle, SOURCES_OVERLAY } from '../support/sources.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { deleteAllVideos, publishVideo } from '../support/videos.mjs';

// Every address that a check may fetch is on `web`, and so is every provider's endpoint.
const web = await startSmallSite();
const site = await createSite();
const boot = (options = {}) =>
  startStrapi({
    site,
    url: web.url,
    overlays: [SOURCES_OVERLAY],
    config: {
      allowHosts: [web.host],
      oembedEndpoints: web.oembedEndpoints,
      indexNowEndpoint: `${web.url}/indexnow`,
    },
    ...options,
  });
let app = await boot();
await createAdmin(app);
const admin = await adminHeaders(app);

afterAll(async () => {
  await app.stop();
  await Promise.all([site.remove(), web.stop()]);
});

const table = (name: string) => app.strapi.db.getConnection(`video_sitemap_${name}`);
const turnOn = (settings: object) => app.settings.update(settings).then(() => app.sitemap.sync());

beforeEach(async () => {
  await deleteAllVideos(app);
  await turnOn({ ...DEFAULT_SETTINGS, siteUrl: web.url });
  await Promise.all([table('checks').delete(), table('lookups').delete()]);
  web.reset();
});

const publish = (name: string, overrides = {}) =>
  publishVideo(app, name, { ...web.addressesOf(name), ...overrides });
const republish = (documentId: string, data: object) =>
  app.videos.update({ documentId, data, status: 'published' });
const post = (path: string, json?: object, headers = admin) =>
  request(app.origin, `/video-sitemap${path}`, { method: 'POST', headers, json });
const check = (documentId: string, headers = admin) =>
  post(`/entries/${VIDEO_UID}/live-check`, { documentId }, headers);
const codes = () => app.sitemap.sync().then(() => findingCodes(app));
const asked = (start: string) => web.requests.map(({ url }) => url).filter((url) => url.startsWith(start));
const noindex = (name: string) =>
  answer(watchPage(name, '<meta name="robots" content="noindex"><title>Inner</title>'));

async function served() {
  await app.sitemap.sync();
  const [file] = (await app.sitemap.status()).files;
  return file && request(app.origin, new URL(file.url).pathname);
}

/** Has the site answer, below `folder`, with the index and the files as they are now. */
async function passOn(folder: string) {
  const { indexes, files } = await app.sitemap.status();
  for (const { url } of [...indexes, ...files]) {
    const name = url.slice(url.lastIndexOf('/'));
    web.routes.set(folder + name, answer((await request(app.origin, name)).bytes));
  }
}

const hosted = (id: number) => ({
  contentUrl: null,
  thumbnailUrl: null,
  playerUrl: `https://player.vimeo.com/video/${id}`,
});
const vimeo = {
  title: 'Theirs',
  description: 'Their words.',
  duration: 62,
  thumbnail_url: `${web.url}/vimeo.jpg`,
};

test('with the defaults, the plugin makes no outbound request at all', async () => {
  const connections: unknown[] = [];
  const note = (message: unknown) => connections.push(message);
  const channels = ['undici:client:beforeConnect', 'http.client.request.start'];
  for (const channel of channels) subscribe(channel, note);
  onTestFinished(() => channels.forEach((channel) => unsubscribe(channel, note)));

  const { documentId } = await publish('plain');
  await publish('hosted', hosted(1));
  await app.sitemap.sync();
  await republish(documentId, { title: 'Changed' });
  await app.sitemap.rebuild();
  // Longer than any background job waits before it looks for work.
  await sleep(2_500);
  expect([connections, web.requests]).toEqual([[], []]);
  expect([await table('checks'), await table('lookups')]).toEqual([[], []]);

  await check(documentId);
  expect(connections.length, 'the page, thumbnail, file and robots.txt, and our own request').toBe(5);
});

describe('a live check on request', () => {
  test('warns without taking the video out, outlasts a republish and a rebuild, and clears', async () => {
    const { documentId } = await publish('a');
    const before = await served();
    web.routes.set('/videos/a', noindex('a')).set('/media/a.jpg', status(404));
    const response = await check(documentId);
    expect(response.json()).toMatchObject({
      videos: 1,
      checked: 1,
      undecided: false,
      findings: { length: 2 },
    });
    expect(response.text()).not.toContain('Inner');
    const path = `/video-sitemap/entries/${VIDEO_UID}/live-check?documentId=${documentId}`;
    expect((await request(app.origin, path, { headers: admin })).json()).toEqual(response.json());

    const both = ['live-page-noindex', 'live-thumbnail-unreachable'];
    expect(await codes()).toEqual(both);
    expect(await app.sitemap.status()).toMatchObject({ listed: 1, warned: 1, leftOut: 0 });
    expect((await served()).headers.etag).toBe(before.headers.etag);
    expect((await app.sitemap.findings({ code: both[0] })).results).toMatchObject([
      { severity: 'warning', message: expect.stringMatching(/checked \d{4}-\d\d-\d\d \d\d:\d\d UTC/) },
    ]);

    await republish(documentId, { title: 'Renamed' });
    expect(await codes()).toEqual(both);
    await app.sitemap.rebuild({ repack: true });
    expect(await codes()).toEqual(both);
    await republish(documentId, { thumbnailUrl: `${web.url}/media/new.jpg` });
    expect(await codes()).toEqual(['live-page-noindex']);

    web.routes.clear();
    expect((await check(documentId)).json().findings).toEqual([]);
    expect(await codes()).toEqual([]);
  });

  test('reaches the video that was published while it ran', async () => {
    const { documentId } = await publish('a');
    web.routes.set('/videos/a', async (response) => {
      await republish(documentId, { title: 'Meanwhile' });
      await app.sitemap.sync();
      status(404)(response);
    });
    await check(documentId);
    expect(await codes()).toEqual(['live-page-unreachable']);
  });

  test('keeps off a private host that is not listed, and wants the right to edit the entry', async () => {
    const inner = await startSmallSite();
    onTestFinished(inner.stop);
    const { documentId } = await publish('a', { thumbnailUrl: `${inner.url}/a.jpg` });
    const roleWith = async (name: string, permissions: object[]) =>
      adminHeaders(app, await createUserWith(app, name, permissions));
    const reader = await roleWith('reader', [videoPermission(app, 'read')]);
    const own = { conditions: ['admin::is-creator'] };
    const owner = await roleWith(
      'owner',
      ['read', 'update'].map((action) => videoPermission(app, action, own)),
    );
    expect([(await check(documentId, reader)).status, (await check(documentId, owner)).status]).toEqual([
      403, 404,
    ]);
    expect(web.requests).toEqual([]);

    await check(documentId);
    expect(await codes()).toEqual(['live-address-private']);
    expect(inner.traffic.connections).toBe(0);
  });

  test('of the set-up joins the warnings of the status, until it is mended or the address changes', async () => {
    await publish('a');
    await turnOn({ sitemapUrl: `${web.url}/cms` });
    const found = async () =>
      (await app.sitemap.status()).warnings.filter(({ checkedAt }) => checkedAt).map(({ code }) => code);
    await post('/live-check');
    expect(await found()).toEqual(['sitemap-unannounced', 'sitemap-unreachable']);

    web.routes.set('/cms/video-sitemap.xml', answer((await request(app.origin, '/video-sitemap.xml')).bytes));
    await post('/live-check');
    expect(await found(), 'while only the index is passed on').toEqual([
      'sitemap-unannounced',
      'sitemap-unreachable',
    ]);
    await passOn('/cms');
    await post('/live-check');
    expect(await found()).toEqual(['sitemap-unannounced']);
    await turnOn({ sitemapUrl: null });
    expect(await found()).toEqual([]);
  });

  test('of the set-up finds files that robots.txt blocks, and a copy of the index that has gone stale', async () => {
    await publish('a');
    await app.sitemap.sync();
    await passOn('');
    const found = async () => (await post('/live-check')).json().warnings.map(({ code }) => code);
    expect(await found()).toEqual([]);
    web.routes.set('/robots.txt', answer('User-agent: *\nDisallow: /video-sitemap-'));
    expect(await found()).toEqual(['sitemap-blocked']);

    web.routes.delete('/robots.txt');
    // As if the file had changed a day ago, and the site had kept the index from before.
    await table('files').decrement('lastmod', 86_400_000);
    await table('state').update({ generation: 'older' });
    expect(await found()).toEqual(['sitemap-foreign']);
  });
});

test('the videos of a mapped source are looked up and checked, each for itself', async () => {
  web.routes.set('/oembed/vimeo', answer(JSON.stringify(vimeo)));
  web.routes.set('/articles/trip', answer('<iframe src="https://player.vimeo.com/video/1"></iframe>'));
  const { documentId } = await publishArticle(app, 'trip', {
    video: { url: hosted(1).playerUrl },
    body: `<iframe src="${hosted(2).playerUrl}"></iframe>`,
  });
  onTestFinished(() => app.strapi.db.query(ARTICLE).deleteMany({}));
  await publish('same', hosted(1));
  await turnOn({ providerLookups: true, sources: [articleSource({ discover: ['body'] })] });
  await soon(async () => {
    // Of two documents that wait for one answer, the comparison tells the second. It need not wait its turn here.
    await table('state').update({ compare_at: 0 });
    expect(await app.sitemap.status()).toMatchObject({ listed: 3, leftOut: 0 });
  });
  expect(asked('/oembed')).toHaveLength(2);

  const report = await post(`/entries/${ARTICLE}/live-check`, { documentId });
  expect(report.json()).toMatchObject({ videos: 2, checked: 2 });
  expect(asked('/articles')).toHaveLength(1);
  expect(await codes()).toEqual(['live-page-no-video']);
});

test('scheduled checks take the newest first, go on after a restart, and come back to a fault', async () => {
  for (const name of ['oldest', 'middle', 'newest']) await publish(name);
  const { documentId: withdrawn } = await publish('withdrawn');
  await table('checks').insert({
    name: 'gone',
    uid: VIDEO_UID,
    document_id: withdrawn,
    checksum: 0,
    due_at: 0,
    failures: 0,
    is_requested: 0,
  });
  await app.videos.unpublish({ documentId: withdrawn });
  await app.sitemap.sync();
  web.routes.set('/videos/newest', noindex('newest')).set('/videos/middle', () => undefined);
  await turnOn({ liveChecks: true });
  await soon(() => expect(asked('/videos')).toEqual(['/videos/newest', '/videos/middle']));

  await app.stop();
  web.routes.delete('/videos/middle');
  app = await boot();
  await soon(async () => expect(await table('checks').where('due_at', '<', Date.now())).toEqual([]));
  expect(asked('/videos').slice(2)).toEqual(['/videos/middle', '/videos/oldest']);
  expect(await codes()).toEqual(['live-page-noindex']);
  expect((await app.sitemap.status()).warnings).toContainEqual(
    expect.objectContaining({ code: 'sitemap-unreachable' }),
  );

  const unchecked = async () => (await app.sitemap.videos({ where: { drop: 'not-checked' } })).results.length;
  expect(await unchecked()).toBe(0);
  await turnOn({ liveChecks: false });
  expect(await codes()).toEqual([]);
  expect(await unchecked(), 'with its faults hidden, the schedule vouches for no page').toBe(3);
  await turnOn({ liveChecks: true });
  expect(await codes()).toEqual(['live-page-noindex']);

  web.routes.clear();
  await table('checks').whereNotNull('uid').where('failures', '>', 0).update({ due_at: Date.now() });
  await soon(async () => expect(await codes()).toEqual([]));
  expect(asked('/videos').slice(4)).toEqual(['/videos/newest']);
});

test('a switch that version 0.1.0 stored without a URL gets that of the next server to start', async () => {
  const place = { type: 'plugin', name: 'video-sitemap', key: 'settings' };
  await app.strapi.store.set({
    ...place,
    value: { format: 1, settings: { siteUrl: web.url, indexNow: true } },
  });
  await app.stop();
  app = await boot();
  await soon(async () =>
    expect((await app.strapi.store.get(place)).turnedOnAt).toEqual({ indexNow: web.url }),
  );
});

test('a copy of the site calls nobody until it is resumed, and then through Strapi’s proxy', async () => {
  const switches = { indexNow: true, liveChecks: true, providerLookups: true };
  const proxy = await startLoopbackProxy(web);
  onTestFinished(proxy.stop);
  await turnOn(switches);
  await app.stop();
  app = await boot({ url: 'https://staging.example.com', proxy: { fetch: proxy.url } });
  web.reset();
  web.routes.set('/indexnow', status(200));
  const paused = async () =>
    (await app.sitemap.status()).warnings
      .filter(({ code }) => code === 'switch-paused')
      .map(({ values }) => values);

  await turnOn({ ...switches, sitemapUrl: web.url });
  await publish('copied');
  await publish('hosted', hosted(1));
  await app.sitemap.sync();
  expect(await table('announcements').update({ due_at: 0 })).toBe(1);
  // Each job looks for work a second after a build.
  await sleep(2_200);
  expect(web.requests).toEqual([]);
  expect(await paused()).toEqual(
    Object.keys(switches).map((setting) => ({
      setting,
      turnedOnAt: web.url,
      url: 'https://staging.example.com',
    })),
  );

  for (const setting of Object.keys(switches)) await post('/resume', { setting });
  expect(await paused()).toEqual([]);
  await soon(() =>
    expect(['/indexnow', '/videos/copied', '/oembed'].filter((path) => asked(path).length === 0)).toEqual([]),
  );
  expect(proxy.tunnels.length).toBeGreaterThanOrEqual(web.requests.length);
});
