import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../server/src/contracts/settings';
import { adminHeaders, createAdmin } from '../support/accounts.mjs';
import { request } from '../support/http.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { replaceFile, uploadFile } from '../support/media.mjs';
import { createUserWith, videoPermission } from '../support/roles.mjs';
import { findingCodes, soon } from '../support/shared-strapi';
import { answer, startSmallSite, status } from '../support/small-site.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { deleteAllVideos, publishVideo } from '../support/videos.mjs';

// Every provider's endpoint is on `web`.
const web = await startSmallSite();
const app = await startStrapi({
  url: web.url,
  config: { allowHosts: [web.host], oembedEndpoints: web.oembedEndpoints },
});
await createAdmin(app);
const admin = await adminHeaders(app);

afterAll(async () => {
  await app.stop();
  await web.stop();
});

const table = (name: string) => app.strapi.db.getConnection(`video_sitemap_${name}`);
const turnOn = (settings: object) => app.settings.update(settings).then(() => app.sitemap.sync());

beforeEach(async () => {
  await deleteAllVideos(app);
  await turnOn({ ...DEFAULT_SETTINGS, siteUrl: web.url });
  await table('lookups').delete();
  web.reset();
});

const publish = (name: string, overrides = {}) =>
  publishVideo(app, name, { ...web.addressesOf(name), ...overrides });
const post = (path: string, json?: object, headers = admin) =>
  request(app.origin, `/video-sitemap${path}`, { method: 'POST', headers, json });
const codes = () => app.sitemap.sync().then(() => findingCodes(app));
const asked = (start: string) => web.requests.map(({ url }) => url).filter((url) => url.startsWith(start));

