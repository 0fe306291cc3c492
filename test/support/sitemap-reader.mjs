import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import path from 'node:path';
import xmlJs from 'xml-js';

/** The folder of the official schemas and of other people's sitemaps, where there is one. */
export const FIXTURES = process.env.SITEMAP_FIXTURES;

const FORBIDDEN_IN_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;

const validHashes = new Set();

async function checkSchema(bytes) {
  const hash = createHash('sha1').update(bytes).digest('hex');
  if (validHashes.has(hash)) return;
  const xmllint = spawn('xmllint', [
    '--nonet',
    '--noout',
    '--schema',
    path.join(FIXTURES, 'schemas/all.xsd'),
    '-',
  ]);
  // xmllint stops reading at a fatal error, which its exit code then reports.
  xmllint.stdin.on('error', () => {}).end(bytes);
  const [complaints, [code]] = await Promise.all([xmllint.stderr.toArray(), once(xmllint, 'close')]);
  assert.equal(code, 0, `xmllint: ${complaints.join('').slice(0, 2000)}`);
  validHashes.add(hash);
}

const childrenOf = (element, name) =>
  (element.elements ?? []).filter((child) => child.type === 'element' && (!name || child.name === name));
const textOf = (element) =>
  element && (element.elements ?? []).map((node) => node.text ?? node.cdata).join('');

/** Keyed by short name, and `tag@attribute` for attributes. `tag` is a list; any other comes at most once. */
function readVideo(element) {
  const video = {};
  for (const child of childrenOf(element)) {
    const name = child.name.replace('video:', '');
    video[name] = name === 'tag' ? [...(video.tag ?? []), textOf(child)] : textOf(child);
    for (const [attribute, value] of Object.entries(child.attributes ?? {}))
      video[`${name}@${attribute}`] = value;
  }
  return video;
}

/** By language, and `undefined` for a page that has none. */
function readAlternates(entry, isOurs) {
  const links = childrenOf(entry, 'xhtml:link').map(({ attributes }) => [
    attributes.hreflang,
    attributes.href,
  ]);
  if (isOurs) assert.equal(new Map(links).size, links.length, 'A language is linked twice');
  return links.length > 0 ? Object.fromEntries(links) : undefined;
}

/** The `url`s of a sitemap or the `sitemap`s of an index, as `{ loc, lastmod, alternates, videos }`. */
export function parseEntries(xml, { isOurs = false } = {}) {
  const [root] = childrenOf(xmlJs.xml2js(xml));
  return childrenOf(root).map((entry) => ({
    loc: textOf(childrenOf(entry, 'loc')[0]),
    lastmod: textOf(childrenOf(entry, 'lastmod')[0]),
    alternates: readAlternates(entry, isOurs),
    videos: childrenOf(entry, 'video:video').map(readVideo),
  }));
}

/** As `parseEntries`, but fails unless `bytes` are a whole and valid `urlset` or `sitemapindex`. */
export async function readEntries(bytes, rootName) {
  const xml = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  assert.ok(xml.trimEnd().endsWith(`</${rootName}>`), `Not a whole ${rootName}: …${xml.slice(-200)}`);
  assert.equal(FORBIDDEN_IN_XML.exec(xml)?.[0], undefined, 'A character that XML forbids');
  assert.ok(bytes.length <= 52_428_800, `${bytes.length} bytes in one file`);
  if (FIXTURES) await checkSchema(bytes);
  const entries = parseEntries(xml, { isOurs: true });
  assert.ok(entries.length >= 1 && entries.length <= 50_000, `${entries.length} entries in one file`);
  return entries;
}
