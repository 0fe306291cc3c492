import { setTimeout as sleep } from 'node:timers/promises';
import type { Core } from '@strapi/strapi';

/** What we use of better-sqlite3. */
interface Connection {
  exec(statement: string): unknown;
  pragma(pragma: string, options?: { simple: true }): unknown;
}

/** Before each try, so that a server that waits for the file gets it. */
const PAUSE_MS = 10;
const TRIES = 3_000;

function tryToBegin(connection: Connection, isLastTry: boolean): boolean {
  const patience = Number(connection.pragma('busy_timeout', { simple: true }));
  connection.pragma('busy_timeout = 0');
  try {
    connection.exec('BEGIN EXCLUSIVE');
    return true;
  } catch (error) {
    if (isLastTry || (error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    return false;
  } finally {
    connection.pragma(`busy_timeout = ${patience}`);
  }
}

/**
 * Strapi's transactions read before they write, and SQLite fails such a write at once if another process is writing.
 * Beside an import, that would be half of the editors' saves. So this process begins a transaction only while no other
 * has one, and then holds the whole file: the server waits at its first read, where waiting is allowed.
 */
export function takeTurnsOnSqlite({ db }: Core.Strapi): void {
  if (db.dialect.client !== 'sqlite') return;
  const { client } = db.connection;
  const createTransaction = client.transaction.bind(client);
  client.transaction = (...args: unknown[]) =>
    Object.assign(createTransaction(...args), {
      async begin(connection: Connection): Promise<void> {
        let tries = 0;
        do await sleep(PAUSE_MS);
        while (!tryToBegin(connection, ++tries === TRIES));
      },
    });
}
