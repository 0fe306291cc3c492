import fs from 'node:fs/promises';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { beforeEach, describe, expect, it } from 'vitest';
import { adminHeaders, apiTokenHeaders } from '../support/accounts.mjs';
import { crawl, etagsOf } from '../support/crawler.mjs';
import { request } from '../support/http.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { uploadContent } from '../support/media.mjs';
import { createUserWith, videoPermission } from '../support/roles.mjs';
import { tablesOf } from '../support/seed.mjs';
import { beforeAnyBuild, sharedStrapi, syncAndCrawl } from '../support/shared-strapi';
import {
  ALIAS,
  ARTICLE,
  articleSource,
  CATEGORY,
  publishArticle,
  publishEntry,
  SOURCES_OVERLAY,
} from '../support/sources.mjs';
import { addLocale, nextSecond, pageOf, publishVideo, SITE_URL, videoNamed } from '../support/videos.mjs';

const app = await sharedStrapi({
  overlays: [SOURCES_OVERLAY],
  config: {
    transform: (video) =>
      video.slug === 'changed'
        ? {
            ...video,
            transcript: video.captions[0].name,
            captions: [{ url: 'https://cdn.example.com/a.vtt' }],
          }
        : video,
  },
});
const headers = await apiTokenHeaders(app, 'read-only');
await addLocale(app, 'fr');
const service = (name) => app.strapi.plugin('video-sitemap').service(name);

const ask = (route, url, more = {}) =>
  request(app.origin, `/api/video-sitemap/${route}?${new URLSearchParams({ url })}`, {
    headers: { ...headers, ...more },
  });
const objectsOn = async (url) => (await ask('structured-data', url)).json();

const english = await uploadContent(app, 'talk.vtt', 'WEBVTT\n\n00:01.000 --> 00:02.000\nHello.\n');
const french = await uploadContent(app, 'talk.fr.srt', '1\n00:00:01,000 --> 00:00:02,000\nBonjour.\n');
const NEW_FIELDS = {
  captions: [french.id, english.id],
  transcript: 'Hello, and welcome.',
  liveStart: '2026-01-01T10:00:00.000Z',
  liveEnd: '2026-01-01T11:00:00.000Z',
};
const CAPTIONS = [
  { contentUrl: app.origin + french.url, inLanguage: 'fr' },
  { contentUrl: app.origin + english.url, inLanguage: 'en' },
];

describe.each(['structured-data', 'page'])('the route %s', (route) => {
  it('is under the usual permissions, and needs one url', async () => {
    const address = `/api/video-sitemap/${route}`;
    expect((await request(app.origin, `${address}?url=/videos/one`)).status).toBe(403);
    for (const query of ['', '?url=', '?url=/a&url=/b', '?url[a]=b']) {
      const response = await request(app.origin, address + query, { headers });
      expect([response.status, response.json().error.message]).toEqual([
        400,
        expect.stringContaining('url must'),
      ]);
    }
  });
});

it('finds a page however its address is spelled, and no other', async () => {
  await publishVideo(app, 'one', { pageUrl: '/vidéo' });
  await app.sitemap.sync();
  expect((await ask('structured-data', '/vidéo')).headers['content-type']).toBe(
    'application/json; charset=utf-8',
  );
  for (const url of [
    '/vidéo',
    `${SITE_URL}/vid%C3%A9o`,
    'HTTPS://WWW.EXAMPLE.COM/vidéo#top',
    '/vidéo?t=30',
    '/vidéo/',
  ])
    expect(await objectsOn(url), url).toMatchObject([{ name: 'Video one' }]);
  for (const url of [
    '/Vidéo',
    '/vidéo?v=2',
    'https://www.example.fr/vidéo',
    'no address',
    `/${'a'.repeat(3_000)}`,
  ])
    expect(await objectsOn(url), url).toEqual([]);
});

