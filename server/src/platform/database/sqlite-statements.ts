// SQLite takes about as long to compile one of Strapi's short statements as to run it, and knex compiles each anew.
import { LRUCache } from 'lru-cache';

/** What we use of better-sqlite3. */
interface Statement {
  reader: boolean;
  raw(isRaw?: boolean): Statement;
  all(bindings: readonly unknown[]): unknown[][];
  run(...cells: unknown[]): unknown;
}

export interface SqliteConnection {
  prepare(sql: string): Statement;
}

/** A longer statement holds a list of ids, and does not come again. */
const LIMITS = { max: 200, maxEntrySize: 4_000, maxSize: 400_000 };

const compiled = new WeakMap<SqliteConnection, LRUCache<string, Statement>>();

/** As the connection's `prepare`, but a statement that was used lately is not compiled again. */
export function prepare(connection: SqliteConnection, sql: string): Statement {
  const statements =
    compiled.get(connection) ??
    new LRUCache<string, Statement>({
      ...LIMITS,
      sizeCalculation: (_, text) => text.length,
      memoMethod: (text) => Object.getPrototypeOf(connection).prepare.call(connection, text),
    });
  compiled.set(connection, statements);
  const statement = statements.memo(sql);
  return statement.reader ? statement.raw(false) : statement;
}

/** The same for every statement of `work`, which must hold the connection alone, as a transaction does. */
export async function reusingStatements(
  connection: SqliteConnection,
  work: () => Promise<void>,
): Promise<void> {
  connection.prepare = (sql) => prepare(connection, sql);
  await work().finally(() => Reflect.deleteProperty(connection, 'prepare'));
}
