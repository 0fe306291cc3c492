import fc from 'fast-check';
import { expect, it } from 'vitest';
import { alternatesOf } from '../../server/src/sitemap/place/alternates';
import { hreflangOf, hreflangWarnings } from '../../server/src/video/hreflang';
import { Layout } from '../../server/src/sitemap/place/layout';
import { judgePages } from '../../server/src/sitemap/place/judge-pages';
import { placePages } from '../../server/src/sitemap/place/place-pages';
import { pageFormat, writeAlternates } from '../../server/src/sitemap/write/sitemap-xml';

/** Each page with its videos, as `documentId.locale`. */
function linksOf(site: Record<string, string[]>) {
  const pages = Object.entries(site).map(([page, videos]) => ({
    page,
    listed: videos.map((video) => {
      const [documentId, locale = null, uid = 'video'] = video.split('.');
      return { uid, documentId, locale } as any;
    }),
  }));
  const links = [...alternatesOf(pages)].map(([page, alternates]) => [
    page,
    alternates.map((alternate) => `${alternate.locale}=${alternate.page}`),
  ]);
  return Object.fromEntries(links) as Record<string, string[]>;
}

const both = { en: ['en=en', 'fr=fr'], fr: ['en=en', 'fr=fr'] };

it.each([
  ['two locales', { en: ['a.en'], fr: ['a.fr'], other: ['b.de'] }, both],
  ['pages of several videos, in any order', { en: ['a.en', 'b.en'], fr: ['b.fr', 'a.fr'] }, both],
  ['past a video without a locale', { en: ['a', 'b.en'], fr: ['b.fr'] }, both],
  ['past a locale with two pages', { en: ['a.en'], fr: ['a.fr'], x: ['a.de'], y: ['a.de'] }, both],
  ['past a code that is no language tag', { en: ['a.en'], fr: ['a.fr'], x: ['a.de_CH'] }, both],
  [
    'by the nearest code that Google takes',
    { mx: ['a.es-419'], ph: ['a.fil'] },
    { mx: ['es=mx', 'tl=ph'], ph: ['es=mx', 'tl=ph'] },
  ],
  ['past a language without a two-letter code', { en: ['a.en'], fr: ['a.fr'], x: ['a.haw'] }, both],
  ['past a locale whose nearest code is taken', { en: ['a.en'], fr: ['a.fr'], x: ['a.en-EU'] }, both],
  ['nothing within one page', { en: ['a.en', 'a.fr'] }, {}],
  ['nothing between content types', { en: ['a.en.video'], fr: ['a.fr.article'] }, {}],
])('links %s', (_, site, links) => {
  expect(linksOf(site)).toEqual(links);
});

it.each([
  ['pt-BR', 'pt-BR'],
  ['zh-Hant-TW', 'zh-Hant-TW'],
  ['nb', 'nb'],
  ['tl', 'tl'],
  ['fil-PH', 'tl-PH'],
  ['en-UK', 'en-GB'],
  ['ar-001', 'ar'],
  ['en-US-POSIX', 'en-US'],
  ['ca-ES-valencia', 'ca-ES'],
  ['lao', 'lo'],
  ['gsw-CH', null],
  ['US', null],
])('gives the locale %s the hreflang %s', (locale, hreflang) => {
  expect(hreflangOf(locale)).toBe(hreflang);
});

it('warns of each locale that it cannot link', () => {
  expect(hreflangWarnings(['en', 'fil', 'haw', 'es', 'es-419'])).toMatchObject([
    { code: 'hreflang-unsupported', values: { locale: 'haw' } },
    { code: 'hreflang-shared', values: { locale: 'es-419', hreflang: 'es' } },
  ]);
});

it('names a page for each locale that it shows', () => {
  expect(linksOf({ en: ['a.en', 'a.en-GB'], fr: ['a.fr'] }).fr).toEqual(['en=en', 'en-GB=en', 'fr=fr']);
});

it('returns every link, however videos share pages', () => {
  const videos = fc.subarray(['a.en', 'a.fr', 'a.de', 'b.en', 'b.fr', 'c.de'], {
    minLength: 1,
    maxLength: 2,
  });
  let checked = 0;
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom('p', 'q', 'r', 's'), videos), (site) => {
      const links = linksOf(site);
      for (const [page, own] of Object.entries(links)) {
        const targets = own.map((link) => link.split('=')[1]);
        expect(targets).toContain(page);
        for (const target of targets) expect(links[target]).toEqual(own);
        checked += 1;
      }
    }),
    { seed: 6, numRuns: 500 },
  );
  expect(checked).toBeGreaterThan(50);
});

it('escapes an address, and writes no set that a file could not hold', () => {
  expect(writeAlternates([{ locale: 'fr', page: 'https://example.fr/?a=1&b=2' }])).toBe(
    '<xhtml:link rel="alternate" hreflang="fr" href="https://example.fr/?a=1&amp;b=2"/>',
  );
  const long = { locale: 'fr', page: `https://example.fr/${'a'.repeat(2_000)}` };
  expect(writeAlternates(Array(400).fill(long))).toBeDefined();
  expect(writeAlternates(Array(500).fill(long))).toBeUndefined();
});

it('moves a page out of a file that has no room for its new links', () => {
  const entries = ['a', 'b'].map((documentId): any => ({
    documentId,
    updatedAt: 0,
    findings: [],
    position: null,
    placement: null,
    page: `https://example.com/${documentId}`,
    xml: '<video/>',
  }));
  const pageBytes = pageFormat.overhead(entries[0].page) + '<video/>'.length;
  const layout = new Layout([], { videos: 10, bytes: 2 * pageBytes + 9 });
  const place = (changes) => placePages(changes, layout, 0).entries;
  const relink = (entry, alternates) =>
    place([{ ...judgePages({ outgoing: [], incoming: [], neighbours: [entry] }, 'en')[0], alternates }])[0];

  const [first] = place(judgePages({ outgoing: [], incoming: entries, neighbours: [] }, 'en'));
  const fitting = relink(first, 'x'.repeat(9));
  expect(fitting.placement?.file).toBe(1);
  expect(relink(fitting, 'x'.repeat(10)).placement?.file).toBe(2);
  expect(layout.usages.map(({ bytes }) => bytes)).toEqual([pageBytes, pageBytes + 10]);
});
