import { IMPORT_LIMITS } from '../contract';
import type { ReadOptions } from '../contract';
import { excerpt } from '../../../platform/text';
import { ImportRefusal } from '../rows/refusal';
import { readItems } from '../rows/items';
import type { CellOptions, FileItem, ImportItem } from '../rows/row';
import { csvRowsOf } from './csv-rows';
import { createFeedReader } from './feed-videos';
import { textOf } from './file-text';
import type { ImportFile } from './file-text';
import { readJson } from './json-videos';
import { createSitemapReader } from './sitemap-videos';
import { readRows } from './table-rows';
import { readWordPressExport } from './wordpress-export';
import { workbookRowsOf } from './workbook-rows';
import { readXmlEntries } from './xml-entries';

/** The part of the text that tells its kind, and holds a table's header. */
const HEAD_CHARACTERS = 60_000;
const HTML = /^(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body|br|h1|p|div|script|meta)\b/i;
const WORDPRESS = /<rss\s[^<>]*wordpress\.org\/export\/|<wp:wxr_version>/;

async function* readXml(open: () => AsyncIterable<string>): AsyncGenerator<FileItem> {
  const [readUrl, readItem] = [createSitemapReader(), createFeedReader()];
  let videos = 0;
  for await (const found of readXmlEntries(open())) {
    if ('warning' in found) {
      yield found;
      continue;
    }
    for (const item of (found.root === 'urlset' ? readUrl : readItem)(found.entry)) {
      const isVideo = 'cells' in item || ('warning' in item && item.warning.kind === 'item-torrent');
      if (isVideo && ++videos > IMPORT_LIMITS.rows)
        throw new ImportRefusal('file-rows', { limit: IMPORT_LIMITS.rows });
      yield item;
    }
  }
  if (videos === 0) throw new ImportRefusal('file-no-videos');
}

async function headOf(file: ImportFile, encoding: string | undefined): Promise<string> {
  let head = '';
  for await (const text of textOf(file, encoding)) {
    if ((head += text).length >= HEAD_CHARACTERS) break;
  }
  return head;
}

/** The content tells the format, not the name. */
function formatOf(head: string, encoding = 'utf-8'): 'xml' | 'wordpress' | 'json' | 'csv' {
  const start = head.trimStart();
  if (start === '') throw new ImportRefusal('file-empty');
  if (start.slice(0, 8).includes('\0')) throw new ImportRefusal('file-encoding', { encoding });
  if (HTML.test(start)) throw new ImportRefusal('file-html');
  if (start.startsWith('<')) return WORDPRESS.test(start) ? 'wordpress' : 'xml';
  return /^(?:\{\s*["'}]|\[\s*[{\]"[])/.test(start) ? 'json' : 'csv';
}

/** What the `line` of a file's items counts: the lines of XML, or rows as a spreadsheet numbers them. */
export async function numberingOf(file: ImportFile, { encoding }: ReadOptions): Promise<'line' | 'row'> {
  const format = file.sheet ? 'csv' : formatOf(await headOf(file, encoding), encoding);
  return format === 'csv' || format === 'json' ? 'row' : 'line';
}

/**
 * The videos of a file, and what there is to say about its lines.
 * It may throw at the very end, so whoever stores videos reads the file through once before.
 */
export async function* readVideos(
  file: ImportFile,
  options: CellOptions,
  onShare?: (share: number) => void,
): AsyncGenerator<ImportItem> {
  const { sheet } = file;
  if (sheet) {
    for (const name of sheet.others)
      yield {
        line: 1,
        warning: { kind: 'sheet-ignored', values: { name: excerpt(name), read: excerpt(sheet.name) } },
      };
    const settled = { ...options, hidesSeconds: sheet.hidesSeconds };
    yield* readItems(readRows(workbookRowsOf(sheet, onShare)), settled);
    return;
  }

  const head = await headOf(file, options.encoding);
  const format = formatOf(head, options.encoding);
  // A reader may open the file twice, and the share must not fall.
  let share = 0;
  const open = (): AsyncIterable<string> =>
    textOf(file, options.encoding, (bytes) =>
      onShare?.((share = Math.min(1, Math.max(share, bytes / file.bytes)))),
    );
  const items =
    format === 'csv'
      ? readRows(csvRowsOf(head, open()))
      : { xml: readXml, wordpress: readWordPressExport, json: readJson }[format](open);
  // The decimal mark of XML and of JSON is the point.
  const settled: CellOptions =
    format === 'csv' ? options : { ...options, decimalMark: options.decimalMark ?? 'point' };
  yield* readItems(items, settled);
}
