import { afterAll, afterEach, beforeEach, describe, expect, it } from 'vitest';
import { FORMAT_VERSION } from '../../server/src/contracts/ids';
import { adminHeaders, createAdmin } from '../support/accounts.mjs';
import { request } from '../support/http.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { uploadFile } from '../support/media.mjs';
import { createUserWith, pluginPermission } from '../support/roles.mjs';
import { seedVideos, tablesOf } from '../support/seed.mjs';
import { createSite, overlay } from '../support/site.mjs';
import {
  ARTICLE,
  articleSource,
  CATEGORY,
  publishArticle,
  publishEntry,
  SOURCES_OVERLAY,
} from '../support/sources.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { addLocale, deleteAllVideos, publishVideo, SITE_URL } from '../support/videos.mjs';
import { findingCodes, syncAndCrawl } from '../support/shared-strapi';

const site = await createSite();
const options = { site, overlays: [SOURCES_OVERLAY, overlay('bucket')], privateBucket: true };
const app = await startStrapi(options);
let isRunning = true;
afterAll(async () => {
  if (isRunning) await app.stop();
  await site.remove();
});

const PLACE = { type: 'plugin', name: 'video-sitemap', key: 'settings' };
const store = app.strapi.db.query('strapi::core-store');
const storedRows = { where: { key: 'plugin_video-sitemap_settings' } };
const current = async () => (await app.settings.get()).settings;

function callerWith(headers) {
  const call = async (method, path, json?) =>
    (await request(app.origin, `/video-sitemap${path}`, { method, headers, json })).json();
  const refusals = async (json) =>
    ((await call('PUT', '/settings', json)).error?.details.errors ?? []).map(({ path, reason, value }) =>
      [path.join('.'), reason, value].join(' ').trim(),
    );
  return { call, refusals };
}

const reading = (subject, fields, locales?, conditions: string[] = []) => ({
  action: 'plugin::content-manager.explorer.read',
  subject,
  properties: { fields, ...(locales && { locales }) },
  conditions,
});

await addLocale(app, 'fr');
await createAdmin(app);
const admin = callerWith(await adminHeaders(app));
// One user whose role changes, since Strapi limits the rate of logins.
const login = await createUserWith(app, 'narrow', []);
const narrow = callerWith(await adminHeaders(app, login));
async function grant(...permissions) {
  const roles = app.strapi.service('admin::role');
  const own = ['read-status', 'read-settings', 'update-settings'].map(pluginPermission);
  await roles.assignPermissions((await roles.findOne({ name: 'narrow' })).id, [...own, ...permissions]);
}

beforeEach(async () => {
  await app.strapi.db.query(ARTICLE).deleteMany({});
  await store.deleteMany(storedRows);
  await app.settings.update({ siteUrl: SITE_URL });
});

describe('changes at the same time', () => {
  const changes = { videosPerFile: 7, hreflang: true, blockInvalid: true, pagePattern: '/v/{slug}' };
  const eachAtOnce = (update = app.settings.update) =>
    Promise.all(Object.entries(changes).map(([key, value]) => update({ [key]: value })));

  it('are all kept', async () => {
    await eachAtOnce();
    expect(await current()).toMatchObject({ ...changes, siteUrl: SITE_URL });
  });

  it('are all kept in one row when nothing is stored yet', async () => {
    await store.deleteMany(storedRows);
    await eachAtOnce();
    expect(await current()).toMatchObject(changes);
    expect(await store.count(storedRows)).toBe(1);
  });

  it('are all kept from transactions that have read before', async () => {
    await store.deleteMany(storedRows);
    await eachAtOnce((change) =>
      app.strapi.db.transaction(() => current().then(() => app.settings.update(change))),
    );
    expect(await current()).toMatchObject(changes);
  });

  it('are all kept within one transaction', async () => {
    await app.strapi.db.transaction(() => eachAtOnce());
    expect(await current()).toMatchObject(changes);
  });
});

it('tells a user whose key was changed under them', async () => {
  await app.settings.update({ videosPerFile: 10 });
  const stale = { videosPerFile: 20, hreflang: true, previous: { videosPerFile: 5000, hreflang: false } };
  expect((await admin.call('PUT', '/settings', stale)).error.details).toMatchObject({
    errors: [{ path: ['videosPerFile'], reason: 'changed' }],
    current: { videosPerFile: 10 },
  });
  expect(await current()).toMatchObject({ videosPerFile: 10, hreflang: false });
  expect(await admin.refusals({ ...stale, videosPerFile: 10 })).toEqual([]);
});

