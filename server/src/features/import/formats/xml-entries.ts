import sax from 'sax';
import type { QualifiedTag } from 'sax';

import { IMPORT_LIMITS } from '../contract';
import type { Remark } from '../contract';
import { cleanText, excerpt } from '../../../platform/text';
import { ImportRefusal } from '../rows/refusal';

export interface XmlNode {
  /** With the usual prefix of its namespace, whichever the file uses; with none in the root's namespace. */
  name: string;
  line: number;
  attributes: Record<string, string | undefined>;
  /** With the text of its descendants. */
  text: string;
  children: XmlNode[];
}

/** An entry with the name of the document's root, or a warning about the XML itself. */
export type XmlItem = { root: string; entry: XmlNode } | { line: number; warning: Remark };

const PREFIXES: [RegExp, string][] = [
  // The parser gives a prefix that the file forgot to declare as its own namespace.
  [/^(?:video|https?:\/\/www\.google\.com\/schemas\/sitemap-video\/1\.[01]\/?)$/, 'video:'],
  [/^(?:media|https?:\/\/(?:search\.yahoo\.com\/mrss|www\.rssboard\.org\/media-rss)\/?)$/, 'media:'],
  [/^https?:\/\/purl\.org\/dc\/terms\/?$/, 'dcterms:'],
  [/^(?:dc|https?:\/\/purl\.org\/dc\/elements\/1\.1\/?)$/, 'dc:'],
  [/^(?:content|https?:\/\/purl\.org\/rss\/1\.0\/modules\/content\/?)$/, 'content:'],
  [/^(?:itunes|https?:\/\/www\.itunes\.com\/dtds\/podcast-1\.0\.dtd)$/i, 'itunes:'],
  [/^podcast$|podcastindex\.org\/namespace|\/podcast-namespace\//i, 'podcast:'],
  [/^(?:yt|https?:\/\/www\.youtube\.com\/xml\/schemas\/2015)$/, 'yt:'],
  [/^(?:wp|https?:\/\/wordpress\.org\/export\/[\d.]+\/?)$/, 'wp:'],
  [/^(?:excerpt|https?:\/\/wordpress\.org\/export\/[\d.]+\/excerpt\/?)$/, 'excerpt:'],
];

/** How many elements lie around an entry, by the root's name. */
const ENTRY_DEPTHS = new Map([
  ['urlset', 1],
  ['rss', 2],
  ['feed', 1],
]);

const STRAY_AMPERSAND = /^Invalid character (?:entity|in entity name)/;

function entryDepthOf(root: string): number {
  const depth = ENTRY_DEPTHS.get(root);
  if (depth !== undefined) return depth;
  if (root === 'sitemapindex') throw new ImportRefusal('file-index');
  if (root === 'html') throw new ImportRefusal('file-html');
  if (root === 'Workbook') throw new ImportRefusal('file-workbook');
  throw new ImportRefusal('file-other', { kind: `XML, <${excerpt(root)}>` });
}

/** Pushes each entry to `found` as its end tag passes. Only the entry being read is held. */
function createEntryParser(
  found: XmlItem[],
  depthOf: typeof entryDepthOf,
): { write(text: string): void; end(): void } {
  const parser = sax.parser(true, { xmlns: true });
  const open: XmlNode[] = [];
  let root: { name: string; uri: string; entryDepth: number } | undefined;
  let entry = { line: 0, start: 0, elements: 0 };
  let depth = 0;
  let tagLine = 0;
  let ampersandLine = 0;
  let ended = false;

  function checkEntrySize(): void {
    const characters = parser.position - entry.start;
    if (entry.elements > IMPORT_LIMITS.entryElements || characters > IMPORT_LIMITS.entryCharacters)
      throw new ImportRefusal('file-entry-large', { line: entry.line });
  }

  parser.onerror = ({ message }) => {
    const line = parser.line + 1;
    if (ended) throw new ImportRefusal('file-cut');
    if (STRAY_AMPERSAND.test(message)) {
      if (line !== ampersandLine) found.push({ line, warning: { kind: 'ampersand' } });
      ampersandLine = line;
    } else if (!message.startsWith('Unbound namespace prefix')) {
      const cause = excerpt(message.split('\n')[0]).replace(/\.$/, '');
      throw new ImportRefusal('file-malformed', { line, cause });
    }
    parser.resume();
  };
  parser.ondoctype = (doctype) => {
    if (doctype.includes('<!ENTITY')) throw new ImportRefusal('file-entities');
  };
  parser.onopentagstart = () => {
    // A line break right after the name has been counted already.
    tagLine = parser.line + (parser.column === 0 ? 0 : 1);
  };
  parser.onopentag = (tag) => {
    const { local, uri, attributes } = tag as QualifiedTag;
    root ??= { name: local, uri, entryDepth: depthOf(local) };
    if (++depth > IMPORT_LIMITS.nesting)
      throw new ImportRefusal('file-nesting', { line: tagLine, limit: IMPORT_LIMITS.nesting });
    if (depth <= root.entryDepth) return;

    const prefix = uri === root.uri ? '' : (PREFIXES.find(([pattern]) => pattern.test(uri))?.[1] ?? 'other:');
    const node: XmlNode = { name: prefix + local, line: tagLine, attributes: {}, text: '', children: [] };
    for (const { local: name, value } of Object.values(attributes)) node.attributes[name] = value.trim();
    if (open.length === 0) entry = { line: tagLine, start: parser.position, elements: 0 };
    entry.elements += 1;
    open.at(-1)?.children.push(node);
    open.push(node);
  };
  parser.ontext = parser.oncdata = (text) => {
    const node = open.at(-1);
    if (node) node.text += text;
  };
  parser.onclosetag = () => {
    depth -= 1;
    const node = open.pop();
    const parent = open.at(-1);
    if (node && parent) parent.text += node.text;
    else if (node && root) found.push({ root: root.name, entry: node });
  };

  return {
    write(text) {
      parser.write(text);
      if (open.length > 0) checkEntrySize();
    },
    end() {
      if (!root) throw new ImportRefusal('file-cut');
      ended = true;
      parser.close();
    },
  };
}

/** The children of a sitemap's `urlset`, of an RSS `channel` or of an Atom `feed`, one at a time. */
export async function* readXmlEntries(
  pieces: AsyncIterable<string>,
  depthOf = entryDepthOf,
): AsyncGenerator<XmlItem> {
  const found: XmlItem[] = [];
  const parser = createEntryParser(found, depthOf);
  for await (const text of pieces) {
    parser.write(text);
    yield* found.splice(0);
  }
  parser.end();
}

export function childrenOf(node: XmlNode | undefined, name: string): XmlNode[] {
  return node?.children.filter((child) => child.name === name) ?? [];
}

/** Line breaks and indentation in XML are layout, not content. */
export function textIn(node: XmlNode | undefined): string | undefined {
  return (node && cleanText(node.text)) || undefined;
}
