import { ENTRY_COLUMNS } from '../rows/row';
import type { Column } from '../rows/row';
import { LIST_SEPARATOR, LIST_START } from '../rows/typed-lists';
import { FILE_FIELDS } from '../rows/typed-values';
import { writeCsv } from '../../../platform/csv';
import type { CsvRow } from '../../../platform/csv';

/** What All videos shows of a video. An import passes over them. */
export const REPORT_COLUMNS = [
  'sitemapPage',
  'sitemapState',
  'sitemapIssues',
  'sitemapFixes',
  'sitemapCodes',
  'sitemapProvider',
  'sitemapSharedValue',
] as const;

export type ExportedVideo = Partial<Record<Column | (typeof REPORT_COLUMNS)[number], unknown>>;

const COLUMNS: Column[] = [...FILE_FIELDS, ...ENTRY_COLUMNS];

/** `writeCsv` puts an apostrophe before what a spreadsheet would take for a formula. */
const ESCAPED = /^'+[=+\-@\t\r＝＋－＠]/;

export const unescapeCell = (text: string): string => (ESCAPED.test(text) ? text.slice(1) : text);

const isPlainMember = (member: unknown): boolean =>
  typeof member === 'string' && !LIST_SEPARATOR.test(member) && !LIST_START.test(member);

function spell(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value) && value.every(isPlainMember)) return value.join(', ');
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

function cellOf(value: unknown): string | null {
  if (value === null || value === undefined) return null;
  const text = spell(value).trim();
  // Text that only looks escaped needs an apostrophe of its own, to come back as it is.
  return ESCAPED.test(text) ? `'${text}` : text;
}

/** The table that an import reads back to the same videos. */
export function writeVideoCsv(
  batches: AsyncIterable<ExportedVideo[]>,
  withReport = false,
): AsyncGenerator<string> {
  const columns = [...COLUMNS, ...(withReport ? REPORT_COLUMNS : [])];
  async function* rows(): AsyncGenerator<CsvRow[]> {
    for await (const videos of batches)
      yield videos.map((video) => columns.map((name) => cellOf(video[name])));
  }
  return writeCsv(columns, rows());
}
