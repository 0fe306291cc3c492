// Publishing replaces a row. An action that has read the old one would leave the new one behind, so the writer and
// every other user of the Document Service lock a document's rows before they read them.
import type { Core } from '@strapi/strapi';
import { errors } from '@strapi/utils';
import { difference } from 'es-toolkit';
import type { Knex } from 'knex';

import { VIDEO_UID } from '../../contracts/ids';
import { run, tableOf } from '../../platform/content/tables';
import type { PluginCore } from '../../sitemap/core';
import { isWriting } from './transaction';
import type { DocumentRef, Versions } from './versions';

const CHANGING_ACTIONS = ['update', 'publish', 'unpublish', 'discardDraft', 'delete'];

type Saved = { id: number; updatedAt?: unknown };

const rowsOf = (strapi: Core.Strapi, uid: string, where: object): Knex.QueryBuilder =>
  strapi.db.getConnection(tableOf(strapi, uid)).select('id', { updatedAt: 'updated_at' }).where(where);

/** Changes whenever one of the rows is saved, replaced, added or removed. */
const stateOf = (rows: Saved[]): string =>
  [...new Set(rows.map(({ id, updatedAt }) => `${id} ${new Date(updatedAt as Date).getTime()}`))]
    .sort()
    .join();

/** In the order of their ids, so that two transactions never wait for each other. */
function lock(strapi: Core.Strapi, rows: Knex.QueryBuilder): Promise<Saved[]> {
  rows.orderBy('id');
  // PostgreSQL's weaker lock lets others go on linking to the rows.
  return run(strapi, strapi.db.dialect.client === 'postgres' ? rows.forNoKeyUpdate() : rows.forUpdate());
}

/** Locks a document for the writer's transaction, and tells whether it is still as it was `read`. */
export async function lockDocument(
  { strapi, database }: PluginCore,
  { uid, documentId }: DocumentRef,
  read: Versions[],
): Promise<boolean> {
  if (!documentId) return true;
  const rows = (): Knex.QueryBuilder => rowsOf(strapi, uid, { document_id: documentId });
  // A statement that has waited for a lock does not see the rows that its holder added.
  if (!database.isInProcess) await lock(strapi, rows());
  const locked = await lock(strapi, rows());
  return stateOf(locked) === stateOf(read.flatMap(({ draft, published }) => [draft, published ?? draft]));
}

/**
 * An editor's transaction on MySQL reads from a snapshot, which may be older than the lock. A row that the transaction
 * has written is read as it is now, so each is touched. That needs a lock by condition, which also locks gaps in the
 * index, and so is taken only where the rows have changed.
 */
async function withLockOnMysql<Result>(
  strapi: Core.Strapi,
  { uid, documentId }: DocumentRef,
  seen: Saved[],
  action: () => Result,
): Promise<Result> {
  const idsOf = (rows: Saved[]): number[] => rows.map(({ id }) => id);
  const withIds = (rows: Saved[]): Knex.QueryBuilder => rowsOf(strapi, uid, {}).whereIn('id', idsOf(rows));
  if (stateOf(await lock(strapi, withIds(seen))) === stateOf(seen)) return action();
  const current = await lock(strapi, rowsOf(strapi, uid, { document_id: documentId }));
  if (current.length === 0) throw new errors.NotFoundError('Document not found');
  const updated_at = strapi.db.connection.raw('updated_at + interval 1 microsecond');
  await run(strapi, withIds(current).update({ updated_at }));

  // The snapshot still holds the published row that was replaced. Strapi's check for a unique slug must not find it.
  const replaced = { id: { $notIn: difference(idsOf(seen), idsOf(current)) } };
  const unsubscribe = strapi.db.lifecycles.subscribe({
    models: [uid],
    beforeFindOne({ params }) {
      if (params.where?.publishedAt) params.where = { $and: [params.where, replaced] };
    },
  });
  try {
    return await action();
  } finally {
    unsubscribe();
  }
}

/** SQLite needs none of this, since it runs one transaction at a time. */
export function lockForEditors({ strapi, database, setupReader }: PluginCore): void {
  if (database.isInProcess) return;
  const holdsVideos = async (uid: string): Promise<boolean> =>
    uid === VIDEO_UID || (await setupReader.settings()).sources.some((source) => source.uid === uid);

  strapi.documents.use(async ({ uid, action, params }, next) => {
    const { documentId } = params as { documentId?: unknown };
    if (!CHANGING_ACTIONS.includes(action) || typeof documentId !== 'string') return next();
    if (isWriting(documentId) || !(await holdsVideos(uid))) return next();
    const rows = rowsOf(strapi, uid, { document_id: documentId });
    const seen = strapi.db.dialect.client === 'mysql' && (await run<Saved>(strapi, rows));
    return strapi.db.transaction(async () => {
      if (seen) return withLockOnMysql(strapi, { uid, documentId }, seen, next);
      await lock(strapi, rows);
      return next();
    });
  });
}
