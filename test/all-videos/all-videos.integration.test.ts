import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { adminHeaders, createAdmin } from '../support/accounts.mjs';
import { request } from '../support/http.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { createUserWith, pluginPermission, videoPermission } from '../support/roles.mjs';
import { seedVideos, tablesOf } from '../support/seed.mjs';
import { answer, startSmallSite } from '../support/small-site.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { addLocale, pageOf, publishVideo, SITE_URL, videoNamed } from '../support/videos.mjs';

const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString();
const onYouTube = { contentUrl: null, playerUrl: 'https://www.youtube.com/embed/abcdefghijk' };

/** In the order in which they are published. */
const VIDEOS = {
  sound: { title: 'Sound', expirationDate: inDays(90) },
  long: { title: 'Long', duration: 30_000, expirationDate: inDays(10) },
  rated: { title: 'Rated', duration: 30_000, rating: 9, ...onYouTube },
  sum: { title: '=1+1', thumbnailUrl: null, description: 'Shared words.' },
  underscore: { title: 'a_b\\c', excludeFromSitemap: true, description: 'SHARED WORDS.' },
  percent: {
    title: '100% Été',
    description: null,
    contentUrl: null,
    playerUrl: 'https://youtu.be/abcdefghijk?t=5',
  },
  expired: { title: 'sound', expirationDate: inDays(-1), thumbnailUrl: 'https://cdn.example.com/long.jpg' },
  french: { title: 'Bonjour', thumbnailUrl: 'secret words', locale: 'fr', expirationDate: inDays(5) },
};
const ALL = Object.keys(VIDEOS).toReversed();

let app: any;
let web: any;
let admin: Call;
const ids: Record<string, string> = {};

type Call = (path: string) => ReturnType<typeof request>;

async function callerAs(login?: object): Promise<Call> {
  const headers = await adminHeaders(app, login);
  return (path) => request(app.origin, `/video-sitemap${path}`, { headers });
}
const status = pluginPermission('read-status');
const reading = async (name: string, options: object) =>
  callerAs(await createUserWith(app, name, [status, videoPermission(app, 'read', options)]));
const namesOf = ({ results }: any) =>
  results.map(({ documentId }: any) => Object.keys(ids).find((name) => ids[name] === documentId));
const csvOf = async (call: Call, query = '') =>
  parse((await call(`/export/found?${query}`)).text(), { bom: true, columns: true }) as Record<
    string,
    string
  >[];

async function found(where: object, sort?: string) {
  const answer = await app.sitemap.videos({ where, sort });
  expect(answer.pagination.total).toBe(answer.results.length);
  return namesOf(answer);
}

async function seen(call: Call, query = '') {
  const answer = (await call(`/videos?${query}`)).json();
  expect(answer.pagination.total).toBe(answer.results.length);
  expect((await csvOf(call, query)).map((row) => row.documentId)).toEqual(
    answer.results.map(({ documentId }: any) => documentId),
  );
  return namesOf(answer);
}

beforeAll(async () => {
  web = await startSmallSite();
  app = await startStrapi({ config: { allowHosts: [new URL(web.url).host] } });
  await createAdmin(app);
  admin = await callerAs();
  await addLocale(app, 'fr');
  await app.settings.update({ siteUrl: SITE_URL, locales: { fr: { siteUrl: 'https://www.example.fr' } } });
  for (const [name, values] of Object.entries(VIDEOS))
    ids[name] = (await publishVideo(app, name, values)).documentId;
  await app.videos.create({ data: videoNamed('draft') });
  await app.sitemap.sync();
});
afterAll(() => Promise.all([app.stop(), web.stop()]));

