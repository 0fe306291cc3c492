import type { Core } from '@strapi/strapi';

/** A scalar attribute, and how its cell becomes what the Document Service would give. */
export interface Column {
  attribute: string;
  name: string;
  read(cell: NonNullable<unknown>): unknown;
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

const readTime = (cell: unknown): string | null => new Date(cell as string | number | Date).toJSON();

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
      read: READERS[definition.type] ?? asItIs,
    }));
}

export function readColumns(
  columns: Column[],
  row: Record<string, unknown>,
  prefix = '',
): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const { attribute, name, read } of columns) {
    const cell = row[prefix + name];
    values[attribute] = cell === null || cell === undefined ? null : read(cell);
  }
  return values;
}
