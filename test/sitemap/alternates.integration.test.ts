import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { crawl, etagsOf } from '../support/crawler.mjs';
import { request } from '../support/http.mjs';
import { seedVideos, tablesOf } from '../support/seed.mjs';
import { resetSite, sharedStrapi, syncAndCrawl } from '../support/shared-strapi';
import { addLocale, nextSecond, pageOf, publishVideo, SITE_URL, videoNamed } from '../support/videos.mjs';

const app = await sharedStrapi();
await addLocale(app, 'fr');
await addLocale(app, 'de');

const FRENCH = 'https://www.example.fr';
const LOCALES = { fr: { siteUrl: FRENCH }, de: { pagePattern: '/de/{slug}' } };

const get = (path, given = {}) => request(app.origin, path, { headers: given });
const publishIn = (locale, documentId, name, overrides?) =>
  app.videos.update({ documentId, locale, data: videoNamed(name, overrides), status: 'published' });

async function crawlBothHosts() {
  const crawls = [await syncAndCrawl(app), await crawl(app.origin, '/video-sitemap.www.example.fr.xml')];
  return { pages: crawls.flatMap(({ pages }) => pages), videos: crawls.flatMap(({ videos }) => videos) };
}

describe('language alternates', () => {
  const PAGES = {
    en: pageOf,
    fr: (name) => `${FRENCH}/videos/${name}`,
    de: (name) => `${SITE_URL}/de/${name}`,
  };
  const alternatesNow = async () =>
    Object.fromEntries((await crawlBothHosts()).pages.map(({ loc, alternates }) => [loc, alternates]));

  /** What the files hold is what the builder counted, so its byte limit holds for them. */
  async function expectCountedBytes() {
    const usages = await tablesOf(app)('video_sitemap_file_usages').where('videos', '>', 0);
    for (const { id, bytes } of usages) {
      const text = (await get(`/video-sitemap-${id}.xml`)).text();
      expect(Buffer.byteLength(text.slice(text.indexOf('<url>'), text.indexOf('</urlset>')))).toBe(bytes);
    }
  }

  it('come and go with the switch, and move lastmod only when they change', async () => {
    await app.settings.update({ locales: LOCALES });
    const { documentId } = await publishVideo(app, 'one');
    await publishIn('fr', documentId, 'un');
    const off = await syncAndCrawl(app);
    expect(off.files[0].bytes.toString()).not.toContain('xhtml');

    await nextSecond();
    await app.settings.update({ hreflang: true });
    const links = { en: pageOf('one'), fr: PAGES.fr('un') };
    expect(await alternatesNow()).toEqual({ [links.en]: links, [links.fr]: links });
    const on = await crawl(app.origin);
    expect(on.pages[0].lastmod > off.pages[0].lastmod).toBe(true);

    await nextSecond();
    await publishIn('fr', documentId, 'un', { title: 'Autre titre' });
    await app.sitemap.rebuild();
    expect(etagsOf(await crawl(app.origin))).toEqual(etagsOf(on));

    await app.settings.update({ locales: { fr: { enabled: false } } });
    expect(await alternatesNow()).toEqual({ [links.en]: undefined });
    await app.settings.update({ locales: LOCALES, hreflang: false });
    expect(await alternatesNow()).toEqual({ [links.en]: undefined, [links.fr]: undefined });
  });

  it('warn of a locale that Google takes no code for, while it is listed', async () => {
    const { id } = await addLocale(app, 'haw');
    onTestFinished(() => app.strapi.db.query('plugin::i18n.locale').delete({ where: { id } }));
    const warned = async (settings) => {
      await app.settings.update(settings);
      return (await app.sitemap.status()).warnings.some(({ code }) => code === 'hreflang-unsupported');
    };
    expect(await warned({ hreflang: false })).toBe(false);
    expect(await warned({ hreflang: true })).toBe(true);
    expect(await warned({ locales: { haw: { enabled: false } } })).toBe(false);
  });

  it('stay true across files and hosts through any changes', async () => {
    const step = fc.record({
      document: fc.nat(1),
      locale: fc.constantFrom('en', 'fr', 'de'),
      action: fc.constantFrom('publish', 'publish', 'publish', 'rename', 'break', 'unpublish', 'repack'),
      isCrawled: fc.boolean(),
    });
    let linked = 0;
    const run = async (steps) => {
      await resetSite(app);
      await app.settings.update({ locales: LOCALES, hreflang: true, videosPerFile: 2 });
      const documents = [
        await app.videos.create({ data: { title: 'A' } }),
        await app.videos.create({ data: { title: 'B' } }),
      ];
      const listed: Record<string, string>[] = [{}, {}];
      for (const [number, { document, locale, action, isCrawled }] of steps.entries()) {
        const { documentId } = documents[document];
        const name = `${locale}-${document}-${action === 'rename' ? number : 'first'}`;
        if (action === 'repack') await app.sitemap.rebuild({ repack: true });
        else if (action === 'unpublish') await app.videos.unpublish({ documentId, locale });
        else await publishIn(locale, documentId, name, action === 'break' ? { description: '' } : {});
        if (action === 'publish' || action === 'rename') listed[document][locale] = PAGES[locale](name);
        else if (action !== 'repack') Reflect.deleteProperty(listed[document], locale);
        if (!isCrawled && number < steps.length - 1) continue;

        const expected = listed.flatMap((links) =>
          Object.values(links).map((page, _, all) => [page, all.length > 1 ? links : undefined]),
        );
        expect(await alternatesNow()).toEqual(Object.fromEntries(expected));
        await expectCountedBytes();
        linked += expected.filter(([, links]) => links).length;
      }
    };
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 20 }), run), {
      seed: 6,
      numRuns: 2,
      endOnFailure: true,
    });
    expect(linked).toBeGreaterThan(20);
  });

  it('link locales that a rebuild reads far apart, and pass to the video that takes over a page', async () => {
    await app.settings.update({ locales: LOCALES, hreflang: true });
    const idOf = (number) => `seed${String(number % 600).padStart(20, '0')}`;
    const overrides = (number) => ({ documentId: idOf(number), locale: number < 600 ? 'en' : 'fr' });
    await seedVideos(tablesOf(app), 620, { overrides });
    await app.sitemap.rebuild();
    const links = { en: pageOf('seed-0'), fr: PAGES.fr('seed-600') };
    const rebuilt = await alternatesNow();
    expect(Object.values(rebuilt).filter(Boolean)).toHaveLength(40);
    expect(rebuilt).toMatchObject({ [links.en]: links, [links.fr]: links });

    const { documentId } = await publishVideo(app, 'seed-0', { slug: null, pageUrl: links.en });
    await publishIn('de', documentId, 'erbe');
    expect(await alternatesNow()).toMatchObject({ [links.en]: links, [PAGES.de('erbe')]: undefined });
    await app.videos.unpublish({ documentId: idOf(0), locale: 'en' });
    const inherited = { en: links.en, de: PAGES.de('erbe') };
    expect(await alternatesNow()).toMatchObject({
      [links.en]: inherited,
      [inherited.de]: inherited,
      [links.fr]: undefined,
    });
    await expectCountedBytes();
  });
});
