import assert from 'node:assert/strict';
import { request } from './http.mjs';
import { readEntries } from './sitemap-reader.mjs';

export const INDEX_PATH = '/video-sitemap.xml';

/** Where Strapi serves an address of the index. Only the name is taken, so no request leaves loopback. */
export const pathOf = (url) => url.slice(url.lastIndexOf('/'));

async function read(response, path, rootName) {
  assert.equal(response.status, 200, `${path} answered ${response.status}: ${response.text().slice(0, 200)}`);
  const { bytes, headers } = response;
  return { path, bytes, etag: headers.etag, entries: await readEntries(bytes, rootName) };
}

/**
 * Reads an index and its files as a search engine does, and fails on any that is not valid.
 * An index that answers 404 lists nothing.
 */
export async function crawl(origin, indexPath = INDEX_PATH) {
  const response = await request(origin, indexPath);
  const index = response.status === 404 ? null : await read(response, indexPath, 'sitemapindex');
  const files = [];
  for (const { loc, lastmod } of index?.entries ?? []) {
    const path = pathOf(loc);
    const { entries, ...file } = await read(await request(origin, path), path, 'urlset');
    files.push({ ...file, url: loc, lastmod, pages: entries.map((page) => ({ ...page, file: path })) });
  }
  const pages = files.flatMap((file) => file.pages);
  const videos = pages.flatMap((page) => page.videos.map((video) => ({ loc: page.loc, ...video })));
  return { index, files, pages, videos };
}

/** The pages and their videos, whichever files hold them. */
export function listingOf({ pages }) {
  return pages.map(({ loc, videos }) => ({ loc, videos })).sort((a, b) => (a.loc < b.loc ? -1 : 1));
}

/** The ETag of the index and of each file, by path. */
export function etagsOf({ index, files }) {
  return Object.fromEntries([index, ...files].filter(Boolean).map(({ path, etag }) => [path, etag]));
}
