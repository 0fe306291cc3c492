import { hash } from 'node:crypto';
import type { Knex } from 'knex';

import type { Sql } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import type { PathValues } from './content';

/** Stored data: nothing else holds the values that a task has replaced. */
export const UNDO_TABLES = {
  undo_records: {
    columns: {
      task_id: 'double',
      uid: 'string',
      document_id: 'string',
      locale: 'string',
      title: 'text',
      outcome: 'string',
      videos: 'integer',
      size: 'integer',
      record: 'text',
    },
    indexes: { task: ['task_id', 'id'], document: ['task_id', 'document_id'] },
  },
} as const satisfies Tables;

/** One value that was written, and what each version had before. */
export interface Written {
  path: string;
  value: unknown;
  draftBefore: unknown;
  publishedBefore: unknown;
}

export interface UndoRecord {
  written: Written[];
  isPublished: boolean;
  /** What happened to the entry itself, with a digest of the content that was made, published or unpublished. */
  event?: { kind: 'created' | 'published' | 'unpublished'; digest: string };
}

export interface ChangedEntry {
  uid: string;
  documentId: string;
  locale: string | null;
  title: string;
  outcome: 'created' | 'updated';
  /** How many videos the task's report counts for it. */
  videos: number;
}

export type UndoItem = ChangedEntry & { id: number; record: UndoRecord };

const COLUMNS = ['uid', 'document_id as documentId', 'locale', 'title', 'outcome', 'videos'];
const AT_ONCE = { records: 100, characters: 4_000_000 };

export const undoRecordsOf = (sql: Sql, taskId: number): Knex.QueryBuilder =>
  sql.table('undo_records').where({ task_id: taskId });

export const digestOfContent = (values: PathValues): string =>
  hash(
    'sha1',
    JSON.stringify(
      Object.entries(values)
        .filter(([, value]) => value !== null)
        .sort(([a], [b]) => (a < b ? -1 : 1)),
    ),
  );

export function saveUndoRecord(
  sql: Sql,
  taskId: number,
  entry: ChangedEntry,
  record: UndoRecord,
): Promise<void> {
  const { uid, documentId, locale, title, outcome, videos } = entry;
  const json = JSON.stringify(record);
  const row = [taskId, uid, documentId, locale, title, outcome, videos, json.length, json];
  return sql.insertRows('undo_records', Object.keys(UNDO_TABLES.undo_records.columns), [row]);
}

/** What a task had changed of these documents before it was interrupted. */
export const changedEntries = (sql: Sql, taskId: number, documentIds: string[]): Promise<ChangedEntry[]> =>
  undoRecordsOf(sql, taskId).whereIn('document_id', documentIds).select(COLUMNS);

export async function countChanged(
  sql: Sql,
  taskId: number,
): Promise<Record<ChangedEntry['outcome'], number>> {
  const sums = await undoRecordsOf(sql, taskId).select('outcome').sum({ sum: 'videos' }).groupBy('outcome');
  const counts = { created: 0, updated: 0 };
  for (const { outcome, sum } of sums) counts[outcome as ChangedEntry['outcome']] = Number(sum);
  return counts;
}

/** The last change comes first, since it may have replaced a value of an earlier one. */
export async function* undoItemsOf(sql: Sql, taskId: number): AsyncGenerator<UndoItem[]> {
  const newestFirst = (below: number): Knex.QueryBuilder =>
    undoRecordsOf(sql, taskId).where('id', '<', below).orderBy('id', 'desc');
  for (let below = Number.MAX_SAFE_INTEGER; ;) {
    const sizes: number[] = await newestFirst(below).limit(AT_ONCE.records).pluck('size');
    let sum = 0;
    const count = Math.max(1, sizes.filter((size) => (sum += size) <= AT_ONCE.characters).length);
    const rows: (ChangedEntry & { id: string; record: string })[] = await newestFirst(below)
      .limit(count)
      .select('id', 'record', ...COLUMNS);
    if (rows.length === 0) return;
    below = Number(rows.at(-1)?.id);
    yield rows.map((row) => ({ ...row, id: Number(row.id), record: JSON.parse(row.record) }));
  }
}
