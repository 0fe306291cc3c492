import type { Knex } from 'knex';

import type { Finding } from '../../contracts/findings';
import type { Settings } from '../../contracts/settings';
import type { Sql } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import type { Results } from '../../sitemap/entries/results';
import { dueFirst, earliestDue } from '../../sitemap/queues/queue-job';
import type { Check } from './rules/check';

export const CHECK_TABLES = {
  /** A row for each video that has been checked, and one for the setup. */
  checks: {
    columns: {
      name: 'key',
      uid: 'string',
      document_id: 'string',
      page_key: 'integer',
      checksum: 'integer',
      checked_at: 'double',
      due_at: 'double',
      failures: 'integer',
      is_requested: 'integer',
      is_complete: 'integer',
      observations: 'text',
    },
    indexes: { due: ['due_at'], page: ['page_key'], failures: ['failures'] },
  },
} as const satisfies Tables;

/** Whose check it is, and of which URLs. The setup's has no content type, document or page. */
export interface CheckOwner {
  name: string;
  uid: string | null;
  documentId: string | null;
  pageKey?: number;
  /** For a video, its entry's `urlsKey`. */
  checksum: number;
}

export interface StoredCheck<Fault = Finding> extends CheckOwner, Check<Fault> {
  /** Whether someone asked for it. Such a result counts even with `liveChecks` off. */
  isRequested: boolean;
  /** Whether it got an answer for each of the video's URLs. */
  isComplete?: boolean;
}

async function select<Fault>(query: Knex.QueryBuilder): Promise<StoredCheck<Fault>[]> {
  const rows: (Omit<StoredCheck, 'observations'> & { observations: string | null })[] = await query.select(
    ...['name', 'uid', 'checksum', 'failures', 'observations'],
    { documentId: 'document_id', checkedAt: 'checked_at', dueAt: 'due_at', isRequested: 'is_requested' },
  );
  return rows.map((row) => ({
    ...row,
    isRequested: Boolean(row.isRequested),
    observations: JSON.parse(row.observations ?? '[]'),
  }));
}

const cellsOf = (check: StoredCheck<unknown>): object => ({
  name: check.name,
  uid: check.uid,
  document_id: check.documentId,
  page_key: check.pageKey ?? null,
  checksum: check.checksum,
  checked_at: check.checkedAt,
  due_at: check.dueAt,
  failures: check.failures,
  is_requested: Number(check.isRequested),
  is_complete: Number(check.isComplete === true),
  observations: JSON.stringify(check.observations),
});

export function checksNamed<Fault = Finding>(sql: Sql, names: string[]): Promise<StoredCheck<Fault>[]> {
  return select(sql.table('checks').whereIn('name', names));
}

/** Those that ended with a fault or a doubt. */
export const failedChecks = (sql: Sql): Knex.QueryBuilder =>
  sql.table('checks').where('failures', '>', 0).whereNotNull('uid');

/** The checks that have reached all the present URLs of their videos, with or without a fault. */
export function completeChecks(sql: Sql, { liveChecks }: Settings): Results {
  return {
    rows: sql
      .table('checks')
      .select({ checked_page: 'page_key', checked_urls: 'checksum', checked_document: 'document_id' })
      .where({ is_complete: 1, ...(!liveChecks && { is_requested: 1 }) }),
    match: 'checked_page = page_key and checked_urls = urls_key and checked_document = document_id',
  };
}

export const nextCheckAt = (sql: Sql): Promise<number | null> => earliestDue(sql.table('checks'));

/** The checks of videos whose time has come again. */
export function dueChecks(sql: Sql, limit: number): Promise<StoredCheck[]> {
  return select(dueFirst(sql.table('checks').whereNotNull('uid'), limit));
}

export async function saveCheck(sql: Sql, check: StoredCheck<unknown>): Promise<void> {
  await sql.table('checks').insert(cellsOf(check)).onConflict('name').merge();
}

/** Does nothing if the video was checked on request since `last` was read. `null` deletes. */
export async function replaceCheck(sql: Sql, last: StoredCheck, check: StoredCheck | null): Promise<void> {
  const unchanged = sql.table('checks').where({ name: last.name, due_at: last.dueAt });
  await (check ? unchanged.update(cellsOf(check)) : unchanged.delete());
}