it('refuses a mistake from a user, and warns of one from code', async () => {
  const mistaken = { pagePattern: '/videos/:slug', sources: [articleSource({ pagePattern: '/a/{id}' })] };
  expect(await admin.refusals(mistaken)).toEqual([
    'pagePattern pattern-spelling /videos/{slug}',
    'sources.0.pagePattern pattern-row-id /a/{documentId}',
  ]);
  expect(await admin.call('POST', '/sources/preview', { source: mistaken.sources[0] })).toMatchObject({
    problems: [{ path: ['pagePattern'], value: '/a/{documentId}' }],
  });

  await app.settings.update(mistaken);
  expect(
    (await app.sitemap.status()).warnings.filter(({ code }) => code.startsWith('pattern')),
  ).toMatchObject([
    { code: 'pattern-spelling', message: expect.stringContaining('/videos/{slug}') },
    { code: 'pattern-row-id', values: { setting: 'sources.0.pagePattern' } },
  ]);
  expect(await admin.refusals({ ...mistaken, hreflang: true })).toEqual([]);
});

describe('a sitemapUrl that names a file of the sitemap', () => {
  const withFile = (name) => ({
    sitemapUrl: `${SITE_URL}/maps/${name}`,
    locales: { fr: { siteUrl: 'https://www.example.fr', sitemapUrl: `https://www.example.fr/${name}` } },
    sites: [{ siteUrl: 'https://shop.example.com', sitemapUrl: `https://shop.example.com/${name}` }],
  });
  async function expectFolders() {
    expect((await app.sitemap.status()).indexes.map(({ url }) => url)).toEqual([
      `${SITE_URL}/maps/video-sitemap.xml`,
      'https://www.example.fr/video-sitemap.www.example.fr.xml',
      'https://shop.example.com/video-sitemap.shop.example.com.xml',
    ]);
    expect((await current()).sitemapUrl).toBe(`${SITE_URL}/maps`);
  }

  it.each([
    'video-sitemap.xml',
    'video-sitemap.www.example.fr.xml/',
    'video-sitemap-1.xml.gz',
    'Sitemap.XML',
  ])('is taken as its folder: %s', async (name) => {
    expect(await admin.refusals(withFile(name))).toEqual([]);
    await expectFolders();
  });

  it('is taken so where an earlier release has stored it', async () => {
    const settings = { siteUrl: SITE_URL, ...withFile('video-sitemap.xml') };
    await app.strapi.store.set({ ...PLACE, value: { format: 1, settings } });
    await expectFolders();
  });
});

describe('a change that takes a sitemap offline', () => {
  const [SHOP, FRENCH] = ['https://shop.example.com', 'https://www.example.fr'];
  const [MAIN_INDEX, SHOP_INDEX, FRENCH_INDEX] = ['', '.shop.example.com', '.www.example.fr'].map(
    (host) => `${SITE_URL}/video-sitemap${host}.xml`,
  );
  const before = {
    siteUrl: SITE_URL,
    sitemapUrl: SITE_URL,
    locales: { fr: { siteUrl: FRENCH } },
    sites: [{ siteUrl: SHOP }, { siteUrl: 'https://empty.example.com' }],
    sources: [articleSource({ siteUrl: SHOP })],
  };
  async function fill(english?) {
    await app.settings.update(before);
    await publishVideo(app, 'english', english);
    await publishVideo(app, 'french', { locale: 'fr' });
    await publishArticle(app, 'product');
    await app.sitemap.sync();
  }
  const offlineAfter = async (changes) =>
    (await admin.call('PUT', '/settings', changes)).error?.details.offline;
  afterEach(() => deleteAllVideos(app));

  it('is not saved until the user has agreed', async () => {
    await fill({ pageUrl: `${SITE_URL}/own/page` });
    const asked = [
      [{ siteUrl: '' }, [MAIN_INDEX, FRENCH_INDEX, SHOP_INDEX]],
      [{ locales: {} }, [FRENCH_INDEX]],
      [{ locales: { fr: { siteUrl: 'https://fr.example.com' } } }, [FRENCH_INDEX]],
      [{ locales: { ...before.locales, en: { enabled: false } } }, [MAIN_INDEX, SHOP_INDEX]],
      [{ locales: { fr: { siteUrl: FRENCH, enabled: false } } }, [FRENCH_INDEX]],
      [{ siteUrl: 'https://new.example.com' }, [MAIN_INDEX]],
      [{ sources: [] }, [SHOP_INDEX]],
      [{ sources: [articleSource({ siteUrl: SHOP, filters: { title: 'None' } })] }, [SHOP_INDEX]],
      [{ sources: [articleSource()] }, [SHOP_INDEX]],
      [{ sources: [articleSource()], sites: [] }, [SHOP_INDEX]],
    ];
    for (const [changes, offline] of asked)
      expect(await offlineAfter(changes), JSON.stringify(changes)).toEqual(offline);
    expect(await current()).toMatchObject(before);

    expect(await offlineAfter({ siteUrl: '', mayTakeOffline: true })).toBeUndefined();
    expect((await current()).siteUrl).toBeNull();
  });

  it('is not one that leaves each sitemap a video', async () => {
    await fill();
    const harmless = [
      { sites: [{ siteUrl: SHOP }] },
      { siteUrl: 'https://new.example.com', pagePattern: '/watch/{slug}' },
    ];
    for (const changes of harmless)
      expect(await admin.call('PUT', '/settings', changes)).not.toHaveProperty('error');
    await seedVideos(tablesOf(app), 60);
    await app.settings.update({ locales: {} });
    await app.sitemap.rebuild();
    // The one French video is then the last of its host.
    await app.strapi.db.query(VIDEO_UID).deleteMany({ where: { locale: 'fr' } });
    await publishVideo(app, 'last', { locale: 'fr' });
    await app.sitemap.sync();
    expect(await offlineAfter({ locales: { en: { enabled: false } }, sources: [] })).toEqual([SHOP_INDEX]);
  });
});

