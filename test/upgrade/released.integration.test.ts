// What users' code and data depend on. Add to these lists; never change or remove what they hold.
import fs from 'node:fs/promises';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import knex from 'knex';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { VIDEO_LAYOUT } from '../../server/src/features/video-type/form-layout';
import manifest from '../../package.json';
import { SEVERITY_OF } from '../../server/src/contracts/findings';
import { FORMAT_VERSION } from '../../server/src/contracts/ids';
import { DEFAULT_SETTINGS } from '../../server/src/contracts/settings';
import { parseConfig } from '../support/settings-schema';
import { restore } from '../support/backup.mjs';
import { request } from '../support/http.mjs';
import { startLoopbackServer } from '../support/loopback-server.mjs';
import { tablesOf } from '../support/seed.mjs';
import { createSite } from '../support/site.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { pageOf, publishVideo } from '../support/videos.mjs';
import { BOOT, DUMPS_DIR, readSite, storedSitemapsOf } from './site.mjs';

const FORMATS = Array.from({ length: FORMAT_VERSION }, (_, n) => n + 1);

const words = (text) => text.trim().split(/\s+/);
/** From `{ value: 'name name' }` to `{ name: value }`. */
const byName = (groups) =>
  Object.fromEntries(
    Object.entries(groups).flatMap(([value, names]) => words(names).map((name) => [name, value])),
  );

const PER_LOCALE = byName({
  string: 'title',
  uid: 'slug',
  text: 'pageUrl description contentUrl playerUrl thumbnailUrl',
  media: 'file thumbnail',
  integer: 'duration',
  datetime: 'publicationDate expirationDate',
  json: 'tags chapters',
  boolean: 'excludeFromSitemap',
});
const SHARED = byName({
  boolean: 'familyFriendly requiresSubscription live',
  decimal: 'rating',
  biginteger: 'viewCount',
  json: 'countries platforms',
  enumeration: 'countriesRule platformsRule',
  string: 'uploader',
  text: 'uploaderUrl',
});

it('keeps the names of the package and the plugin', () => {
  expect(manifest).toMatchObject({ name: 'strapi-plugin-video-sitemap', strapi: { name: 'video-sitemap' } });
});

it('keeps every finding code and its severity', () => {
  expect(SEVERITY_OF).toMatchObject(
    byName({
      error: `page-missing page-invalid page-foreign page-full title-missing description-missing thumbnail-missing
        thumbnail-invalid video-missing video-invalid video-is-page url-expiring countries-invalid platforms-invalid
        duplicate transform-failed`,
      warning: `title-long description-long uploader-long duration-range rating-range views-range tags-many
        value-dropped player-rewritten url-dropped format-unsupported thumbnail-small uploader-foreign`,
      info: 'scheduled expired excluded',
    }),
  );
});

it('keeps every setting and its default', () => {
  expect(DEFAULT_SETTINGS).toMatchObject({
    siteUrl: null,
    pagePattern: '/videos/{slug}',
    sitemapUrl: null,
    mediaUrl: null,
    locales: {},
    videosPerFile: 5000,
    blockInvalid: false,
    sources: [],
    hreflang: false,
    providerLookups: false,
    liveChecks: false,
    indexNow: false,
  });
});

it('keeps every key of the config, of a locale and of a source', () => {
  const config = {
    worker: false,
    videoType: false,
    allowHosts: ['intranet'],
    transform: (video) => video,
    locales: {
      fr: {
        siteUrl: 'https://a.example',
        pagePattern: '/{slug}',
        sitemapUrl: 'https://b.example',
        enabled: false,
      },
    },
    sources: [
      {
        uid: 'api::article.article',
        name: 'clips',
        pagePattern: '/{$.category.slug}',
        filters: { featured: true },
        each: 'clips',
        fields: { title: ['name', '$.title'], playerUrl: 'https://a.example/{id}', live: { value: true } },
        discover: ['body'],
        robots: '$.seo.metaRobots',
        populate: ['author'],
      },
    ],
  };
  expect(parseConfig(config)).toEqual(config);
});

const DATABASE = process.env.TEST_DATABASE_URL?.split(':')[0] ?? 'sqlite';
const DUMPS = FORMATS.map((format) => [
  `format-${format}.${DATABASE}.gz`,
  `format-${format}.${DATABASE}.json`,
]);
/** The first dump, in which no work waits. */
const AT_REST = 'format-1.db.gz';
if (DATABASE === 'sqlite') DUMPS.push([AT_REST, 'format-1.json']);

