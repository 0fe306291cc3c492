import { chunk } from 'es-toolkit';
import type { Knex } from 'knex';

import { withNumericIds } from '../../platform/database/database';
import type { Sql } from '../../platform/database/database';
import { tableNameOf } from '../../platform/database/tables';
import { isInBackground } from '../../platform/jobs/background';
import type { RowRef } from '../read/source';

export interface Change extends RowRef {
  id: number;
  /** `null` is an editor's. `background` is served after editors' changes, and `bulk` is also read after them. */
  kind: 'background' | 'bulk' | null;
}

/** `sync` asks only for an answer, `rebuild` for every source to be read again, `repack` for new files too. */
export type RequestKind = 'sync' | 'rebuild' | 'repack';

/** A request is deleted by the swap that fulfils it. */
export interface BuildRequest {
  id: number;
  kind: RequestKind;
  failure: string | null;
}

/** Past this many rows at once, one request to rebuild is cheaper than a change row for each. */
export const MAX_CHANGES_AT_ONCE = 10_000;

/** Past this many rows at once, reading them would hold up an editor. */
const MOST_SINGLE_CHANGES = 100;

const IDS_PER_STATEMENT = 1_000;

export async function addRequest(sql: Sql, kind: RequestKind): Promise<BuildRequest> {
  const insert = sql.table('requests').insert({ kind });
  const [row] = await (sql.knex.client.dialect === 'mysql' ? insert : insert.returning('id'));
  return { id: Number(row.id ?? row), kind, failure: null };
}

export function readRequests(sql: Sql): Promise<BuildRequest[]> {
  return sql
    .table('requests')
    .select('id', 'kind', 'failure')
    .then(withNumericIds<BuildRequest>);
}

export function findRequest(sql: Sql, id: number): Promise<Omit<BuildRequest, 'id'> | undefined> {
  return sql.table('requests').where({ id }).first('kind', 'failure');
}

export async function hasRebuildRequest(sql: Sql): Promise<boolean> {
  return Boolean(await sql.table('requests').whereNot({ kind: 'sync' }).first('id'));
}

export async function failRequests(sql: Sql, lastId: number, failure: string): Promise<void> {
  await sql.table('requests').where('id', '<=', lastId).update({ failure });
}

export async function addChanges(sql: Sql, rows: RowRef[]): Promise<void> {
  const kind = rows.length > MOST_SINGLE_CHANGES ? 'bulk' : isInBackground() ? 'background' : null;
  if (rows.length > MAX_CHANGES_AT_ONCE) await addRequest(sql, 'rebuild');
  else
    await sql.insertRows(
      'changes',
      ['uid', 'row_id', 'kind'],
      rows.map(({ uid, rowId }) => [uid, rowId, kind]),
    );
}

const changesIn = (sql: Sql): Knex.QueryBuilder =>
  sql.table('changes').select('id', 'kind', 'uid', { rowId: 'row_id' });

export async function lastChangeId(sql: Sql): Promise<number | null> {
  const [{ id }] = await sql.table('changes').max({ id: 'id' });
  return id === null ? null : Number(id);
}

/** Single changes keep their order, by which a published row is read before the one that replaces it. */
export function readChanges(
  sql: Sql,
  which: 'single' | 'bulk',
  lastId: number,
  limit: number,
): Promise<Change[]> {
  return changesIn(sql)
    .whereRaw(`coalesce(kind, '') ${which === 'bulk' ? '=' : '<>'} 'bulk'`)
    .where('id', '<=', lastId)
    .orderBy('id')
    .limit(limit)
    .then(withNumericIds<Change>);
}

export function readNewestChanges(sql: Sql, limit: number): Promise<Change[]> {
  return changesIn(sql)
    .orderBy('id', 'desc')
    .limit(limit)
    .then(withNumericIds<Change>);
}

/** Those of these rows that wait for a build. */
export function changedRowIds(sql: Sql, uid: string, rowIds: number[]): Promise<number[]> {
  return sql.table('changes').where({ uid }).whereIn('row_id', rowIds).pluck('row_id');
}

/** By id, never by range: transactions commit out of order, so a range may hold a row that nobody has read. */
export async function removeDone(
  sql: Sql,
  name: 'changes' | 'requests',
  done: { id: number }[],
): Promise<void> {
  for (const batch of chunk(done, IDS_PER_STATEMENT)) {
    const ids = batch.map(({ id }) => id);
    if (sql.knex.client.dialect !== 'mysql') await sql.table(name).whereIn('id', ids).delete();
    // MySQL would scan so small a table, and wait at each row of an editor's open transaction.
    else
      await sql.knex.raw('delete done from ?? as done force index (primary) where id in (?)', [
        tableNameOf(name),
        ids,
      ]);
  }
}