async function served() {
  await app.sitemap.sync();
  const [file] = (await app.sitemap.status()).files;
  return file && request(app.origin, new URL(file.url).pathname);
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

describe('provider look-ups', () => {
  test('answer an editor’s click with the setting off, and store nothing', async () => {
    web.routes.set('/oembed/vimeo', answer(JSON.stringify(vimeo)));
    const lookUp = async (json: object) => (await post(`/entries/${VIDEO_UID}/lookup`, json)).json();
    expect(await lookUp({ contentUrl: 'https://vimeo.com/5' })).toEqual({
      state: 'found',
      provider: 'Vimeo',
      details: {
        title: 'Theirs',
        description: 'Their words.',
        duration: 62,
        thumbnailUrl: vimeo.thumbnail_url,
      },
    });
    expect(await lookUp({ playerUrl: `${web.url}/player` })).toEqual({ state: 'unsupported' });
    expect([web.requests.length, await table('lookups')]).toEqual([1, []]);
  });

  test('fill only the gaps, hold up no build, are asked once, and outlast a failing provider', async () => {
    const { documentId } = await publish('a', hosted(1));
    await app.sitemap.sync();
    expect((await app.sitemap.findings()).results).toMatchObject([
      { code: 'thumbnail-missing', message: expect.stringContaining('providerLookups') },
    ]);

    const held: any[] = [];
    web.routes.set('/oembed/vimeo', (response) => held.push(response));
    await turnOn({ providerLookups: true });
    await soon(() => expect(held).toHaveLength(1));
    await publish('b', { playerUrl: 'https://www.youtube.com/embed/aaaBBBccc11', contentUrl: null });
    await app.sitemap.sync();
    expect(await app.sitemap.status()).toMatchObject({ state: 'fresh', listed: 1, leftOut: 1 });

    held[0].end(JSON.stringify(vimeo));
    await soon(async () => expect(await codes()).toEqual([]));
    const xml = (await served()).text();
    expect(xml).toContain(`${vimeo.thumbnail_url}</video:thumbnail_loc><video:title>Video a<`);
    expect(xml).toMatch(/All about a\..*<video:duration>62</);
    expect(await app.videos.findOne({ documentId, status: 'published' })).toMatchObject({
      thumbnailUrl: null,
    });

    await publish('c', hosted(1));
    await app.sitemap.rebuild();
    expect([(await app.sitemap.status()).listed, asked('/oembed').length]).toEqual([3, 1]);

    web.routes.set('/oembed/vimeo', status(500));
    await table('lookups').update({ due_at: Date.now() });
    await app.sitemap.rebuild();
    await soon(async () => expect(await table('lookups')).toMatchObject([{ failures: 1 }]));
    await app.sitemap.rebuild();
    expect([(await app.sitemap.status()).listed, asked('/oembed').length]).toEqual([3, 2]);

    await turnOn({ providerLookups: false });
    expect(await codes()).toEqual(['thumbnail-missing', 'thumbnail-missing']);
  });

  test('end when the provider no longer has the video, and say so until it is back', async () => {
    async function renew(route, expected: string[]) {
      web.routes.set('/oembed/vimeo', route);
      await table('lookups').update({ due_at: Date.now() });
      await app.sitemap.rebuild();
      await soon(async () => {
        await table('state').update({ compare_at: 0 });
        expect((await codes()).sort()).toEqual(expected);
      });
    }
    await publish('needs-thumbnail', hosted(1));
    await publish('needs-duration', { ...hosted(1), thumbnailUrl: `${web.url}/own.jpg` });
    web.routes.set('/oembed/vimeo', answer(JSON.stringify(vimeo)));
    await turnOn({ providerLookups: true });
    await soon(async () => expect(await table('lookups')).toMatchObject([{ failures: 0 }]));

    await renew(status(404), ['live-player-unreachable', 'live-player-unreachable', 'thumbnail-missing']);
    expect(await app.sitemap.status()).toMatchObject({ listed: 1, warned: 1, leftOut: 1 });
    await renew(answer(JSON.stringify(vimeo)), []);
  });

  test('leave a provider alone for as long as it asks', async () => {
    const times: number[] = [];
    web.routes.set('/oembed/wistia', (response) =>
      (times.push(Date.now()) === 1 ? status(429, { 'retry-after': '3' }) : answer(JSON.stringify(vimeo)))(
        response,
      ),
    );
    await publish('a', { ...hosted(0), playerUrl: 'https://fast.wistia.net/embed/iframe/a1' });
    await turnOn({ providerLookups: true });
    await vi.waitFor(async () => expect(await codes()).toEqual([]), { timeout: 15_000, interval: 250 });
    expect(times[1]! - times[0]!).toBeGreaterThanOrEqual(3_000);
  });
});

describe('filled values', () => {
  const record = (video, origin, fields, state = 'filled') =>
    post('/filled-values', { video, origin, fields, state });
  const stale = async (video, next, pastedInto?) =>
    (await post('/filled-values/stale', { video, next, pastedInto })).json();

  test('are stale for another video, and not for another link to the same one', async () => {
    const video = { playerUrl: 'https://vimeo.com/71', title: 'Theirs', slug: 'theirs-2', duration: 5 };
    await record(video, 'playerUrl', ['title', 'duration']);
    const other = { playerUrl: 'https://vimeo.com/72' };
    expect((await stale({ ...video, duration: 6 }, other)).sort()).toEqual(['slug', 'title']);
    expect(await stale(video, { playerUrl: 'https://player.vimeo.com/video/71?autoplay=1' })).toEqual([]);
    expect(await stale(video, { ...video, contentUrl: 'https://a.example/a.mp4' }, 'contentUrl')).toEqual([]);
    expect(asked('/oembed')).toEqual([]);
  });

  test('that have no record are known by what the provider tells of the old link', async () => {
    web.routes.set('/oembed/vimeo', answer(JSON.stringify({ title: 'Theirs', description: 'Theirs.' })));
    const video = { playerUrl: 'https://vimeo.com/73', title: 'Theirs', description: 'Mine.' };
    expect(await stale(video, {})).toEqual(['title']);
  });

  test('get a warning when a program replaces the link, until they are changed or kept', async () => {
    const video = await publish('one', { contentUrl: null, playerUrl: 'https://vimeo.com/74', duration: 5 });
    await record(video, 'playerUrl', ['title', 'duration']);
    const update = (data) => app.videos.update({ documentId: video.documentId, data, status: 'published' });
    await update({ playerUrl: 'https://player.vimeo.com/video/74' });
    expect(await codes()).toEqual([]);

    const replaced = await update({ playerUrl: 'https://player.vimeo.com/video/75' });
    expect(await codes()).toEqual(['value-outdated']);
    expect((await served()).text()).not.toContain('video:duration');
    expect((await stale(replaced, replaced)).sort()).toEqual(['duration', 'title']);
    await update({ duration: 9 });
    await record(replaced, 'playerUrl', ['title'], 'kept');
    expect(await codes()).toEqual([]);
    expect((await served()).text()).toContain('<video:duration>9<');
  });

  test('get a warning when the clip is replaced in the Media Library', async () => {
    const [file, thumbnail] = [await uploadFile(app, 'life.webm'), await uploadFile(app, 'life.jpg')];
    const media = { contentUrl: null, thumbnailUrl: null, file: file.id, thumbnail: thumbnail.id };
    await publish('one', { ...media, duration: 4 });
    await record({ file, thumbnail }, 'file', ['thumbnail']);
    await replaceFile(app, file, 'gradient.webm');
    await app.sitemap.sync();
    expect((await app.sitemap.findings()).results).toMatchObject([
      { code: 'value-outdated', field: 'thumbnail' },
    ]);
    expect((await served()).text()).toContain('<video:duration>4<');
  });

  test('are recorded only for who may edit videos, and never as a transcript', async () => {
    const reader = await adminHeaders(
      app,
      await createUserWith(app, 'reader', [videoPermission(app, 'read')]),
    );
    for (const path of ['/filled-values', '/filled-values/stale'])
      expect((await post(path, {}, reader)).status).toBe(403);
    expect((await record({ playerUrl: 'a', transcript: 'b' }, 'playerUrl', ['transcript'])).status).toBe(400);
  });

  test('an upload that a URL overrides is reported', async () => {
    const [file, thumbnail] = [await uploadFile(app, 'life.webm'), await uploadFile(app, 'life.jpg')];
    await publish('both', { file: file.id, thumbnail: thumbnail.id });
    await publish('same', { thumbnail: thumbnail.id, thumbnailUrl: web.url + thumbnail.url });
    expect(await codes()).toEqual(['upload-overridden', 'upload-overridden']);
    expect((await served()).text()).toContain('/media/both.jpg');
  });
});