describe('the service', () => {
  test('gives every published video, the last one first, a page at a time', async () => {
    expect(await found({})).toEqual(ALL);
    expect(await app.sitemap.videos({ page: 6, pageSize: 1 })).toEqual({
      results: [
        {
          uid: VIDEO_UID,
          documentId: ids.rated,
          locale: 'en',
          item: null,
          title: 'Rated',
          page: pageOf('rated'),
          state: 'listed',
          codes: ['duration-range', 'rating-range'],
          provider: 'youtube',
          thumbnailUrl: 'https://cdn.example.com/rated.jpg',
          expirationDate: null,
        },
      ],
      pagination: { page: 6, pageSize: 1, pageCount: 8, total: 8 },
    });
  });

  test.each([
    [{ state: 'listed' }, ['rated', 'long', 'sound']],
    [{ state: 'left-out', locale: 'en' }, ['expired', 'percent', 'underscore', 'sum']],
    [{ code: 'duration-range' }, ['rated', 'long']],
    [{ code: 'duration-range', provider: 'none' }, ['long']],
    [{ code: 'page-full' }, []],
    [{ severity: 'info' }, ['expired', 'underscore']],
    [{ hasFindings: false }, ['sound']],
    [{ uid: VIDEO_UID, locale: 'fr' }, ['french']],
    [{ uid: 'api::other.other' }, []],
    [{ documentIds: [] }, []],
    [{ host: 'WWW.Example.fr' }, ['french']],
    [{ host: 'www.example' }, []],
    [{ provider: 'YouTube' }, ['percent', 'rated']],
    [{ provider: 'vimeo' }, []],
    [{ expiresBefore: '2999-01-01' }, ['french', 'expired', 'long', 'sound']],
    [{ expiresWithin: 30 }, ['french', 'long']],
    [{ search: '%' }, ['percent']],
    [{ search: '_' }, ['underscore']],
    [{ search: '\\' }, ['underscore']],
    [{ search: '!' }, []],
    [{ search: ' eTÉ ' }, ['percent']],
    [{ search: "' or 1=1 --" }, []],
    [{ search: 'videos' }, []],
    [{ search: pageOf('sum') }, ['sum']],
    [{ search: '/videos/under' }, ['underscore']],
    [{ search: 'shared WORDS' }, ['underscore', 'sum']],
    [{ hasFileNameTitle: false }, ALL],
    [{ repeated: 'title' }, ['expired', 'sound']],
    [{ repeated: 'title', state: 'listed' }, ['sound']],
    [{ repeated: 'description' }, ['underscore', 'sum']],
    [{ repeated: 'thumbnail' }, ['expired', 'long']],
    [{ repeated: 'video' }, ['percent', 'rated']],
  ])('%j finds %j', async (where, expected) => {
    expect(await found(where)).toEqual(expected);
  });

  test('finds documents by their ids', async () => {
    expect(await found({ documentIds: [ids.sum, ids.french, 'unknown'] })).toEqual(['french', 'sum']);
    expect(await found({ search: ids.long })).toEqual(['long']);
    const [first, second, third] = (await app.sitemap.videos()).results;
    expect(await found({ videos: [first, { ...second, locale: 'fr' }, third] })).toEqual([
      'french',
      'percent',
    ]);
    expect(await found({ videos: [] })).toEqual([]);
  });

  test('pages through what no counter tells', async () => {
    const answer = await app.sitemap.videos({ where: { host: 'www.example.com' }, page: 2, pageSize: 3 });
    expect([namesOf(answer), answer.pagination.total]).toEqual([['sum', 'rated', 'long'], 7]);
  });

  test('takes a date as text or as a Date', async () => {
    expect(await found({ expiresBefore: inDays(30) })).toEqual(['french', 'expired', 'long']);
    expect(await found({ expiresBefore: new Date() })).toEqual(['expired']);
  });

  test('sorts, with empty values last', async () => {
    expect(await found({ state: 'listed' }, 'title')).toEqual(['long', 'rated', 'sound']);
    expect(await found({ state: 'listed' }, 'page:desc')).toEqual(['sound', 'rated', 'long']);
    expect(await found({ state: 'listed' }, 'expirationDate:ASC')).toEqual(['long', 'sound', 'rated']);
    expect(await found({ state: 'listed' }, 'expirationDate:DESC')).toEqual(['sound', 'long', 'rated']);
    expect(await found({}, 'state')).toEqual([
      'sum',
      'percent',
      'french',
      'underscore',
      'expired',
      'long',
      'rated',
      'sound',
    ]);
  });

  test.each([
    [{ where: { sate: 'listed' } }, 'sate'],
    [{ state: 'listed' }, 'state'],
    [{ where: null }, 'where'],
    [{ where: [] }, 'where'],
    [{ where: { state: 'published' } }, 'state'],
    [{ where: { code: 'title' } }, 'code'],
    [{ where: { locale: null } }, 'locale'],
    [{ where: { locale: '' } }, 'locale'],
    [{ where: { uid: { $ne: 'x' } } }, 'uid'],
    [{ where: { documentIds: [1] } }, 'documentIds'],
    [{ where: { search: 'a\0' } }, 'search'],
    [{ where: { host: 'https://www.example.com/' } }, 'host'],
    [{ where: { provider: 'youtub' } }, 'provider'],
    [{ where: { expiresBefore: '01/02/2030' } }, 'expiresBefore'],
    [{ where: { expiresBefore: new Date(NaN) } }, 'expiresBefore'],
    [{ where: { expiresWithin: 0 } }, 'expiresWithin'],
    [{ where: { repeated: true } }, 'repeated'],
    [{ sort: 'xml' }, 'sort'],
    [{ page: 0 }, 'page'],
  ])('%j is refused, naming %s', async (query, key) => {
    await expect(app.sitemap.videos(query)).rejects.toMatchObject({
      name: 'ValidationError',
      message: expect.stringContaining(key),
    });
  });

  test('a translation repeats nothing, until another video shares its thumbnail', async () => {
    onTestFinished(async () => {
      await app.videos.delete({ documentId: ids.sound, locale: 'fr' });
      await app.videos.delete({ documentId: ids.copy });
      await app.sitemap.sync();
    });
    await app.videos.update({
      documentId: ids.sound,
      locale: 'fr',
      data: videoNamed('sound', { expirationDate: VIDEOS.sound.expirationDate }),
      status: 'published',
    });
    await app.sitemap.sync();
    expect(await found({ repeated: 'thumbnail' })).toEqual(['expired', 'long']);

    ids.copy = (
      await publishVideo(app, 'copy', { thumbnailUrl: 'https://cdn.example.com/sound.jpg' })
    ).documentId;
    await app.sitemap.sync();
    const { results } = await app.sitemap.videos({ where: { repeated: 'thumbnail' } });
    expect(namesOf({ results })).toEqual(['copy', 'sound', 'sound', 'expired', 'long']);
    expect(results.map(({ group }: any) => group.size)).toEqual([3, 3, 3, 2, 2]);
    expect(new Set(results.map(({ group }: any) => group.key)).size).toBe(2);
  });
});

