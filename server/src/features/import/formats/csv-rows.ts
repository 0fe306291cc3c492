import { finished } from 'node:stream/promises';
import { parse } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';

import { fieldsOfType } from '../../../contracts/fields';
import { IMPORT_LIMITS } from '../contract';
import type { Remark } from '../contract';
import { ImportRefusal } from '../rows/refusal';
import { columnsOfHeader } from './table-columns';
import type { TableColumn } from './table-columns';
import { findHeader, isFilled } from './table-rows';
import type { Row } from './table-rows';

interface Layout {
  delimiter: string;
  /** Counted from 1. */
  headerRow: number;
  columns: (TableColumn | undefined)[];
  /** The cells of a row: those of the header, or more where every row ends in separators. */
  width: number;
}

const DELIMITERS = [',', ';', '\t', '|'];
const LENIENT = { relax_quotes: true, relax_column_count: true, ltrim: true, record_delimiter: '\n' };
const MANY_LINES: (TableColumn | undefined)[] = [
  ...fieldsOfType('text', 'tags', 'chapters', 'mediaList'),
  undefined,
];
/** Excel obeys this first line, and shows no row for it. */
const SEPARATOR_LINE = /^"?sep=."?\n/i;

/** The header is the row, and the delimiter the one, that gives the most known column names. */
function findLayout(head: string): Layout {
  let best: Layout | undefined;
  let mostKnown = 0;
  for (const delimiter of DELIMITERS) {
    // The head may end inside a quote.
    const options = { ...LENIENT, delimiter, to: IMPORT_LIMITS.headerRows, skip_records_with_error: true };
    const rows = parseAtOnce(head, options);
    const found = findHeader(rows);
    if (!found || found.known <= mostKnown) continue;
    const [header = [], ...below] = rows.slice(found.position);
    const widths = below.map((cells) => (cells.some(isFilled) ? cells.length : 0));
    const [narrowest = 0] = widths.filter((cells) => cells >= header.length).sort((a, b) => a - b);
    const width = Math.max(header.length, narrowest);
    best = { delimiter, headerRow: found.position + 1, columns: columnsOfHeader(header), width };
    mostKnown = found.known;
  }
  if (!best) throw new ImportRefusal('file-no-header');
  return best;
}

const occurrences = (text: string, part: string): number =>
  text.includes(part) ? text.split(part).length - 1 : 0;

function faultOf(cells: string[], { delimiter, columns, width: mostCells }: Layout): Remark | null {
  const width = columns.length;
  // A stray separator shifts the cells after it, also where the last of them are empty.
  const isWide = cells.length > mostCells || cells.slice(width).some(isFilled);
  // A quote that is left open swallows a line break and the separators of a whole row.
  const swallows = (cell: string, position: number): boolean =>
    cell.includes('\n') &&
    occurrences(cell, delimiter) >= width - 1 &&
    (isWide || !MANY_LINES.includes(columns[position]));
  if (cells.some(swallows)) {
    const lines = cells.reduce((sum, cell) => sum + occurrences(cell, '\n'), 1);
    return { kind: 'row-quote', values: { lines } };
  }
  return isWide ? { kind: 'row-wide', values: { cells: cells.length, columns: width } } : null;
}

/** The header of a CSV or TSV file, and the rows below it. `head` is the start of the text that `pieces` gives whole. */
export async function* csvRowsOf(head: string, pieces: AsyncIterable<string>): AsyncGenerator<Row> {
  const layout = findLayout(head);
  const { delimiter, headerRow, columns } = layout;
  const hidden = SEPARATOR_LINE.test(head) ? 1 : 0;
  const rows: Row[] = [];
  let [count, unfinished, shortRows] = [0, 0, 0];
  const parser = parse({ ...LENIENT, delimiter }).on('data', (cells: string[]) => {
    [count, unfinished] = [count + 1, 0];
    if (count < headerRow || !cells.some(isFilled)) return;
    if (cells.length < columns.length) shortRows += 1;
    rows.push({ line: count - hidden, cells, fault: faultOf(cells, layout) });
  });
  // With these options, the one error left is a quote that the end of the file finds open.
  const isWhole = finished(parser).then(
    () => true,
    () => false,
  );

  let endsWithBreak = true;
  for await (const text of pieces) {
    await new Promise((resolve) => parser.write(text, resolve));
    if (text) endsWithBreak = text.endsWith('\n');
    if (count > IMPORT_LIMITS.rows) throw new ImportRefusal('file-rows', { limit: IMPORT_LIMITS.rows });
    if ((unfinished += text.length) > IMPORT_LIMITS.rowCharacters)
      throw new ImportRefusal('file-entry-large.row', { line: count + 1 - hidden });
    yield* rows.splice(0);
  }
  parser.end();
  if (!(await isWhole)) throw new ImportRefusal('file-cut.quote', { line: count + 1 - hidden });
  // A file that is cut short lacks the last line break, and its last row alone is short.
  const last = rows.at(-1);
  if (
    last?.line === count - hidden &&
    !endsWithBreak &&
    shortRows === 1 &&
    last.cells.length < columns.length
  )
    throw new ImportRefusal('file-cut.row', {
      line: last.line,
      cells: last.cells.length,
      columns: columns.length,
    });
  yield* rows;
}