describe('a members-only video', () => {
  const PLAYER = `${SITE_URL}/player/1`;
  const publishPaid = (name, more?) =>
    publishVideo(app, name, {
      requiresSubscription: true,
      contentUrl: 'https://cdn.example.com/secret.mp4',
      captions: [french.id],
      transcript: 'Secret words.',
      ...more,
    });
  async function publicOutput() {
    const { files } = await syncAndCrawl(app);
    const paths = [...files.map(({ url }) => new URL(url).pathname), '/video-sitemap.rss'];
    const answers = [ask('page', '/videos/paid'), ask('structured-data', '/videos/paid')];
    const all = await Promise.all([...answers, ...paths.map((one) => request(app.origin, one))]);
    return all.map((answer) => answer.text());
  }

  it('gives the public its player, and not its file, captions or transcript', async () => {
    await publishPaid('paid', { playerUrl: PLAYER });
    await publishPaid('file-only');
    for (const text of await publicOutput()) {
      expect(text).toContain(PLAYER);
      expect(text).not.toMatch(/secret|talk_fr|-captions-|file-only/i);
    }
    expect((await app.sitemap.findings({})).results).toMatchObject([{ code: 'subscription-file' }]);

    await app.settings.update({ listSubscriptionFiles: true });
    for (const text of await publicOutput()) {
      expect(text).toContain('secret.mp4');
      expect(text).not.toMatch(/Secret words|talk_fr|-captions-/);
    }
    expect((await app.sitemap.status()).listed).toBe(2);
  });

  it('gives all three with include=members, to a caller who may find its content type', async () => {
    await publishPaid('paid', { playerUrl: PLAYER });
    const route = '/api/video-sitemap/page?url=/videos/paid&include=members';
    const answer = await request(app.origin, route, { headers });
    const { videos, head } = answer.json();
    expect(videos).toMatchObject([
      { contentUrl: 'https://cdn.example.com/secret.mp4', transcript: 'Secret words.' },
    ]);
    expect((await request('', videos[0].captions[0].trackUrl)).text()).toContain('Bonjour.');
    expect(JSON.stringify(head)).not.toMatch(/secret|talk_fr/i);
    expect(answer.headers['cache-control']).toBe('private, no-cache');
    expect(await service('page').forPage('/videos/paid', { include: ['members'] })).toEqual(answer.json());

    const askWith = async (...actions) =>
      request(app.origin, route, {
        headers: await apiTokenHeaders(app, 'custom', ['plugin::video-sitemap.page.find', ...actions]),
      });
    expect((await askWith()).status).toBe(403);
    expect((await askWith(`${VIDEO_UID}.find`)).text()).toContain('Secret words.');
    expect((await request(app.origin, `${route},drafts`, { headers })).status).toBe(400);
  });
});