describe('the panel', () => {
  test.each([
    ['/videos?sate=listed', 'sate'],
    ['/videos?pageSize=101', 'pageSize'],
    ['/videos?severity[$ne]=error', 'severity'],
    ['/export/found?code=x', 'code'],
    [`/export/found?search=${'a'.repeat(2048)}`, 'search'],
  ])('%s is refused, naming %s', async (path, key) => {
    const response = await admin(path);
    expect([response.status, response.json().error.message]).toEqual([400, expect.stringContaining(key)]);
  });

  test('takes every filter as text', async () => {
    expect(
      await seen(admin, `documentIds=${ids.long},${ids.sound}&hasFindings=true&expiresWithin=30`),
    ).toEqual(['long']);
    expect(await seen(admin, 'repeated=title&sort=state:DESC')).toEqual(['sound', 'expired']);
  });

  test('exports in the user’s language, and a formula stays text', async () => {
    expect(await csvOf(admin, 'repeated=description&code=thumbnail-missing&language=fr')).toMatchObject([
      {
        title: "'=1+1",
        sitemapPage: pageOf('sum'),
        sitemapState: 'Écartée',
        sitemapIssues: expect.stringContaining('La vidéo n’a pas de miniature'),
        sitemapSharedValue: 'Shared words.',
      },
    ]);
  });

  test('shows nothing without the right to read videos, or their titles', async () => {
    for (const call of [
      await callerAs(await createUserWith(app, 'no-type', [status])),
      await reading('no-title', { fields: ['slug'] }),
    ]) {
      expect(await seen(call)).toEqual([]);
      expect((await call('/videos/choices')).json()).toMatchObject({
        codes: {},
        sources: [],
        hasHiddenFindings: true,
        isLimited: true,
      });
    }
  });

  test('shows a role only its locales', async () => {
    const call = await reading('french', { locales: ['fr'] });
    expect(await seen(call)).toEqual(['french']);
    expect(await seen(call, 'search=o')).toEqual(['french']);
    const { codes, locales } = (await call('/videos/choices')).json();
    expect([codes, locales]).toEqual([{ 'thumbnail-invalid': 1 }, ['fr']]);
    expect((await call('/videos/choices')).json().providers).toEqual([]);
  });

  test('neither shows, nor filters or sorts by, a field that the role may not read', async () => {
    const call = await reading('titles', { fields: ['title'] });
    for (const path of ['/videos', '/export/found']) {
      expect((await call(path)).text()).toContain('thumbnail-invalid');
      expect((await call(path)).text()).not.toMatch(/secret|example\.|youtube|\d-\d\d-\d/i);
    }
    for (const query of [
      'provider=youtube',
      'provider=none',
      'host=www.example.fr',
      'search=/videos/',
      'search=shared',
      'expiresWithin=30',
      'repeated=description',
    ])
      expect(await seen(call, query), query).toEqual([]);
    expect(await seen(call, 'sort=expirationDate')).toEqual(await seen(call));
    expect(await seen(call, 'repeated=title')).toHaveLength(2);
    expect((await call('/videos/quality')).json().repeated).toEqual({
      title: 2,
      description: 0,
      thumbnail: 0,
    });
    expect((await call('/videos/choices')).json().isLimited).toBe(true);
    expect((await admin('/videos/choices')).json().isLimited).toBe(false);
  });

  test('shows an author their own videos, and no group with those of others', async () => {
    const own = videoPermission(app, 'read', { conditions: ['admin::is-creator'], locales: ['en'] });
    const user = await createUserWith(app, 'owner', [status, own]);
    ids.mine = (
      await publishVideo(app, 'mine', { title: 'Long', thumbnailUrl: null, createdBy: user.id })
    ).documentId;
    await app.sitemap.sync();

    const call = await callerAs(user);
    expect(await seen(call)).toEqual(['mine']);
    expect(await seen(call, 'state=listed')).toEqual([]);
    expect(await seen(call, 'repeated=title')).toEqual([]);
    expect((await call('/videos/quality')).json().repeated.title).toBe(0);
    const { codes, hasHiddenFindings } = (await call('/videos/choices')).json();
    expect([codes, hasHiddenFindings]).toEqual([{ 'thumbnail-missing': 1 }, true]);
    await app.videos.delete({ documentId: ids.mine });
    await app.sitemap.sync();
  });
});

