import type { Knex } from 'knex';

import type { Finding } from '../../contracts/findings';
import type { Settings } from '../../contracts/settings';
import type { Cell, Sql } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import type { Candidate } from '../../sitemap/entries/entry';
import { keyOf } from '../../sitemap/entries/entry-rows';
import type { Check } from './rules/check';

export const CHECK_TABLES = {
  checks: {
    columns: {
      name: 'key',
      uid: 'string',
      document_id: 'string',
      stamp: 'integer',
      checked_at: 'double',
      due_at: 'double',
      setbacks: 'integer',
      requested: 'integer',
      /** These two find the entry that was checked. They are null unless the check reached all its URLs. */
      page_key: 'integer',
      media: 'text',
      sightings: 'text',
    },
    indexes: { due: ['due_at'], requested: ['requested'], page: ['page_key'] },
  },
} as const satisfies Tables;

/** Whose check it is, and of which addresses. The set-up's has no content type and no document. */
export interface CheckOwner {
  name: string;
  uid: string | null;
  documentId: string | null;
  checksum: number;
}

export interface StoredCheck<Fault = Finding> extends CheckOwner, Check<Fault> {
  /** Whether someone asked for it. Such a result counts even with `liveChecks` off. */
  isRequested: boolean;
}

/** A check as it is saved. `reached` is the video, if the check got an answer for each of its URLs. */
export type CheckResult<Fault = Finding> = StoredCheck<Fault> & { reached?: Candidate | null };

type Row = Omit<StoredCheck, 'observations' | 'isRequested'> & {
  observations: string | null;
  requested: number;
};

async function select<Fault>(query: Knex.QueryBuilder): Promise<StoredCheck<Fault>[]> {
  const rows: Row[] = await query.select('name', 'uid', 'requested', {
    checksum: 'stamp',
    failures: 'setbacks',
    observations: 'sightings',
    documentId: 'document_id',
    checkedAt: 'checked_at',
    dueAt: 'due_at',
  });
  return rows.map(({ requested, observations, ...row }) => ({
    ...row,
    isRequested: requested > 0,
    observations: JSON.parse(observations ?? '[]'),
  }));
}

const ownerCells = ({ name, uid, documentId, checksum }: CheckOwner): Record<string, Cell> => ({
  name,
  uid,
  document_id: documentId,
  stamp: checksum,
});

function cellsOf({ reached, ...check }: CheckResult<unknown>): object {
  return {
    ...ownerCells(check),
    checked_at: check.checkedAt,
    due_at: check.dueAt,
    setbacks: check.failures,
    requested: Number(check.isRequested),
    page_key: reached ? keyOf(reached.page) : null,
    media: reached?.media ?? null,
    sightings: JSON.stringify(check.observations),
  };
}

export function checksNamed<Fault = Finding>(sql: Sql, names: string[]): Promise<StoredCheck<Fault>[]> {
  return select(sql.table('checks').whereIn('name', names));
}

/** The documents of which someone has asked for a check. */
export async function requestedDocuments(sql: Sql): Promise<Set<string>> {
  return new Set(
    await sql.table('checks').where('requested', '>', 0).whereNotNull('uid').pluck('document_id'),
  );
}

/** Selects, as `entry_id`, the listed videos whose present URLs a check has reached, with or without a fault. */
export function checkedEntryIds(sql: Sql, { liveChecks }: Settings): Knex.QueryBuilder {
  const checks = sql
    .table('checks')
    .select({ checked_document: 'document_id', checked_page: 'page_key', checked_media: 'media' })
    .whereNotNull('checked_at')
    .where('requested', '>=', liveChecks ? 0 : 1);
  return sql
    .table('entries')
    .select({ entry_id: 'id' })
    .join(checks.as('checked'), {
      checked_page: 'page_key',
      checked_document: 'document_id',
      checked_media: 'media',
    })
    .whereNotNull('file');
}

/** The checks of videos whose time has come, the most urgent first. */
export function dueChecks(sql: Sql, now: number, limit: number): Promise<StoredCheck[]> {
  return select(
    sql.table('checks').where('due_at', '<=', now).whereNotNull('uid').orderBy('due_at').limit(limit),
  );
}

/** Puts new and changed videos before every repeated check, and among them the latest first. Findings stay. */
export async function queueChecks(sql: Sql, videos: (CheckOwner & { updatedAt: number })[]): Promise<void> {
  const rows = videos.map((video) => ({
    ...ownerCells(video),
    due_at: -video.updatedAt,
    checked_at: null,
    setbacks: 0,
    requested: 0,
  }));
  await sql.upsert('checks', rows, ['stamp', 'due_at', 'checked_at', 'setbacks']);
}

export async function saveCheck(sql: Sql, check: CheckResult<unknown>): Promise<void> {
  await sql.table('checks').insert(cellsOf(check)).onConflict('name').merge();
}

/** Does nothing if the video was queued anew, or checked on request, since `last` was read. `null` deletes. */
export async function replaceCheck(sql: Sql, last: StoredCheck, check: CheckResult | null): Promise<void> {
  const unchanged = sql.table('checks').where({ name: last.name, stamp: last.checksum, due_at: last.dueAt });
  await (check ? unchanged.update(cellsOf(check)) : unchanged.delete());
}
