import { describe, expect, it } from 'vitest';
import { crawl, etagsOf, listingOf } from '../support/crawler.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { uploadFile } from '../support/media.mjs';
import { derivedTables, seedVideos, tablesOf } from '../support/seed.mjs';
import { addLocale, pageOf, publishVideo, SITE_URL, videoNamed } from '../support/videos.mjs';
import { findingCodes, sharedStrapi, soon, syncAndCrawl } from '../support/shared-strapi';

// A build fails on purpose below, and its report would only clutter the output.
const app = await sharedStrapi({ logLevel: 'silent' });
await addLocale(app, 'fr');

describe('sync and rebuild', () => {
  it('serves each publish as soon as sync resolves, with many at once', async () => {
    await Promise.all(
      [...'abcdef'].map(async (name) => {
        await publishVideo(app, name);
        expect((await syncAndCrawl(app)).pages.map(({ loc }) => loc)).toContain(pageOf(name));
      }),
    );
  });

  it('reads every video again in a rebuild', async () => {
    await seedVideos(tablesOf(app), 3);
    await app.sitemap.rebuild();
    expect((await crawl(app.origin)).videos).toHaveLength(3);
  });

  it('mends any one derived table that was emptied, at the next build', async () => {
    const table = tablesOf(app);
    await publishVideo(app, 'a', { rating: 9 });
    await publishVideo(app, 'b', { description: null });
    const outcome = async () => {
      const listing = listingOf(await syncAndCrawl(app));
      const { listed, leftOut } = await app.sitemap.status();
      // The instance would go on serving from its memory.
      const stored = await table('video_sitemap_chunks').pluck('etag');
      return { listing, listed, leftOut, codes: await findingCodes(app), contents: stored.length };
    };
    const before = await outcome();
    expect(before).toMatchObject({ listed: 1, leftOut: 1 });
    for (const name of await derivedTables(table)) {
      await table(name).delete();
      expect(await outcome(), name).toEqual(before);
    }
  });

  it.each(['sync', 'rebuild'])('refuses to %s inside a transaction', async (method) => {
    await expect(app.strapi.db.transaction(() => app.sitemap[method]())).rejects.toThrow(/transaction/);
  });

  it.each(['sync', 'rebuild'])('refuses to %s while unconfigured', async (method) => {
    await app.settings.update({ siteUrl: null });
    await expect(app.sitemap[method]()).rejects.toThrow(/siteUrl/);
    expect(await app.sitemap.status()).toMatchObject({ state: 'unconfigured' });
  });

  it('reports a failed build, keeps the last good files, and tries again by itself', async () => {
    const renameTable = (from, to) => app.strapi.db.getSchemaConnection().renameTable(from, to);
    await publishVideo(app, 'a');
    const good = await syncAndCrawl(app);

    await renameTable('video_sitemap_entries', 'mislaid');
    try {
      await publishVideo(app, 'b');
      await expect(app.sitemap.sync()).rejects.toThrow(/video_sitemap_entries/);
      expect(await app.sitemap.status()).toMatchObject({
        state: 'failed',
        error: expect.stringContaining('video_sitemap_entries'),
      });
      expect(etagsOf(await crawl(app.origin))).toEqual(etagsOf(good));
    } finally {
      await renameTable('mislaid', 'video_sitemap_entries');
    }

    await expect
      .poll(() => app.sitemap.status(), { timeout: 30_000 })
      .toMatchObject({ state: 'fresh', error: null });
    await soon(async () => expect((await crawl(app.origin)).videos).toHaveLength(2));
  });
});