describe('chapters, captions, transcript and live dates', () => {
  it('follow the published version, and change no file', async () => {
    const { documentId } = await publishVideo(app, 'one', { duration: 90 });
    await publishVideo(app, 'plain');
    const before = await syncAndCrawl(app);
    const bare = await objectsOn(pageOf('one'));
    await nextSecond();
    await app.videos.update({
      documentId,
      data: { ...NEW_FIELDS, chapters: [{ name: 'Middle', start: 45 }] },
    });
    expect(await objectsOn(pageOf('one'))).toEqual(bare);

    await app.videos.publish({ documentId });
    for (const build of [app.sitemap.sync, app.sitemap.rebuild]) {
      await build();
      expect(await objectsOn(pageOf('one'))).toMatchObject([
        {
          '@id': bare[0]['@id'],
          hasPart: [{ name: 'Middle', startOffset: 45, endOffset: 90 }],
          caption: CAPTIONS,
          transcript: NEW_FIELDS.transcript,
          publication: { startDate: '2026-01-01T10:00:00+00:00', endDate: '2026-01-01T11:00:00+00:00' },
        },
      ]);
      expect((await objectsOn(pageOf('plain')))[0].caption).toBeUndefined();
      expect(etagsOf(await crawl(app.origin))).toEqual(etagsOf(before));
    }
  });

  it('come from a source, and pass through a transform', async () => {
    const fields = { captions: 'video.subtitles', transcript: 'body', liveStart: 'createdAt' };
    await app.settings.update({ sources: [articleSource({ fields })] });
    const video = { url: 'https://www.youtube.com/embed/aaaBBBccc11', subtitles: NEW_FIELDS.captions };
    await publishArticle(app, 'story', { video, body: 'Said **aloud**.' });
    await publishVideo(app, 'changed', NEW_FIELDS);
    await app.sitemap.sync();
    expect(await objectsOn('/articles/story')).toMatchObject([
      { caption: CAPTIONS, transcript: 'Said aloud.', publication: { isLiveBroadcast: true } },
    ]);
    expect(await objectsOn(pageOf('changed'))).toMatchObject([
      { caption: [{ contentUrl: 'https://cdn.example.com/a.vtt' }], transcript: 'talk.fr.srt' },
    ]);
  });

  it('go out with an export, and come back with an import', async () => {
    const csv = path.join(app.site.dir, 'videos.csv');
    const given = { ...NEW_FIELDS, transcript: 'One, two.\n\nThree.' };
    const { documentId } = await publishVideo(app, 'one', given);
    await service('importer').exportFile(csv);
    expect(await service('importer').importFile(csv)).toMatchObject({ unchanged: 1, warnings: [] });

    await app.videos.delete({ documentId });
    // A deleted video comes back only from a row without its revision.
    const [{ exportRevision }] = parse<any>(await fs.readFile(csv), { columns: true, bom: true });
    await fs.writeFile(csv, String(await fs.readFile(csv)).replace(exportRevision, ''));
    expect(await service('importer').importFile(csv)).toMatchObject({ created: 1, warnings: [] });
    const stored = () => app.videos.findFirst({ populate: ['captions'] });
    const expected = { ...given, captions: [{ id: french.id }, { id: english.id }] };
    expect(await stored()).toMatchObject(expected);

    await fs.writeFile(csv, String(await fs.readFile(csv)).replace(french.url, '/uploads/gone.srt'));
    expect((await service('importer').importFile(csv)).warnings).toMatchObject([
      { message: expect.stringContaining('gone.srt” are not in the Media Library') },
    ]);
    expect(await stored()).toMatchObject(expected);
  });

  it('stay out of the previews of a role that lacks them, which keeps the rest', async () => {
    const all = videoPermission(app, 'read').properties.fields;
    const fields = all.filter((field) => !(field in NEW_FIELDS));
    const user = await createUserWith(app, 'earlier', [videoPermission(app, 'read', { fields })]);
    const { documentId } = await publishVideo(app, 'one', NEW_FIELDS);
    const response = await request(app.origin, `/video-sitemap/entries/${VIDEO_UID}/inspection`, {
      method: 'POST',
      headers: await adminHeaders(app, user),
      json: { documentId, locale: 'en', values: {} },
    });
    const [{ xml, structuredData }] = response.json().videos;
    expect(xml).toContain('Video one');
    expect(structuredData).toContain('Video one');
    expect(structuredData).not.toMatch(/caption|transcript|publication/);
  });
});