describe.each(DUMPS)('the database in %s', (dumpName, savedName) => {
  const read = (name) => fs.readFile(path.join(DUMPS_DIR, name));
  const hasWork = dumpName !== AT_REST;
  let indexNow;
  let site;
  let app;
  let saved;
  let waiting;
  let released;

  beforeAll(async () => {
    ({ waiting, ...saved } = JSON.parse(String(await read(savedName))));
    indexNow = await startLoopbackServer((_, response) => response.end());
    site = await createSite();
    await restore(site, gunzipSync(await read(dumpName)));
    const sql = knex(site.database.knexConfig);
    released = await storedSitemapsOf(sql).finally(() => sql.destroy());
    // The upgrade step of a site whose members-only files are to stay listed.
    const config = {
      indexNowEndpoint: indexNow.url,
      allowHosts: [indexNow.host],
      listSubscriptionFiles: dumpName.startsWith('format-1.'),
    };
    app = await startStrapi({ site, ...BOOT, config, listen: !hasWork });
  });
  afterAll(async () => {
    await app?.stop();
    await site?.remove();
    await indexNow?.stop();
  });

  it.runIf(hasWork)('knows its videos and answers for their pages before any build', async () => {
    const structuredData = app.strapi.plugin('video-sitemap').service('structured-data');
    for (const { loc } of Object.values<any>(saved.files).flat())
      expect(await structuredData.forPage(loc), loc).not.toBe('[]');
    const videos = [...released.values()].join('').split('<video:video>').length - 1;
    expect(await app.sitemap.status()).toMatchObject({ listed: videos, leftOut: 2 });
    expect((await app.sitemap.videos({ where: { search: 'départ' } })).results).toHaveLength(1);
    expect((await app.sitemap.findings({ severity: 'error' })).results).toMatchObject([
      { code: 'description-missing' },
    ]);
  });

  it.runIf(hasWork)('keeps its files and its waiting work, and does that work unasked', async () => {
    const table = tablesOf(app);
    expect(await storedSitemapsOf(table)).toEqual(released);
    expect(await table('video_sitemap_changes').distinct().orderBy('uid').pluck('uid')).toEqual([
      'api::video.video',
      'plugin::video-sitemap.video',
    ]);

    await app.strapi.listen();
    const announced = () => indexNow.requests.flatMap(({ body }) => JSON.parse(body).urlList).sort();
    expect(waiting.announcements).toHaveLength(3);
    await vi.waitFor(() => expect(announced()).toEqual(waiting.announcements), { timeout: 60_000 });
    expect(await table('video_sitemap_changes')).toEqual([]);
  });

  it('has every video, setting and file address at the start, and after a rebuild', async () => {
    expect(await readSite(app)).toMatchObject(saved);
    await app.sitemap.rebuild();
    const rebuilt = await readSite(app);
    expect(rebuilt).toMatchObject(saved);
    expect(Object.keys(rebuilt.files)).toEqual(Object.keys(saved.files));
  });

  it('has the later fields empty, and writes the bytes and dates that the release wrote', async () => {
    const rows = await app.strapi.db
      .query('plugin::video-sitemap.video')
      .findMany({ populate: ['captions'] });
    expect(rows).toHaveLength(saved.videos.length);
    for (const row of rows)
      expect(row).toMatchObject({ captions: [], transcript: null, liveStart: null, liveEnd: null });

    await app.sitemap.rebuild();
    const settled = [...released].filter(([name]) => !waiting?.files.includes(name));
    expect(settled.length).toBeGreaterThan(3);
    for (const [name, xml] of settled) expect((await request(app.origin, `/${name}`)).text(), name).toBe(xml);
  });

  it('has today’s form, since the team had not changed its own', async () => {
    const types = app.strapi.plugin('content-manager').service('content-types');
    const { metadatas, layouts } = await types.findConfiguration({ uid: 'plugin::video-sitemap.video' });
    // A field that an earlier boot in this process has added to the type follows these rows.
    const { edit } = VIDEO_LAYOUT.layouts;
    expect(layouts.edit.slice(0, edit.length)).toEqual(edit);
    expect(metadatas).toMatchObject(VIDEO_LAYOUT.metadatas);
  });

  it('takes a new video', async () => {
    await publishVideo(app, 'new', { pageUrl: pageOf('new') });
    await app.sitemap.sync();
    const pages = Object.values<any>((await readSite(app)).files).flat();
    expect(pages.map(({ loc }) => loc)).toContain(pageOf('new'));
  });

  it('has the Video type under its names', () => {
    const { collectionName, attributes } = app.strapi.contentType('plugin::video-sitemap.video');
    expect(collectionName).toBe('video_sitemap_videos');
    for (const [name, type] of Object.entries({ ...PER_LOCALE, ...SHARED })) {
      const pluginOptions = { i18n: { localized: name in PER_LOCALE } };
      expect(attributes[name], name).toMatchObject({ type, pluginOptions });
    }
  });

  it('has the routes and the actions that roles and tokens name', async () => {
    const endings = words('.xml .www.example.fr.xml -1.xml -1.xml.gz .rss .www.example.fr.rss');
    for (const ending of endings)
      expect((await request(app.origin, `/video-sitemap${ending}`)).status, ending).toBe(200);
    for (const name of ['videos', 'structured-data'])
      expect((await request(app.origin, `/api/video-sitemap/${name}`)).status, name).toBe(403);
    expect(app.strapi.contentAPI.permissions.getActionsMap()['plugin::video-sitemap'].controllers).toEqual(
      expect.objectContaining({
        video: expect.arrayContaining(words('find findOne create update delete')),
        'structured-data': ['find'],
      }),
    );
  });

  it('has the services, and the keys of their answers', async () => {
    const expectKeys = (value, keys) =>
      expect(Object.keys(value)).toEqual(expect.arrayContaining(words(keys)));
    const status = await app.sitemap.status();
    expectKeys(status, 'state listed leftOut files warnings');
    expectKeys(status.files[0], 'url videos bytes lastmod');
    const { results, pagination } = await app.sitemap.findings();
    expectKeys(results[0], 'uid documentId locale item code severity field message');
    expectKeys(pagination, 'page pageSize pageCount total');

    const importer = app.strapi.plugin('video-sitemap').service('importer');
    const report = await importer.importFile(
      path.join(import.meta.dirname, '../import/fixtures/legacy-1.0.xml'),
      {
        dryRun: true,
      },
    );
    expectKeys(report, 'created updated unchanged failed warnings');
  });
});
