import { setImmediate } from 'node:timers/promises';
import type { Core } from '@strapi/strapi';
import type { Knex } from 'knex';

import { FILE_UID } from '../../contracts/ids';
import { prepare } from '../database/sqlite-statements';
import type { SqliteConnection } from '../database/sqlite-statements';

export const tableOf = ({ db }: Core.Strapi, uid: string): string => db.metadata.get(uid).tableName;

/** The table that links Media Library files to entries, by `file_id`, `related_id`, `related_type` and `field`. */
export function mediaLinksTable({ db }: Core.Strapi): string {
  const { joinTable } = db.metadata.get(FILE_UID).attributes.related as { joinTable: { name: string } };
  return joinTable.name;
}

/** The tables of the Media Library's files and links, for a query that Strapi does not qualify with its schema. */
export function mediaTables(strapi: Core.Strapi): Record<'files' | 'links', string> {
  const qualified = (name: string): string => [strapi.db.getSchemaName(), name].filter(Boolean).join('.');
  return { files: qualified(tableOf(strapi, FILE_UID)), links: qualified(mediaLinksTable(strapi)) };
}

/** Runs a query in the caller's transaction, if there is one. */
export async function run<Row>({ db }: Core.Strapi, query: Knex.QueryBuilder): Promise<Row[]> {
  return db.inTransaction() ? query.transacting((await db.transaction()).get()) : query;
}

/** Several ids are literals, which for whole numbers are safe, and not limited in number as bindings are. */
export function whereIdIn(
  query: Knex.QueryBuilder,
  column: string,
  ids: Iterable<number>,
): Knex.QueryBuilder {
  const list = [...ids].filter(Number.isSafeInteger);
  return list.length > 1 ? query.whereRaw(`?? in (${list})`, [column]) : query.whereIn(column, list);
}

/**
 * Gives each row as a list of its cells, since the drivers take longer to make objects than to read. The query is bound
 * to texts and numbers only, and runs in `given`, or else in the caller's transaction if there is one.
 */
export async function selectCells(
  { db }: Core.Strapi,
  query: Knex.QueryBuilder,
  given?: Knex.Transaction,
): Promise<unknown[][]> {
  const trx: Knex.Transaction | undefined =
    given ?? (db.inTransaction() ? (await db.transaction()).get() : undefined);
  if (db.dialect.client !== 'sqlite')
    return (trx ? query.transacting(trx) : query).options({ rowMode: 'array', rowsAsArray: true });

  // Knex has no such option for SQLite.
  const { client } = trx ?? db.connection;
  const statement = query.toSQL().toNative();
  const connection: SqliteConnection = await client.acquireConnection();
  try {
    // The connection may come straight from a commit, which has held up the event loop long enough.
    if (!trx) await setImmediate();
    db.connection.emit('query', statement);
    return prepare(connection, statement.sql).raw().all(statement.bindings);
  } finally {
    await client.releaseConnection(connection);
  }
}
