import type { Core } from '@strapi/strapi';

/** A scalar attribute, and how its cell becomes what the Document Service would give. */
export interface Column {
  attribute: string;
  name: string;
  type: string;
  read(cell: NonNullable<unknown>, row: unknown[]): unknown;
}

/** As Strapi reads it: text that is no JSON stays text, and JSON that was stringified twice is parsed twice. */
function readJson(cell: unknown): unknown {
  if (typeof cell !== 'string') return cell;
  try {
    const value: unknown = JSON.parse(cell);
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return cell;
  }
}

function readTime(cell: unknown): string | null {
  const date = new Date(cell as string | number | Date);
  return Number.isNaN(date.getTime()) ? null : date.toISOString();
}

const READERS: Record<string, Column['read']> = {
  json: readJson,
  blocks: readJson,
  datetime: readTime,
  timestamp: readTime,
  boolean: (cell) => cell === true || Number(cell) === 1,
  biginteger: String,
  decimal: Number,
};

const asItIs: Column['read'] = (cell) => cell;

/** The scalar attributes of a model, a team's own included, but never a password. */
export function columnsOf(strapi: Core.Strapi, uid: string): Column[] {
  return Object.entries(strapi.db.metadata.get(uid).attributes)
    .filter(([, { type }]) => type !== 'relation' && type !== 'password')
    .map(([attribute, definition]) => ({
      attribute,
      name: ('columnName' in definition && definition.columnName) || attribute,
      type: definition.type,
      read: READERS[definition.type] ?? asItIs,
    }));
}

/** Copies of one blank share their shape, where objects that grow key by key become slow dictionaries. */
function blankOf(keys: string[]): Record<string, unknown> {
  return JSON.parse(JSON.stringify(Object.fromEntries(keys.map((key) => [key, null]))));
}

export type RowReader = (row: unknown[]) => Record<string, unknown>;

/** Reads these columns from a row of `selectCells`. One that is not among the `selected` names stays `null`. */
export function rowReader(columns: Column[], selected = columns.map(({ name }) => name)): RowReader {
  const cells = columns
    .map(({ attribute, name, read }) => ({ attribute, read, position: selected.indexOf(name) }))
    .filter(({ position }) => position >= 0);
  const blank = blankOf(columns.map(({ attribute }) => attribute));
  return (row) => {
    const values = { ...blank };
    for (const { attribute, position, read } of cells) {
      const cell = row[position];
      if (cell !== null && cell !== undefined) values[attribute] = read(cell, row);
    }
    return values;
  };
}