describe('status and findings', () => {
  async function mixedVideos() {
    await app.videos.create({ data: videoNamed('draft', { description: null }) });
    await publishVideo(app, 'good');
    await publishVideo(app, 'overrated', { rating: 9 });
    await publishVideo(app, 'hidden', { excludeFromSitemap: true });
    const bare = await publishVideo(app, 'nu', { locale: 'fr', description: null, thumbnailUrl: null });
    await app.sitemap.sync();
    return bare;
  }

  it('counts published videos, whatever keeps them out', async () => {
    const { documentId } = await mixedVideos();
    expect(await app.sitemap.status()).toMatchObject({ state: 'fresh', listed: 2, warned: 1, leftOut: 2 });

    await app.videos.update({ documentId, locale: 'fr', data: videoNamed('nu'), status: 'published' });
    await app.sitemap.sync();
    expect(await app.sitemap.status()).toMatchObject({ listed: 3, warned: 1, leftOut: 1 });
    expect(await findingCodes(app, { documentId })).toEqual([]);
  });

  it('filters findings', async () => {
    const { documentId } = await mixedVideos();
    const errors = ['description-missing', 'thumbnail-missing'];
    expect(await findingCodes(app, { uid: VIDEO_UID })).toHaveLength(4);
    expect(await findingCodes(app, { uid: 'api::other.other' })).toEqual([]);
    expect(await findingCodes(app, { documentId })).toEqual(errors);
    expect(await findingCodes(app, { locale: 'en' })).toEqual(['excluded', 'rating-range']);
    expect(await findingCodes(app, { severity: 'error' })).toEqual(errors);
    expect(await findingCodes(app, { severity: 'info', locale: 'fr' })).toEqual([]);
    expect((await app.sitemap.findings({ code: 'description-missing' })).results).toMatchObject([
      {
        uid: VIDEO_UID,
        documentId,
        locale: 'fr',
        item: null,
        severity: 'error',
        field: 'description',
        message: expect.stringContaining('description'),
      },
    ]);
  });

  it('pages findings', async () => {
    await mixedVideos();
    const pages = await Promise.all([1, 2, 3].map((page) => app.sitemap.findings({ page, pageSize: 3 })));
    expect(pages[1].pagination).toEqual({ page: 2, pageSize: 3, pageCount: 2, total: 4 });
    expect(pages.map(({ results }) => results.length)).toEqual([3, 1, 0]);
    expect(pages.flatMap(({ results }) => results.map(({ code }) => code)).sort()).toEqual(
      await findingCodes(app),
    );
  });

  it('warns of local addresses for as long as they are in use', async () => {
    const warnings = async () => (await app.sitemap.status()).warnings.map(({ code }) => code).sort();
    const file = await uploadFile(app, 'life.webm');
    await publishVideo(app, 'a', { file: file.id, contentUrl: null });
    expect((await syncAndCrawl(app)).videos).toMatchObject([{ content_loc: app.origin + file.url }]);
    expect(await warnings()).toEqual(['media-url-local', 'sitemap-url-local']);

    await app.settings.update({ sitemapUrl: SITE_URL, mediaUrl: 'https://cms.example.com/cms' });
    expect((await syncAndCrawl(app)).videos).toMatchObject([
      { content_loc: `https://cms.example.com/cms${file.url}` },
    ]);
    expect(await warnings()).toEqual([]);
  });
});

describe('settings', () => {
  it.each([
    [{ siteUrl: 'www.example.com' }, ['siteUrl'], 'address'],
    [{ mediaUrl: 'https://cms.example.com/?a=1' }, ['mediaUrl'], 'address-extras'],
    [{ pagePattern: '/videos/{name}' }, ['pagePattern'], 'placeholder'],
    [{ locales: { fr: { pagePattern: '/{thumbnail}' } } }, ['locales', 'fr', 'pagePattern'], 'placeholder'],
    [{ pagePattern: '/videos/{slug' }, ['pagePattern'], 'pattern'],
    [{ videosPerFile: 0 }, ['videosPerFile'], 'file-size'],
    [{ videosPerFile: 50_001 }, ['videosPerFile'], 'file-size'],
    [{ locales: { fr: { siteUrl: 'ftp://example.fr' } } }, ['locales', 'fr', 'siteUrl'], 'address'],
    [{ siteURL: SITE_URL }, ['siteURL'], 'unknown'],
  ])('refuses %j with its key and the reason, and keeps the old settings', async (bad, path, reason) => {
    const before = await app.settings.get();
    await expect(app.settings.update({ blockInvalid: true, ...bad })).rejects.toMatchObject({
      name: 'ValidationError',
      message: expect.stringContaining(path.at(-1)!),
      details: { errors: [{ path, reason }] },
    });
    expect(await app.settings.get()).toEqual(before);
  });

  it('changes only the keys that it is given, also for a locale that does not exist yet', async () => {
    const { settings } = await app.settings.get();
    const locales = { 'pt-BR': { pagePattern: '/br/{slug}' } };
    await app.settings.update({ locales });
    expect(await app.settings.get()).toEqual({
      settings: { ...settings, locales },
      locked: [],
      publicUrl: app.origin,
    });
  });
});
