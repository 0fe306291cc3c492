import type { Remark } from '../contract';
import { cleanText, excerpt } from '../../../platform/text';
import type { CellsItem } from '../rows/row';
import { isPrivate, isTelling } from '../rows/statuses';
import { isGroup, isOtherRecord, LONGEST_NAME, onceForEachName, pathOf } from './column-keys';
import { isObject, textOfValue, untyped } from './json-values';
import type { Fields } from './json-values';
import { isStatusColumn, statusOf } from './status-columns';
import type { NamedText } from './status-columns';
import { columnNamed, columnsOfHeader, isOwnName } from './table-columns';
import { cellsOf, guidOf, unreadColumns } from './table-rows';
import type { RowCells } from './table-rows';

type Entry = [name: string, value: unknown];

/** An object, read as a table's row. */
export interface JsonRow {
  cells: RowCells;
  warnings: Remark[];
  /** How many of its keys are known. */
  known: number;
  marks: Omit<CellsItem, 'cells'>;
  /** The objects and lists under its other keys. */
  rest: unknown[];
}

/** Keys are followed this deep. No export has a video's own values further down. */
const DEEPEST = 6;

const isEnvelope = onceForEachName((name) => pathOf(name).every(isGroup));
const isOther = onceForEachName((name) => pathOf(name).some(isOtherRecord));
const nameOf = (parent: string, key: string): string =>
  (parent ? `${parent}.${key}` : key).slice(0, LONGEST_NAME);

/** The values of an object under names such as `snippet.title`. A file of Strapi's Media Library is one value. */
function entriesOf(object: Fields, parent = '', depth = 1): Entry[] {
  return Object.entries(object).flatMap(([key, given]): Entry[] => {
    const [name, value] = [nameOf(parent, key), untyped(given)];
    const isOpened = isObject(value) && !('mime' in value) && depth < DEEPEST && isEnvelope(name);
    return isOpened ? entriesOf(value, name, depth + 1) : [[name, value]];
  });
}

/** Every plain value in which a status may stand. */
function leavesOf([name, given]: Entry, depth = 1): NamedText[] {
  const value = untyped(given);
  if (typeof value !== 'object' || value === null) return [[name, String(value ?? '')]];
  if (isOther(name) || (Array.isArray(value) && !isStatusColumn(name) && !isEnvelope(name))) return [];
  if (depth === DEEPEST) return [[nameOf(name, 'deeper'), '…']];
  return Object.entries(value).flatMap(([key, inner]) =>
    leavesOf([Array.isArray(value) ? name : nameOf(name, key), inner], depth + 1),
  );
}

function statusIn(entries: Entry[]): string | undefined {
  const leaves = entries.flatMap((entry) => leavesOf(entry));
  // Strapi, Ghost and their like give a draft no date of publishing. Sanity marks its id.
  const isDraft = entries.some(
    ([name, value]) =>
      (!value && /(?:^|\.)published_?at$/i.test(name)) ||
      (name === '_id' && cleanText(value).startsWith('drafts.')),
  );
  return statusOf(leaves) ?? (isDraft ? 'draft' : undefined);
}

/** What an object around videos says of them all. A reply's own `status`, such as `ok`, is none of theirs. */
export function statusOfList(object: Fields): string | undefined {
  const status = statusIn(
    entriesOf(object).filter(([name, value]) => !isObject(value) || isStatusColumn(name)),
  );
  return status && (isPrivate(status) || isTelling(status)) ? status : undefined;
}

export function rowOf(object: Fields): JsonRow {
  const all = entriesOf(object);
  const warnings: Remark[] = [];
  const read = all.map(([name, value]) => {
    const column = columnNamed(name);
    if (column && column !== 'status') return { name, column, text: textOfValue(value, column) };
    return { name, column, text: typeof value === 'string' ? value : '' };
  });
  for (const { name, text } of read)
    if (text === undefined) warnings.push({ kind: 'key-unreadable', values: { name: excerpt(name) } });

  // Strapi gives a file of its Media Library as an object, with the path to it.
  const uploadPaths = read.flatMap(({ text }, at) =>
    text?.startsWith('/uploads/') && typeof all[at]?.[1] === 'object' ? text : [],
  );
  for (const value of uploadPaths) warnings.push({ kind: 'upload-path', values: { value: excerpt(value) } });

  // A key without a value gives way to another of its column.
  const filled = new Set(read.flatMap(({ column, text }) => (text ? column : [])));
  const kept = read.filter(({ column, text }) => text || !column || (text === '' && !filled.has(column)));
  const header = kept.map(({ name }) => name);
  const columns = columnsOfHeader(header);
  const texts = kept.map(({ text = '' }) => text);
  // An entry of a Video type like ours holds what editors have typed, each value in its field.
  const isOurs =
    columns.includes('documentId') && header.every((name, at) => !columns[at] || isOwnName(name));
  return {
    cells: cellsOf({ header, columns }, texts, statusIn(all)),
    warnings: [...warnings, ...unreadColumns(header, columns)],
    known: new Set(read.flatMap(({ column }) => column ?? [])).size,
    marks: {
      isPlainText: isOurs,
      isForeign: !isOurs,
      uploadPaths,
      guid: guidOf(Object.keys(object), Object.values(object)),
    },
    rest: all.flatMap(([name, value], at) =>
      typeof value === 'object' && !read[at]?.column && !isOther(name) ? value : [],
    ),
  };
}
