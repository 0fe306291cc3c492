import type { Core } from '@strapi/strapi';
import type { Knex } from 'knex';

import { whereIdIn } from '../content/tables';
import { insertArrays } from './postgres-arrays';
import { prepare } from './sqlite-statements';
import { tableNameOf } from './tables';

export type Cell = string | number | null;

/** The plugin's tables, on the pool or in one transaction. */
export interface Sql {
  knex: Knex;
  table(name: string): Knex.QueryBuilder;
  /** Each row holds the cells of `columns`, in their order. A column of numbers takes no text. */
  insertRows(name: string, columns: readonly string[], rows: Cell[][]): Promise<void>;
  /** As `insertRows`, in place of any rows with the same ids. The id is the first column. */
  replaceRows(name: string, columns: readonly string[], rows: Cell[][]): Promise<void>;
  /** The rows have the same keys. Where one's unique `name` exists, only the `merged` columns change. */
  upsert(table: string, rows: Record<string, Cell>[], merged: string[]): Promise<void>;
}

export interface Database {
  /** For background work, which belongs to no caller's transaction. */
  pool: Sql;
  /** The caller's transaction if there is one. On SQLite's one connection, anything else would wait for it for ever. */
  current(): Promise<Sql>;
  /** A transaction of our own. The server ends it if this process stays silent in it for `IDLE_SECONDS`. */
  transaction<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result>;
  /** All that `work` reads, through Strapi too, is of one moment. Inside the caller's transaction, it joins that. */
  snapshot<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result>;
  inTransaction(): boolean;
  /** Calls back once the caller's writes are visible to others. */
  afterCommit(callback: () => void): Promise<void>;
  /** The time in milliseconds by the database's clock, as SQL. */
  clock: string;
  /** SQLite works on our own thread, so each statement and commit holds up every request. */
  isInProcess: boolean;
}

const IDLE_SECONDS = 15;
/** Below SQLite's limit of bindings, and the smallest default of MySQL's packet size. */
const STATEMENT = { cells: 30_000, characters: 1_000_000 };

const FEW_ROWS = 50;

const CLOCKS: Record<string, string> = {
  sqlite: "((julianday('now') - 2440587.5) * 86400000)",
  postgres: '(extract(epoch from clock_timestamp()) * 1000)',
  mysql: "(timestampdiff(microsecond, '1970-01-01', utc_timestamp(3)) / 1000)",
};

function* statementsOf(rows: Cell[][]): Generator<Cell[]> {
  let cells: Cell[] = [];
  let characters = 0;
  for (const row of rows) {
    for (const cell of row) {
      cells.push(cell);
      if (typeof cell === 'string') characters += cell.length;
    }
    if (cells.length < STATEMENT.cells && characters < STATEMENT.characters) continue;
    yield cells;
    cells = [];
    characters = 0;
  }
  if (cells.length > 0) yield cells;
}

/** SQLite runs one short statement many times faster than it compiles a long one, and knex cannot ask that of it. */
async function insertPrepared(transaction: Knex, statement: string, rows: Cell[][]): Promise<void> {
  const prepared = prepare(await transaction.client.acquireConnection(), statement);
  for (const row of rows) prepared.run(...row);
}

export function createDatabase({ db }: Core.Strapi): Database {
  const { client } = db.dialect;

  function sqlOn(knex: Knex): Sql {
    const qualified = (name: string): string =>
      [db.getSchemaName(), tableNameOf(name)].filter(Boolean).join('.');

    // Not through the insert builder, which takes longer than the database does.
    async function insert(
      name: string,
      columns: readonly string[],
      rows: Cell[][],
      onConflict = '',
    ): Promise<void> {
      if (rows.length === 0) return;
      const into = knex.raw('insert into ?? (??)', [qualified(name), [...columns]]).toQuery();
      const tuple = `(${columns.map(() => '?').join()})`;
      if (client === 'sqlite' && knex.isTransaction && rows.length > FEW_ROWS)
        return insertPrepared(knex, `${into} values ${tuple} ${onConflict}`, rows);
      if (client === 'postgres' && rows.length > FEW_ROWS)
        return insertArrays(knex, qualified(name), columns, rows, onConflict);
      for (const cells of statementsOf(rows)) {
        const tuples = `${tuple},`.repeat(cells.length / columns.length).slice(0, -1);
        await knex.raw(`${into} values ${tuples} ${onConflict}`, cells);
      }
    }

    return {
      knex,
      table: (name) => knex(qualified(name)),
      insertRows: insert,
      async replaceRows(name, columns, rows) {
        if (rows.length === 0) return;
        const ids = rows.map(([id]) => Number(id));
        await whereIdIn(knex(qualified(name)), 'id', ids).delete();
        await insert(name, columns, rows);
      },
      async upsert(table, rows, merged) {
        const isMysql = client === 'mysql';
        const assignment = isMysql ? '?? = values(??)' : '?? = excluded.??';
        const assignments = merged.map((column) => knex.raw(assignment, [column, column]).toQuery());
        const clause = isMysql ? 'on duplicate key update' : 'on conflict (name) do update set';
        const columns = Object.keys(rows[0] ?? {});
        const cells = rows.map((row) => columns.map((column) => row[column] ?? null));
        await insert(table, columns, cells, `${clause} ${assignments.join()}`);
      },
    };
  }

  /** The timeout belongs to the session, so it is set and taken back on one connection, around the transaction. */
  async function mysqlTransaction<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result> {
    const knex = db.connection;
    const connection: unknown = await knex.client.acquireConnection();
    try {
      await knex.raw(`set session wait_timeout = ${IDLE_SECONDS}`).connection(connection);
      // A stricter level locks gaps, and would hold up the editors who add change rows.
      return await knex.transaction((trx) => work(sqlOn(trx)), {
        connection,
        isolationLevel: 'read committed',
      });
    } finally {
      await knex
        .raw('set session wait_timeout = default')
        .connection(connection)
        .catch(() => undefined);
      await knex.client.releaseConnection(connection);
    }
  }

  const pool = sqlOn(db.connection);
  return {
    pool,
    clock: CLOCKS[client] ?? '',
    isInProcess: client === 'sqlite',
    inTransaction: () => db.inTransaction(),
    current: async () => (db.inTransaction() ? sqlOn((await db.transaction()).get()) : pool),
    snapshot(work) {
      const isOurs = !db.inTransaction();
      return db.transaction(async ({ trx }) => {
        // The other databases do so by default.
        if (isOurs && client === 'postgres') await trx.raw('set transaction isolation level repeatable read');
        return work(sqlOn(trx));
      }) as ReturnType<typeof work>;
    },
    async afterCommit(callback) {
      if (db.inTransaction()) await db.transaction(async ({ onCommit }) => onCommit(callback));
      else callback();
    },
    transaction(work) {
      if (client === 'mysql') return mysqlTransaction(work);
      return db.connection.transaction(async (trx) => {
        if (client === 'postgres')
          await trx.raw(`set local idle_in_transaction_session_timeout = '${IDLE_SECONDS}s'`);
        return work(sqlOn(trx));
      });
    },
  };
}

/** The drivers give a 64-bit id as text. */
export function withNumericIds<Row extends { id: number }>(rows: Row[]): Row[] {
  return rows.map((row) => ({ ...row, id: Number(row.id) }));
}

/** Knex puts the whole statement, with every value in it, before the database's own words. */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message || error.name : String(error);
  const isStatement = /^(?:select|insert|update|delete|set)\b/i.test(message) && message.includes(' - ');
  return (isStatement ? message.slice(message.lastIndexOf(' - ') + 3) : message).slice(0, 500);
}