describe('saving a source', () => {
  const FIELDS = ['title', 'slug', 'summary', 'video.url', 'category', 'cover'];
  const articles = reading(ARTICLE, FIELDS, ['en', 'fr']);
  const english = reading(ARTICLE, FIELDS, ['en']);
  const byCategory = { fields: { uploader: 'category.name' } };

  it('needs the right to read its type, which a super admin has', async () => {
    await grant();
    const uid = 'plugin::users-permissions.user';
    const sources = [{ uid, pagePattern: '/{username}', fields: { title: 'email' } }];
    expect(await narrow.refusals({ sources })).toContain('sources.0.uid source-unreadable User');
    expect((await current()).sources).toEqual([]);
    expect(await admin.refusals({ sources })).toEqual([]);
  });

  it.each([
    [
      'a field',
      [articles],
      { fields: { uploader: 'video.title' } },
      'fields.uploader',
      'Article › video.title (en, fr)',
    ],
    ['a text', [articles], { discover: ['body'] }, 'discover', 'Article › body (en, fr)'],
    [
      'a filter',
      [articles],
      { filters: { $or: [{ body: { $contains: 'a' } }] } },
      'filters',
      'Article › body (en, fr)',
    ],
    ['a related type', [articles], byCategory, 'fields.uploader', 'Category › name'],
    [
      'a related field',
      [articles, reading(CATEGORY, ['name'])],
      { pagePattern: '/{category.slug}' },
      'pagePattern',
      'Category › slug',
    ],
    ['a type of which it lists no locale yet', [], { filters: { locale: 'de' } }, 'uid', 'Article (en, fr)'],
    ['a locale', [english], {}, 'uid', 'Article (fr)'],
    [
      'the entries of others',
      [reading(ARTICLE, FIELDS, ['en', 'fr'], ['admin::is-creator'])],
      {},
      'uid',
      'Article (en, fr)',
    ],
  ])('needs the right to read %s', async (_, permissions, source, at, value) => {
    await grant(...permissions);
    expect(await narrow.refusals({ sources: [articleSource(source)] })).toContain(
      `sources.0.${at} source-unreadable ${value}`,
    );
  });

  it('needs no more than it reaches, and nothing for a source that stays', async () => {
    const saved = articleSource({ name: 'saved', discover: ['body'] });
    await app.settings.update({ sources: [saved] });
    await grant(english, reading(CATEGORY, ['name']));
    const own = articleSource({
      fields: { ...byCategory.fields, thumbnail: 'cover' },
      filters: { locale: 'en' },
    });
    expect(await narrow.refusals({ sources: [own, saved] })).toEqual([]);
  });

  it('needs a locale once that is turned on', async () => {
    await grant(english);
    expect(
      await narrow.refusals({ sources: [articleSource()], locales: { fr: { enabled: false } } }),
    ).toEqual([]);
    expect(await narrow.refusals({ locales: {} })).toContain('sources.0.uid source-unreadable Article (fr)');
  });
});