test('the counts of quality equal their lists and follow a fix, and a search finds any part of a page’s path', async () => {
  const quality = async () => (await admin('/videos/quality')).json();
  ids.camera = (await publishVideo(app, 'camera', { title: 'IMG_4821', pageUrl: '/vidéos/été' })).documentId;
  ids.guide = (await publishVideo(app, 'getting-started', { title: 'SOUND', description: 'A' })).documentId;
  onTestFinished(async () => {
    for (const name of ['camera', 'guide']) await app.videos.delete({ documentId: ids[name] });
    await app.sitemap.sync();
  });
  await app.sitemap.sync();
  expect(await quality()).toEqual({
    repeated: { title: 3, description: 2, thumbnail: 2 },
    fileNameTitles: 1,
  });
  expect(await seen(admin, 'repeated=title')).toEqual(['guide', 'expired', 'sound']);
  expect(await seen(admin, 'hasFileNameTitle=true')).toEqual(['camera']);
  expect(await found({ search: 'getting-started' })).toEqual(['guide']);
  for (const search of ['/vidéos/été', '/Vidéos/Été', `${SITE_URL}/vid%C3%A9os/`])
    expect(await found({ search }), search).toEqual(['camera']);

  await app.videos.update({ documentId: ids.camera, data: { title: 'Summer' }, status: 'published' });
  await app.sitemap.sync();
  expect(await quality()).toMatchObject({ fileNameTitles: 0 });
  expect(await seen(admin, 'hasFileNameTitle=true')).toEqual([]);
});

