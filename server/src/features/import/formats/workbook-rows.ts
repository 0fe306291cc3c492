import { setImmediate } from 'node:timers/promises';
import readXlsxFile from 'read-excel-file/node';

import { fieldsOfType } from '../../../contracts/fields';
import { IMPORT_LIMITS } from '../contract';
import { ImportRefusal } from '../rows/refusal';
import { columnsOfHeader } from './table-columns';
import type { TableColumn } from './table-columns';
import { findHeader, isFilled } from './table-rows';
import type { Row } from './table-rows';
import { scanWorkbook } from './workbook-scan';
import type { WorkbookFacts } from './workbook-scan';

/** The sheet of a workbook that holds its videos. */
export interface VideoSheet extends WorkbookFacts {
  name: string;
  rows: unknown[][];
  headerPosition: number;
  /** The names of the sheets that look like tables of videos too. */
  others: string[];
}

const DAY_MS = 86_400_000;
/** A length of time is a date counted from the workbook's first day, which is one of these. */
const FIRST_DAYS = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];
const LONGEST_TIME_MS = 100 * DAY_MS;
const ROWS_PER_TURN = 500;
/** The days of the years 1927 to 2173. A smaller number is a year, and a larger one such as 20260304. */
const SERIALS = { first: 10_000, last: 99_999 };
const DATES: unknown[] = fieldsOfType('datetime');
const LINKS: unknown[] = [...fieldsOfType('url'), 'videoId'];

function spellTime(seconds: number): string {
  const [minutes, rest] = [Math.floor(seconds / 60) % 60, seconds % 60].map((n) =>
    String(n).padStart(2, '0'),
  );
  return `${Math.floor(seconds / 3_600)}:${minutes}:${rest}`;
}

/** A cell as text that reads in one way only, whatever the user's decimal mark and date order. */
function textOf(cell: unknown): string {
  if (typeof cell === 'number' && !Number.isInteger(cell))
    return String(Number(cell.toPrecision(15))).replace(/\.\d{3}$/, '$&0');
  if (!(cell instanceof Date)) return String(cell ?? '');
  const time = Math.round(cell.getTime() / 1_000) * 1_000;
  const first = FIRST_DAYS.find((day) => time >= day && time < day + LONGEST_TIME_MS);
  if (first !== undefined) return spellTime((time - first) / 1_000);
  if (Number.isNaN(time)) return '###';
  return new Date(time).toISOString().replace('T00:00:00.000Z', '');
}

/** A cell that has lost its format holds a date as its number of days, and a time as a part of a day. */
function withFormat(
  cell: unknown,
  column: TableColumn | undefined,
  { countsFrom1904 }: WorkbookFacts,
): unknown {
  const days = Number(cell);
  const isDate = DATES.includes(column) && days >= SERIALS.first && days <= SERIALS.last;
  const isTime = column === 'duration' && typeof cell === 'number' && days > 0 && days < 1;
  return isDate || isTime ? new Date((FIRST_DAYS[Number(countsFrom1904)] as number) + days * DAY_MS) : cell;
}

const lettersOf = (position: number): string =>
  (position < 26 ? '' : lettersOf(Math.floor(position / 26) - 1)) + String.fromCharCode(65 + (position % 26));

export async function openWorkbook(path: string): Promise<VideoSheet> {
  const facts = await scanWorkbook(path);
  const sheets = await readXlsxFile(path, { trim: false }).catch(() => {
    throw new ImportRefusal('file-damaged');
  });
  // A workbook keeps a text once, however many cells show it.
  let characters = 0;
  for (const cells of sheets.flatMap(({ data }) => data))
    for (const cell of cells) characters += typeof cell === 'string' ? cell.length : 0;
  if (characters > IMPORT_LIMITS.bytes)
    throw new ImportRefusal('file-large', { limit: IMPORT_LIMITS.bytes / 2 ** 20 });

  const tables = sheets.flatMap(({ sheet: name, data: rows }) => {
    const header = findHeader(rows.slice(0, IMPORT_LIMITS.headerRows).map((cells) => cells.map(textOf)));
    return header ? { name, rows, headerPosition: header.position, known: header.known } : [];
  });
  const [best, ...others] = tables.toSorted((a, b) => b.known - a.known);
  if (!best) throw new ImportRefusal('file-no-header.workbook');
  return { ...facts, ...best, others: others.map(({ name }) => name) };
}

export async function* workbookRowsOf(
  sheet: VideoSheet,
  onShare?: (share: number) => void,
): AsyncGenerator<Row> {
  const { rows, headerPosition } = sheet;
  const columns = columnsOfHeader(rows[headerPosition]?.map(textOf) ?? []);
  const links = sheet.links.ofSheet(sheet.name);
  for (let position = headerPosition; position < rows.length; position += 1) {
    if (position % ROWS_PER_TURN === 0) await setImmediate();
    const cells = (rows[position] ?? []).map((cell, at) => {
      const text = textOf(withFormat(cell, columns[at], sheet));
      // A URL that the cell shows counts: its link may be left from an earlier one.
      const isLabel =
        position > headerPosition && LINKS.includes(columns[at]) && !/^\s*(?:https?:|\/|<)/i.test(text);
      return (isLabel && links.get(lettersOf(at) + (position + 1))) || text;
    });
    onShare?.((position + 1) / rows.length);
    if (cells.some(isFilled)) yield { line: position + 1, cells };
  }
}