describe('what the panel shows a role', () => {
  const articles = reading(ARTICLE, ['title', 'slug', 'summary', 'video.url', 'category', 'cover'], ['en']);
  const inspect = (form) => narrow.call('POST', `/entries/${ARTICLE}/inspection`, form);

  it.each(['title', 'description', 'thumbnailUrl'])(
    'holds no related value in %s that it may not read',
    async (field) => {
      const source = articleSource({ fields: { thumbnailUrl: { value: 'none' }, [field]: 'category.name' } });
      await app.settings.update({ sources: [source] });
      const category = await publishEntry(app, CATEGORY, { name: 'Secret' });
      const { documentId } = await publishArticle(app, 'linked', { category: category.documentId });
      await app.sitemap.sync();
      const showing = async () =>
        [
          await inspect({ documentId, values: {} }),
          await inspect({
            values: { video: { url: 'https://a.example/v' }, category: { connect: [category] } },
          }),
          await narrow.call('POST', '/sources/preview', { source }),
          await narrow.call('GET', '/videos?hasFindings=true'),
        ].map((answer) => JSON.stringify(answer).includes('Secret'));

      await grant(articles, reading(CATEGORY, ['slug']));
      expect(await showing()).toEqual([false, false, false, false]);
      await grant(articles, reading(CATEGORY, ['name']));
      expect(await showing()).toEqual([true, true, true, field !== 'description']);
    },
  );

  it('holds the files of the entry, and others only from a Media Library that it may read', async () => {
    await app.settings.update({ sources: [articleSource({ fields: { description: 'cover.name' } })] });
    const [own, other] = [await uploadFile(app, 'life.jpg'), await uploadFile(app, 'gradient.jpg')];
    const { documentId } = await publishArticle(app, 'covered', { cover: own.id });
    const shown = async ({ id }) =>
      (await inspect({ documentId, values: { cover: { id } } })).videos[0].preview.description;

    await grant(articles);
    expect([await shown(own), await shown(other)]).toEqual(['life.jpg', null]);
    await grant(articles, { action: 'plugin::upload.read', conditions: ['admin::is-creator'] });
    expect(await shown(other)).toBeNull();
    await grant(articles, { action: 'plugin::upload.read' });
    expect(await shown(other)).toBe('gradient.jpg');
  });

  it('is no preview through a filter on what it may not read', async () => {
    await grant(articles);
    const preview = (filters) =>
      narrow.call('POST', '/sources/preview', { source: articleSource({ filters }) });
    expect(await preview({ category: { name: 'Secret' } })).toMatchObject({
      problems: [{ reason: 'source-unreadable' }],
    });
    expect(await preview({ title: 'Open' })).toMatchObject({ state: 'read' });
  });
});

it('leaves out a private file that a text names by its address', async () => {
  const stored = async (name) =>
    (
      await app.strapi.db
        .query('plugin::upload.file')
        .findOne({ where: { id: (await uploadFile(app, name)).id } })
    ).url;
  const [file, poster] = [await stored('life.webm'), await stored('life.jpg')];
  const [openFile, openPoster] = ['open.webm', 'open.jpg'].map((name) => new URL(`/${name}`, file).href);
  await app.settings.update({ sources: [articleSource({ discover: ['body'] })] });
  const bodies = { file: [file, openPoster], poster: [openFile, poster], open: [openFile, openPoster] };
  for (const [name, [src, image]] of Object.entries(bodies))
    await publishArticle(app, name, { video: null, body: `<video src="${src}" poster="${image}"></video>` });
  await publishArticle(app, 'typed', { video: { url: file } });

  expect((await syncAndCrawl(app)).videos.map(({ loc }) => loc)).toEqual([`${SITE_URL}/articles/open`]);
  expect((await findingCodes(app)).filter((code) => code === 'url-expiring')).toHaveLength(3);
});

// Last, since it stops Strapi.
it('neither reads, overwrites nor starts on data of a later format', async () => {
  const value = { format: FORMAT_VERSION + 1, settings: { siteUrl: SITE_URL } };
  const refusal = `is of format ${value.format}`;
  await app.strapi.store.set({ ...PLACE, value });
  await expect(app.settings.get()).rejects.toThrow(refusal);
  await expect(app.settings.update({ hreflang: true })).rejects.toThrow(refusal);
  expect(await app.strapi.store.get(PLACE)).toEqual(value);

  await app.stop();
  isRunning = false;
  await expect(startStrapi(options)).rejects.toThrow(refusal);
});