describe('a thumbnail on another host', () => {
  const ask = (url: string, call = admin) => call(`/thumbnail?url=${encodeURIComponent(url)}`);

  test('is fetched once, with the type that its bytes tell', async () => {
    const bytes = Buffer.from(await (await fetch(`${web.url}/a.jpg`)).arrayBuffer());
    web.reset();
    web.routes.set('/untyped', answer(bytes, { 'content-type': 'text/html' }));
    const editor = await callerAs(await createUserWith(app, 'viewer', [videoPermission(app, 'read')]));
    for (const call of [admin, editor])
      expect((await ask(`${web.url}/untyped`, call)).json()).toEqual({
        src: `data:image/jpeg;base64,${bytes.toString('base64')}`,
      });
    expect(web.requests).toHaveLength(1);

    web.routes.set('/large', answer(Buffer.concat([bytes, Buffer.alloc(5 * 2 ** 20)])));
    web.routes.set('/gone', answer(bytes, {}, 404));
    web.routes.set('/page', answer('<p>Staff only</p>', { 'content-type': 'image/png' }));
    for (const path of ['/large', '/gone', '/page'])
      expect((await ask(web.url + path)).json(), path).toEqual({ src: null });
  });

  test('is not fetched from a private host that is not allowed, or for a role that sees no video', async () => {
    const other = await startSmallSite();
    onTestFinished(() => other.stop());
    web.reset();
    expect((await ask(`${other.url}/a.jpg`)).json()).toEqual({ src: null });
    const outsider = await callerAs(await createUserWith(app, 'outsider', [status]));
    expect((await ask(`${web.url}/b.jpg`, outsider)).status).toBe(403);
    expect((await ask('a.jpg')).status).toBe(400);
    expect([...other.requests, ...web.requests]).toEqual([]);
  });
});

describe('muting', () => {
  test('hides a warning from every count and list without a build, unless it is asked for', async () => {
    onTestFinished(() => app.settings.update({ mutedFindings: [] }));
    const { builtAt, ...before } = await app.sitemap.status();
    expect(before).toMatchObject({ listed: 3, warned: 2, muted: 0 });
    await app.settings.update({ mutedFindings: ['duration-range'] });
    await app.sitemap.sync();

    expect(await app.sitemap.status()).toMatchObject({ listed: 3, warned: 1, muted: 2, builtAt });
    for (const query of [{ severity: 'warning' }, { documentId: ids.rated }])
      expect(await app.sitemap.findings(query)).toMatchObject({
        results: [{ code: 'rating-range' }],
        pagination: { total: 1 },
      });
    expect((await app.sitemap.findings({ code: 'duration-range' })).results).toHaveLength(2);
    expect(await found({ severity: 'warning' })).toEqual(['rated']);
    expect(await found({ hasFindings: false, host: 'www.example.com' })).toHaveLength(2);
    const codesOf = async (where: object) =>
      (await app.sitemap.videos({ where: { search: 'Long', ...where } })).results[0].codes;
    expect([await codesOf({}), await codesOf({ code: 'duration-range' })]).toEqual([[], ['duration-range']]);

    const headers = await adminHeaders(app);
    const post = async (path: string, json: object) =>
      (
        await request(app.origin, `/video-sitemap/entries/${VIDEO_UID}/${path}`, {
          method: 'POST',
          headers,
          json,
        })
      ).json();
    expect(await post('listings', { documentIds: [ids.long] })).toMatchObject([
      { state: 'listed', findings: [] },
    ]);
    expect((await post('inspection', { documentId: ids.long, values: {} })).videos).toMatchObject([
      { findings: [] },
    ]);
  });

  test.each([['thumbnail-missing'], ['scheduled'], ['unknown'], 'title-long'].map((value) => [value]))(
    '%j cannot be muted',
    async (mutedFindings) => {
      await expect(app.settings.update({ mutedFindings })).rejects.toThrow(
        /mutedFindings.*must list codes of warnings/,
      );
    },
  );
});

test('many matches come once each, by pages and in an export of any order', async () => {
  await seedVideos(tablesOf(app), 1100, { overrides: (number: number) => ({ title: `Same ${number % 3}` }) });
  await app.sitemap.rebuild();
  const pages = await Promise.all(
    [1, 2, 3].map((page) => app.sitemap.videos({ where: { search: 'same' }, page, pageSize: 400 })),
  );
  expect(pages.map(({ pagination }) => pagination.total)).toEqual([1100, 1100, 1100]);
  expect(new Set(pages.flatMap(({ results }) => results.map(({ documentId }: any) => documentId))).size).toBe(
    1100,
  );
  for (const query of ['search=same', 'search=same&sort=title:desc', 'search=same&repeated=title']) {
    const documentIds = (await csvOf(admin, query)).map((row) => row.documentId);
    expect([documentIds.length, new Set(documentIds).size], query).toEqual([1100, 1100]);
  }
});