describe('the page route', () => {
  const PLAYER = 'https://www.youtube.com/embed/aaaBBBccc11';
  const pageAt = async (url) => (await ask('page', url)).json();

  it('gives the listed values, the tracks and the head of a page in one answer', async () => {
    const title = '</script><script>alert("a & b")</script>';
    const { documentId } = await publishVideo(app, 'one', {
      ...NEW_FIELDS,
      title,
      playerUrl: 'https://youtu.be/aaaBBBccc11',
      rating: 9,
      countries: ['fra'],
      duration: 90,
      chapters: [
        { name: 'Start', start: 0 },
        { name: 'Past the end', start: 95 },
      ],
    });
    const response = await ask('page', '/videos/one?t=30');
    expect(response.text()).not.toContain('<');
    const { url, videos, head } = response.json();
    expect(response.json()).toEqual(await service('page').forPage(pageOf('one')));
    expect([url, head.canonical, head.alternates]).toEqual([pageOf('one'), pageOf('one'), []]);
    expect(head.jsonLd).toBe((await ask('structured-data', url)).text());
    expect(head.meta).toContainEqual({ property: 'og:title', content: title });
    expect(videos).toMatchObject([
      {
        ...NEW_FIELDS,
        documentId,
        title,
        playerUrl: PLAYER,
        playerUrlAt: `${PLAYER}?start={t}`,
        rating: null,
        countries: ['FR'],
        countriesRule: 'allow',
        chapters: [{ name: 'Start', start: 0 }],
        captions: [
          { format: 'srt', language: 'fr', label: 'français', trackUrl: expect.stringMatching(/\.vtt$/) },
          { format: 'vtt', language: 'en', label: 'English', url: app.origin + english.url },
        ],
      },
    ]);
  });

  it('gives visitors the whole texts, and the head the shortened ones', async () => {
    const title = 'Long '.repeat(30).trim();
    await publishVideo(app, 'one', { title, description: ' One.\r\n\r\n\r\nTwo,\nthree. ' });
    const { videos, head } = await pageAt(pageOf('one'));
    expect(videos).toMatchObject([{ title, description: 'One.\n\nTwo,\nthree.', listed: true }]);
    expect(JSON.parse(head.jsonLd)).toMatchObject([
      { name: expect.stringMatching(/…$/), description: 'One. Two, three.' },
    ]);
  });

  it('keeps the page of a video that an error leaves out, without its JSON-LD', async () => {
    await publishVideo(app, 'faulty', { description: null, thumbnailUrl: null });
    await publishVideo(app, 'silent', { contentUrl: null });
    const { videos, head } = await pageAt(pageOf('faulty'));
    expect(videos).toMatchObject([{ listed: false, description: null, thumbnailUrl: null }]);
    expect([head.jsonLd, await objectsOn(pageOf('faulty'))]).toEqual(['[]', []]);
    expect(head.meta).toContainEqual({ property: 'og:title', content: 'Video faulty' });
    expect(await service('page').forPage(pageOf('silent'))).toBeNull();
  });

  it('gives an entry’s own version: its draft, a translation that shares its page, and one without a page', async () => {
    const { documentId } = await publishVideo(app, 'one');
    const data = videoNamed('one', { title: 'Une' });
    await app.videos.update({ documentId, locale: 'fr', data, status: 'published' });
    await app.videos.update({ documentId, data: { title: 'Draft', slug: 'next' } });
    const of = (more?) => service('page').forDocument({ documentId, ...more });
    expect(await of()).toEqual(await pageAt(pageOf('one')));
    expect(await of({ locale: 'fr' })).toMatchObject({
      url: pageOf('one'),
      videos: [{ title: 'Une', listed: false }],
    });
    const draft = await of({ status: 'draft' });
    expect(draft).toMatchObject({ url: pageOf('next'), videos: [{ title: 'Draft', listed: false }] });
    expect(draft.head.meta).toContainEqual({ name: 'robots', content: 'noindex' });
    await app.videos.update({ documentId, data: { pageUrl: 'https://elsewhere.example.org/a' } });
    expect(await of({ status: 'draft' })).toMatchObject({ url: null, videos: [{ title: 'Draft' }] });
    expect([await of({ documentId: 'none', status: 'draft' }), await of({ uid: 'admin::user' })]).toEqual([
      null,
      null,
    ]);
  });

  it('takes its pages from any plain attribute of a video', async () => {
    await app.settings.update({
      pagePattern: '/{createdAt:year}/{uploader:slug?}/{publicationDate:month}-{title:slug}',
    });
    const { documentId, createdAt } = await publishVideo(app, 'one', {
      publicationDate: '2026-03-04T14:40:31Z',
    });
    const page = `${SITE_URL}/${createdAt.slice(0, 4)}/03-video-one`;
    expect((await syncAndCrawl(app)).pages).toMatchObject([{ loc: page }]);
    expect((await service('page').forDocument({ documentId, status: 'draft' })).url).toBe(page);
    await app.settings.update({ pagePattern: '/{publicationDate}/{slug}' });
    expect((await app.sitemap.status()).warnings).toContainEqual(
      expect.objectContaining({ code: 'pattern-time' }),
    );
  });

  it('keeps its ETag until a publish or a setting changes the answer', async () => {
    const { documentId } = await publishVideo(app, 'one');
    const etagNow = async () => (await ask('page', pageOf('one'))).headers.etag;
    const etag = await etagNow();
    await app.videos.update({ documentId, data: { title: 'Draft' } });
    await app.sitemap.sync();
    const again = await ask('page', pageOf('one'), { 'if-none-match': etag, 'cache-control': 'no-cache' });
    expect([again.status, again.text()]).toEqual([304, '']);

    await app.videos.publish({ documentId });
    const published = await etagNow();
    await app.settings.update({ publisher: { name: 'Knots' } });
    expect(new Set([etag, published, await etagNow()]).size).toBe(3);
  });

  it('has the alternates that the next build gives the sitemap, with x-default', async () => {
    await app.settings.update({ hreflang: true, hreflangDefault: 'en' });
    const { documentId } = await publishVideo(app, 'one');
    await app.sitemap.sync();
    const translate = (name) => () =>
      app.videos.update({ documentId, locale: 'fr', data: videoNamed(name), status: 'published' });
    const linksNow = async () =>
      Object.fromEntries(
        (await pageAt(pageOf('one'))).head.alternates.map(({ hreflang, href }) => [hreflang, href]),
      );
    const links = (name) => ({ en: pageOf('one'), fr: pageOf(name), 'x-default': pageOf('one') });

    for (const [change, expected] of [
      [translate('un'), links('un')],
      [translate('autre'), links('autre')],
      [() => app.videos.unpublish({ documentId, locale: 'fr' }), {}],
    ] as const) {
      expect(await beforeAnyBuild(app, () => change().then(linksNow))).toEqual(expected);
      const { pages } = await syncAndCrawl(app);
      for (const { alternates = {} } of pages) expect(alternates).toEqual(expected);
      expect(await linksNow()).toEqual(expected);
    }
  });

  it('knows the pages of a further site, which has its own index, feed and announcements', async () => {
    const shop = 'https://shop.example.org';
    await app.settings.update({
      sites: [{ siteUrl: shop, sitemapUrl: shop }],
      sources: [articleSource({ siteUrl: shop })],
      indexNow: true,
    });
    await app.sitemap.sync();
    await publishVideo(app, 'main');
    await publishVideo(app, 'own', { pageUrl: `${shop}/own` });
    await publishArticle(app, 'sold', { video: { url: PLAYER } });

    expect((await syncAndCrawl(app)).pages.map(({ loc }) => loc)).toEqual([pageOf('main')]);
    const { files, pages } = await crawl(app.origin, '/video-sitemap.shop.example.org.xml');
    const expected = [`${shop}/own`, `${shop}/articles/sold`];
    expect(pages.map(({ loc }) => loc)).toEqual(expect.arrayContaining(expected));
    expect(files[0].url.startsWith(`${shop}/`)).toBe(true);
    expect((await pageAt(expected[1])).videos).toMatchObject([{ title: 'sold', playerUrl: PLAYER }]);
    expect((await request(app.origin, '/video-sitemap.shop.example.org.rss')).text()).toContain(
      `<link>${shop}</link>`,
    );
    expect((await app.sitemap.status()).indexes[1].url).toBe(`${shop}/video-sitemap.shop.example.org.xml`);
    expect(
      await tablesOf(app)('video_sitemap_announcements').where({ host: 'shop.example.org' }),
    ).toHaveLength(2);
  });
});

