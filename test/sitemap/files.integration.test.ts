import { describe, expect, it } from 'vitest';
import { crawl, etagsOf, listingOf } from '../support/crawler.mjs';
import { seedVideos, tablesOf } from '../support/seed.mjs';
import { addLocale, nextSecond, pageOf, publishVideo, SITE_URL, videoNamed } from '../support/videos.mjs';
import { findingCodes, sharedStrapi, syncAndCrawl } from '../support/shared-strapi';

const app = await sharedStrapi();
await addLocale(app, 'fr');

const sizesOf = ({ files }) => files.map(({ pages }) => pages.flatMap((page) => page.videos).length);
const filesByPage = ({ pages }) => Object.fromEntries(pages.map(({ loc, file }) => [loc, file]));

function changedFiles(before, after) {
  const [old, current] = [before, after].map(({ files }) => etagsOf({ files }));
  return Object.keys({ ...old, ...current }).filter((path) => old[path] !== current[path]);
}

/** Eight videos, `a` to `h`, in files of three. */
async function threeFiles() {
  await app.settings.update({ videosPerFile: 3 });
  const ids = {};
  for (const name of 'abcdefgh') ids[name] = (await publishVideo(app, name)).documentId;
  const before = await syncAndCrawl(app);
  expect(sizesOf(before)).toEqual([3, 3, 2]);
  const namesIn = (position) => before.files[position].pages.map(({ loc }) => loc.at(-1));
  return { ids, before, namesIn };
}

