import { IMPORT_LIMITS } from '../contract';
import { playbackAt } from '../rows/addresses';
import { ImportRefusal } from '../rows/refusal';
import type { FileItem } from '../rows/row';
import type { NamedText } from './status-columns';
import { createPostCounter, videoOfUpload, videosOfWordPress } from './wordpress-posts';
import type { Post, Upload } from './wordpress-posts';
import { childrenOf, readXmlEntries, textIn } from './xml-entries';
import type { XmlNode } from './xml-entries';

/** WordPress also exports its menus, templates, caches and old versions as items. */
const NO_PAGE =
  /^(?:attachment|revision|nav_menu_item|oembed_cache|custom_css|wp_.*|acf-.*|elementor_library)$/;
const DISCARDED = /^(?:trash|auto-draft)$/;

const textOf = (node: XmlNode, name: string): string => childrenOf(node, name)[0]?.text.trim() ?? '';

const fieldsOf = (item: XmlNode): NamedText[] =>
  childrenOf(item, 'wp:postmeta').map((meta) => [textOf(meta, 'wp:meta_key'), textOf(meta, 'wp:meta_value')]);

const fieldIn = (fields: NamedText[], name: string): string =>
  fields.find(([key]) => key === name)?.[1] ?? '';

/** A draft has the year 0 or -1 for its date. */
const dateOf = (item: XmlNode): string =>
  [textOf(item, 'wp:post_date_gmt'), textOf(item, 'pubDate')].find(
    (date) => date && !/^0000|-0001/.test(date),
  ) ?? '';

async function* itemsOf(pieces: AsyncIterable<string>): AsyncGenerator<XmlNode> {
  let count = 0;
  for await (const found of readXmlEntries(pieces)) {
    if (!('entry' in found) || found.entry.name !== 'item') continue;
    if (++count > IMPORT_LIMITS.rows) throw new ImportRefusal('file-rows', { limit: IMPORT_LIMITS.rows });
    yield found.entry;
  }
}

interface Uploads {
  urlsById: Map<string, string>;
  videosByUrl: Map<string, { line: number; upload: Upload }>;
}

/** What is kept is copied, because a slice of a text would keep its whole piece of the file in memory. */
async function readUploads(pieces: AsyncIterable<string>): Promise<Uploads> {
  const uploads: Uploads = { urlsById: new Map(), videosByUrl: new Map() };
  for await (const item of itemsOf(pieces)) {
    const given = textOf(item, 'wp:attachment_url');
    if (!given) continue;
    const [id, url] = structuredClone([textOf(item, 'wp:post_id'), given] as const);
    uploads.urlsById.set(id, url);
    if (playbackAt(url) !== 'file') continue;
    const upload = structuredClone({
      url,
      title: textOf(item, 'title'),
      description: textOf(item, 'content:encoded') || textOf(item, 'excerpt:encoded'),
      date: dateOf(item),
      // As PHP serializes it.
      seconds: /"length";i:(\d+);/.exec(fieldIn(fieldsOf(item), '_wp_attachment_metadata'))?.[1],
    });
    uploads.videosByUrl.set(url, { line: item.line, upload });
  }
  return uploads;
}

function postOf(item: XmlNode, { urlsById }: Uploads): Post {
  const fields = fieldsOf(item);
  return {
    title: textOf(item, 'title'),
    link: textOf(item, 'link'),
    content: textOf(item, 'content:encoded'),
    excerpt: textOf(item, 'excerpt:encoded'),
    date: dateOf(item),
    status: textOf(item, 'wp:status'),
    hasPassword: textOf(item, 'wp:post_password') !== '',
    tags: childrenOf(item, 'category').flatMap((node) =>
      node.attributes.domain?.endsWith('tag') ? (textIn(node) ?? []) : [],
    ),
    image: urlsById.get(fieldIn(fields, '_thumbnail_id') || '-'),
    fields,
  };
}

/** Reads a WXR file twice, since a post names its uploads by ids that may come later. */
export async function* readWordPressExport(open: () => AsyncIterable<string>): AsyncGenerator<FileItem> {
  const uploads = await readUploads(open());
  const unshown = new Map(uploads.videosByUrl);
  const skipped = createPostCounter();
  let videos = 0;

  for await (const item of itemsOf(open())) {
    const { line } = item;
    if (NO_PAGE.test(textOf(item, 'wp:post_type')) || DISCARDED.test(textOf(item, 'wp:status'))) continue;
    const shown = videosOfWordPress(postOf(item, uploads), (id) => uploads.urlsById.get(id || '-'));
    if (shown.length === 0) skipped.add(line);
    if ((videos += shown.length) > IMPORT_LIMITS.rows)
      throw new ImportRefusal('file-rows', { limit: IMPORT_LIMITS.rows });
    for (const cells of shown) {
      const file = cells.contentUrl?.split('?')[0] ?? '';
      unshown.delete(file);
      yield {
        line,
        cells: { ...cells, duration: uploads.videosByUrl.get(file)?.upload.seconds },
        isPlainText: true,
      };
    }
  }
  if (videos + unshown.size === 0) throw new ImportRefusal('file-no-videos.wordpress');
  for (const { line, upload } of unshown.values())
    yield { line, cells: videoOfUpload(upload), isPlainText: true };
  yield* skipped.warnings();
}