describe('moved and gone pages', () => {
  beforeEach(() => tablesOf(app)('video_sitemap_videos_redirects').delete());
  const get = (route) => request(app.origin, `/api/video-sitemap/${route}`, { headers });
  const pathOf = (url) => url.replace(SITE_URL, '').replace('/videos/', '');
  const redirects = async () =>
    (await get('redirects'))
      .json()
      .data.map(({ from, to }) => `${pathOf(from)} ${pathOf(to)}`)
      .sort();
  const republish = ({ documentId }, data) => app.videos.update({ documentId, data, status: 'published' });

  async function fateOf(name) {
    const response = await ask('page', name.includes('/') ? name : pageOf(name));
    const { reason = 'there', movedTo } = response.json().error?.details ?? {};
    return movedTo ? `→ ${pathOf(movedTo)}` : reason;
  }

  /** The answers must be right at once, and stay so after the build. */
  async function expectAfter(change, expected) {
    const fates = async () =>
      Object.fromEntries(
        await Promise.all(Object.keys(expected).map(async (name) => [name, await fateOf(name)])),
      );
    expect(await beforeAnyBuild(app, () => change().then(fates))).toEqual(expected);
    await app.sitemap.sync();
    expect(await fates()).toEqual(expected);
  }

  it('follow a video through renames, withdrawals and the reuse of a URL', async () => {
    const video = await publishVideo(app, 'a');
    const { documentId } = video;
    await app.sitemap.sync();
    await expectAfter(() => republish(video, { slug: 'b' }), { a: '→ b', b: 'there', c: 'unknown' });
    await expectAfter(() => republish(video, { slug: 'c' }), { a: '→ c', b: '→ c', '/videos/a/?t=5': '→ c' });
    await app.sitemap.rebuild({ repack: true });
    expect(await redirects()).toEqual(['a c', 'b c']);

    await expectAfter(() => app.videos.unpublish({ documentId }), { a: 'gone', c: 'gone' });
    expect(await redirects()).toEqual([]);
    expect((await get(`page?documentId=${documentId}`)).json().error.details).toEqual({ reason: 'gone' });
    await expectAfter(() => app.videos.update({ documentId, data: { slug: 'd' } }), {
      c: 'gone',
      d: 'unknown',
    });
    await expectAfter(() => republish(video, { publicationDate: '2999-01-01' }), { d: 'unknown' });
    expect([await fateOf('c'), await redirects()]).toEqual(['unknown', []]);
    await expectAfter(() => republish(video, { publicationDate: '2020-01-01' }), { a: '→ d', c: '→ d' });

    await expectAfter(() => republish(video, { slug: 'a' }), { a: 'there', b: '→ a', d: '→ a' });
    await expectAfter(() => publishVideo(app, 'b'), { b: 'there' });
    expect(await redirects()).toEqual(['c a', 'd a']);
    await expectAfter(() => republish(video, { excludeFromSitemap: true }), { a: 'unknown' });
    await expectAfter(() => republish(video, { expirationDate: '2021-01-01' }), { a: 'gone', c: 'gone' });
    await expectAfter(() => app.videos.delete({ documentId }), { a: 'gone', b: 'there' });
  });

  it('follow the pattern, and not the site’s URL', async () => {
    await publishVideo(app, 'a');
    await app.sitemap.sync();
    await app.settings.update({ pagePattern: '/watch/{slug}' });
    await app.sitemap.sync();
    expect([await fateOf('a'), await redirects()]).toEqual(['→ /watch/a', ['a /watch/a']]);

    const staging = 'https://staging.example.org/site';
    await app.settings.update({ siteUrl: staging });
    await app.sitemap.sync();
    expect(await service('page').redirects()).toEqual({
      data: [{ from: `${staging}/videos/a`, to: `${staging}/watch/a` }],
      meta: { pagination: { page: 1, pageSize: 25, pageCount: 1, total: 1 } },
    });
  });

  it('follow a parent and an alias', async () => {
    const documents = (uid) => app.strapi.documents(uid);
    await app.settings.update({
      sources: [articleSource({ pagePattern: '/{category.slug?}/{url_alias.url_path}' })],
    });
    const category = await publishEntry(app, CATEGORY, { name: 'News', slug: 'news' });
    const alias = await publishEntry(app, ALIAS, { url_path: '/first' });
    const links = { category: category.documentId, url_alias: [alias.documentId] };
    const { documentId } = await publishArticle(app, 'nested', links);
    await app.sitemap.sync();
    const change = (uid, one, data) => () =>
      documents(uid).update({ documentId: one.documentId, data, status: 'published' });
    await expectAfter(change(CATEGORY, category, { slug: 'world' }), { '/news/first': '→ /world/first' });
    await expectAfter(change(ALIAS, alias, { url_path: '/second' }), { '/news/first': '→ /world/second' });
    await expectAfter(() => documents(CATEGORY).delete({ documentId: category.documentId }), {
      '/world/first': '→ /second',
    });
    await documents(ARTICLE).delete({ documentId });
  });
});