describe('splitting', () => {
  it('links the files below sitemapUrl, as status() does', async () => {
    await app.settings.update({ sitemapUrl: `${SITE_URL}/maps/` });
    const { files } = (await threeFiles()).before;
    for (const { url } of files)
      expect(url).toMatch(/^https:\/\/www\.example\.com\/maps\/video-sitemap-\d+\.xml$/);

    const status = await app.sitemap.status();
    expect(
      status.files.map(({ lastmod, ...file }) => ({ ...file, time: Math.floor(Date.parse(lastmod) / 1000) })),
    ).toEqual(
      files.map(({ url, pages, bytes, lastmod }) => ({
        url,
        videos: pages.length,
        bytes: bytes.length,
        time: Date.parse(lastmod) / 1000,
      })),
    );
  });

  it.each([
    ['its title changes', { title: 'Renamed' }],
    ['its slug changes', { slug: 'moved' }],
  ])('rewrites only the file of a video when %s', async (_, data) => {
    const { ids, before, namesIn } = await threeFiles();
    await nextSecond();
    await app.videos.update({ documentId: ids[namesIn(0)[1]], data, status: 'published' });
    const after = await syncAndCrawl(app);
    expect(changedFiles(before, after)).toEqual([before.files[0].path]);
    expect(after.files.map(({ lastmod }, i) => lastmod > before.files[i].lastmod)).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('puts a new page into the newest file with room', async () => {
    const { before } = await threeFiles();
    await publishVideo(app, 'i');
    const filled = await syncAndCrawl(app);
    expect(changedFiles(before, filled)).toEqual([before.files[2].path]);

    await publishVideo(app, 'j');
    const grown = await syncAndCrawl(app);
    expect(sizesOf(grown)).toEqual([3, 3, 3, 1]);
    expect(changedFiles(filled, grown)).toEqual([grown.files[3].path]);
  });

  it('takes an emptied file out of the index, and leaves the others alone', async () => {
    const { ids, before, namesIn } = await threeFiles();
    for (const name of namesIn(1)) await app.videos.delete({ documentId: ids[name] });
    const after = await syncAndCrawl(app);
    expect(sizesOf(after)).toEqual([3, 2]);
    expect(changedFiles(before, after)).toEqual([before.files[1].path]);
  });

  it('keeps the videos of a page together when their file overflows', async () => {
    const { namesIn } = await threeFiles();
    const pageUrl = pageOf(namesIn(0)[0]);
    await publishVideo(app, 'second', { pageUrl });
    const after = await syncAndCrawl(app);
    expect(after.pages).toHaveLength(8);
    expect(after.pages.find(({ loc }) => loc === pageUrl).videos).toHaveLength(2);
    expect(Math.max(...sizesOf(after))).toBe(3);
  });

  it('gives a page with more videos than videosPerFile a file of its own', async () => {
    await threeFiles();
    for (const name of 'wxyz') await publishVideo(app, name, { pageUrl: pageOf('series') });
    await app.sitemap.sync();
    await publishVideo(app, 'later');
    const { files, videos } = await syncAndCrawl(app);
    const own = files.find(({ pages }) => pages.some(({ loc }) => loc === pageOf('series')));
    expect(own.pages.map((page) => page.videos.length)).toEqual([4]);
    expect(videos).toHaveLength(13);
  });

  it('splits again when videosPerFile shrinks', async () => {
    const { before } = await threeFiles();
    await app.settings.update({ videosPerFile: 2 });
    const after = await syncAndCrawl(app);
    expect(Math.max(...sizesOf(after))).toBe(2);
    expect(listingOf(after)).toEqual(listingOf(before));
  });

  it('keeps pages in their files through a rebuild, unless it repacks', async () => {
    const { ids, namesIn } = await threeFiles();
    for (const name of [...namesIn(0).slice(1), ...namesIn(1).slice(1)])
      await app.videos.delete({ documentId: ids[name] });
    const sparse = await syncAndCrawl(app);
    expect(sizesOf(sparse)).toEqual([1, 1, 2]);

    await app.sitemap.rebuild();
    expect(filesByPage(await crawl(app.origin))).toEqual(filesByPage(sparse));

    await app.sitemap.rebuild({ repack: true });
    const packed = await crawl(app.origin);
    expect(sizesOf(packed)).toEqual([3, 1]);
    expect(listingOf(packed)).toEqual(listingOf(sparse));
  });
});

describe('a first build', () => {
  const COUNT = 6_500;
  // Later videos join pages of the same batch, of a file that is being filled, and of one that is finished.
  const JOINS = { 11: 10, 2_100: 1_900, 6_400: 20 };
  const DUPLICATE = { pageUrl: pageOf('seed-3000'), contentUrl: videoNamed('seed-3000').contentUrl };

  it('joins the videos of a page that it meets again, and writes what a rebuild does', async () => {
    await app.settings.update({ videosPerFile: 1_200 });
    await app.sitemap.sync();
    const overrides = (number) =>
      number === 6_450 ? DUPLICATE : number in JOINS ? { pageUrl: pageOf(`seed-${JOINS[number]}`) } : {};
    await app.strapi.db.connection.transaction((trx) =>
      seedVideos((name) => tablesOf(app)(name).transacting(trx), COUNT, { overrides }),
    );

    await app.sitemap.rebuild();

    const first = await crawl(app.origin);
    expect([first.pages.length, first.videos.length]).toEqual([COUNT - 4, COUNT - 1]);
    expect(await findingCodes(app)).toEqual(['duplicate']);
    expect(first.files).toHaveLength(6);

    await app.sitemap.rebuild();
    expect(etagsOf(await crawl(app.origin))).toEqual(etagsOf(first));
  });
});

describe('pages', () => {
  it('tells apart addresses that differ only in case or in an accent', async () => {
    const contentUrl = 'https://cdn.example.com/same.mp4';
    const paths = ['/v/Cafe', '/v/cafe', '/v/café'];
    for (const [n, pageUrl] of paths.entries()) await publishVideo(app, `v${n}`, { pageUrl, contentUrl });
    const { pages } = await syncAndCrawl(app);
    expect(pages.map(({ loc }) => decodeURI(loc)).sort()).toEqual(paths.map((path) => SITE_URL + path));
  });

  it('tells apart the longest addresses by their last character', async () => {
    const stem = `${SITE_URL}/`.padEnd(2046, 'x');
    for (const end of ['a', 'b', 'cc']) await publishVideo(app, end, { pageUrl: stem + end });
    const { pages } = await syncAndCrawl(app);
    expect(pages.map(({ loc }) => loc).sort()).toEqual([`${stem}a`, `${stem}b`]);
    expect(await findingCodes(app)).toEqual(['page-invalid']);
  });
});

describe('locales', () => {
  const FRENCH_INDEX = '/video-sitemap.www.example.fr.xml';
  const pagesOf = async (indexPath?) =>
    (await syncAndCrawl(app, indexPath)).pages.map(({ loc }) => loc).sort();

  async function oneInEach(fr) {
    await app.settings.update({ locales: { fr } });
    await publishVideo(app, 'knot');
    await publishVideo(app, 'noeud', { locale: 'fr' });
  }

  it('gives each host an index and files of its own', async () => {
    await oneInEach({ siteUrl: 'https://www.example.fr', sitemapUrl: 'https://www.example.fr/plans' });
    expect(await pagesOf()).toEqual([pageOf('knot')]);
    expect(await pagesOf(FRENCH_INDEX)).toEqual(['https://www.example.fr/videos/noeud']);
    const [{ url }] = (await crawl(app.origin, FRENCH_INDEX)).files;
    expect(url).toMatch(/^https:\/\/www\.example\.fr\/plans\/video-sitemap-\d+\.xml$/);
  });

  it('files a page under its own host, whatever its locale', async () => {
    await oneInEach({ siteUrl: 'https://www.example.fr' });
    await publishVideo(app, 'guest', { pageUrl: 'https://www.example.fr/guest' });
    expect(await pagesOf(FRENCH_INDEX)).toEqual([
      'https://www.example.fr/guest',
      'https://www.example.fr/videos/noeud',
    ]);
  });

  it('drops the index of a host that is no longer configured', async () => {
    await oneInEach({ siteUrl: 'https://www.example.fr' });
    expect(await pagesOf(FRENCH_INDEX)).toHaveLength(1);
    await app.settings.update({ locales: { fr: { pagePattern: '/fr/{slug}' } } });
    expect(await pagesOf(FRENCH_INDEX)).toEqual([]);
    expect(await pagesOf()).toEqual([`${SITE_URL}/fr/noeud`, pageOf('knot')]);
  });

  it('ignores a disabled locale altogether', async () => {
    await oneInEach({ enabled: false });
    await publishVideo(app, 'vide', { locale: 'fr', description: null });
    expect(await pagesOf()).toEqual([pageOf('knot')]);
    expect(await app.sitemap.status()).toMatchObject({ listed: 1, leftOut: 0 });
    expect(await findingCodes(app)).toEqual([]);
  });

  it('lists the default locale when two locales share a page and a file', async () => {
    const { documentId, title, slug, description, contentUrl, thumbnailUrl } = await publishVideo(
      app,
      'knot',
    );
    const data = { title, slug, description, contentUrl, thumbnailUrl };
    await app.videos.update({ documentId, locale: 'fr', data, status: 'published' });
    expect((await syncAndCrawl(app)).videos).toHaveLength(1);
    expect((await app.sitemap.findings()).results).toMatchObject([
      { code: 'translation-same-page', locale: 'fr', message: expect.stringContaining('“en”') },
    ]);
  });
});
