import { LIMITS } from '../../contracts/limits';
import { XML_DECLARATION, element, tagsOf, writeEach, writeXml } from '../../platform/xml';
import type { XmlElement } from '../../platform/xml';
import type { Alternate } from '../place/alternates';

const SITEMAP_NAMESPACE = 'http://www.sitemaps.org/schemas/sitemap/0.9';
const VIDEO_NAMESPACE = 'http://www.google.com/schemas/sitemap-video/1.1';

const NAMESPACES = { xmlns: SITEMAP_NAMESPACE, 'xmlns:video': VIDEO_NAMESPACE };
const URLSET = tagsOf('urlset', NAMESPACES);
const LINKED_URLSET = tagsOf('urlset', { ...NAMESPACES, 'xmlns:xhtml': 'http://www.w3.org/1999/xhtml' });
const INDEX = tagsOf('sitemapindex', { xmlns: SITEMAP_NAMESPACE });
const PAGE = tagsOf('url');

/** A file is its start, then for each page a start, its videos and an end, then the file's end. */
export const FILE_START = `${XML_DECLARATION}${URLSET[0]}\n`;
export const FILE_END = `${URLSET[1]}\n`;
export const PAGE_END = `${PAGE[1]}\n`;

/** Only a site with language links declares their namespace. */
export function writeFileStart(hreflang: boolean): string {
  return hreflang ? `${XML_DECLARATION}${LINKED_URLSET[0]}\n` : FILE_START;
}

export function writeDate(time: number): string {
  return `${new Date(time).toISOString().slice(0, 19)}+00:00`;
}

function addressAndDate(url: string, lastmod: number): XmlElement[] {
  return [element('loc', url), element('lastmod', writeDate(lastmod))];
}

export function writePageStarts(pages: { page: string; lastmod: number }[]): string[] {
  return writeEach(pages.map(({ page, lastmod }) => addressAndDate(page, lastmod))).map(
    (xml) => PAGE[0] + xml,
  );
}

/** They follow the page's start, and are ASCII. A set too large for a file is dropped whole, so on all its pages. */
export function writeAlternates(alternates: Alternate[]): string | undefined {
  if (alternates.length === 0) return undefined;
  const xml = writeXml(
    alternates.map(({ locale, page }) =>
      element('xhtml:link', [], { rel: 'alternate', hreflang: locale, href: page }),
    ),
  );
  return xml.length <= LIMITS.alternateBytes ? xml : undefined;
}

export function writeIndex(files: { url: string; lastmod: number }[]): string {
  const lines = writeEach(
    files.map(({ url, lastmod }) => [element('sitemap', addressAndDate(url, lastmod))]),
  );
  return `${XML_DECLARATION}${[INDEX[0], ...lines, INDEX[1]].join('\n')}\n`;
}

const BARE_PAGE_BYTES = writePageStarts([{ page: '', lastmod: 0 }]).join('').length + PAGE_END.length;

/** What placing a page needs to know of the XML. */
export const pageFormat = {
  // The bytes of a page's element apart from its videos. An encoded URL is ASCII,
  // and the ampersand is the only character in it that XML escapes.
  overhead: (page: string): number => BARE_PAGE_BYTES + page.replaceAll('&', '&amp;').length,
  // Without what changes all the time, and must not move `lastmod`. No text can hold a tag.
  essence: (xml: string): string => xml.replace(/<video:(rating|view_count)>[^<]*<\/video:\1>/g, ''),
  withoutViewCount: (xml: string): string => xml.replace(/<video:view_count>[^<]*<\/video:view_count>/, ''),
};
