import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Knex } from 'knex';

import type { Database, Sql } from './database';
import type { Tables } from './tables';

export const LEASE_TABLES = {
  leases: { columns: { name: 'key', token: 'string', expires_at: 'double' } },
} as const satisfies Tables;

const LEASE_MS = 15_000;
const RENEWAL_MS = 5_000;
const POLL_MS = 250;

export const BUILD_LEASE = 'build';

/** Another instance has taken over. Not a failure: the work is in other hands. */
export class LeaseLost extends Error {}

const TAKEN_OVER = 'this process stood still, and another took over';

export interface Lease {
  /** Aborted when the lease is lost, or Strapi shuts down. */
  signal: AbortSignal;
  /** A transaction that commits only while the lease is ours, so a holder that was frozen can overwrite nothing. */
  write<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result>;
  /** The same for a transaction of the caller's. Several may check at once. */
  check(sql: Sql): Promise<void>;
}

/** A query with one row while someone holds the lease. */
export function liveLease(database: Database, sql: Sql, name: string): Knex.QueryBuilder {
  return sql.table('leases').select('id').where({ name }).whereRaw(`expires_at > ${database.clock}`);
}

/** Does `work` as the one holder of the named lease among all instances. False if another holds it. */
export async function withLease(
  database: Database,
  name: string,
  stop: AbortSignal,
  work: (lease: Lease) => Promise<void>,
): Promise<boolean> {
  const { pool, clock } = database;
  const token = randomUUID();
  const extension = { expires_at: pool.knex.raw(`${clock} + ${LEASE_MS}`) };
  const own = (sql: Sql): Knex.QueryBuilder => sql.table('leases').where({ name, token });
  const acquire = (): Promise<number> =>
    pool
      .table('leases')
      .where({ name })
      .whereRaw(`expires_at <= ${clock}`)
      .update({ token, ...extension });

  if ((await acquire()) === 0) {
    if (await pool.table('leases').where({ name }).first('id')) return false;
    await pool.table('leases').insert({ name, expires_at: 0 }).onConflict('name').ignore();
    if ((await acquire()) === 0) return false;
  }

  const ended = new AbortController();
  const onStop = (): void => ended.abort(stop.reason);
  if (stop.aborted) onStop();
  stop.addEventListener('abort', onStop);

  async function renew(sql: Sql): Promise<void> {
    if ((await own(sql).update(extension)) === 0) ended.abort(new LeaseLost());
    ended.signal.throwIfAborted();
  }
  // One at a time: while the database is slow, each would take another connection from the editors.
  let isRenewing = false;
  const heartbeat = setInterval(async () => {
    if (isRenewing) return;
    isRenewing = true;
    // A renewal that fails is no news: the next write finds out.
    await renew(pool).catch(() => undefined);
    isRenewing = false;
  }, RENEWAL_MS).unref();

  try {
    await work({
      signal: ended.signal,
      write: (change) =>
        database.transaction(async (sql) => {
          // First, because its row lock keeps the lease ours until the commit.
          await renew(sql);
          return change(sql);
        }),
      async check(sql) {
        if (!(await own(sql).first('id').forShare())) throw new LeaseLost(TAKEN_OVER);
      },
    });
  } catch (error) {
    if (!ended.signal.aborted) throw error;
  } finally {
    clearInterval(heartbeat);
    stop.removeEventListener('abort', onStop);
    // If the database is away, the lease runs out by itself.
    await own(pool)
      .update({ token: null, expires_at: 0 })
      .catch(() => undefined);
  }
  return true;
}

/** Waits for the lease, and gives what `work` gives. It rejects if the work is cut off. */
export async function waitForLease<Result>(
  database: Database,
  name: string,
  { signal, onWait }: { signal: AbortSignal; onWait?(): void },
  work: (lease: Lease) => Promise<Result>,
): Promise<Result> {
  let done: { result: Result } | undefined;
  while (
    !(await withLease(database, name, signal, async (lease) => void (done = { result: await work(lease) })))
  ) {
    onWait?.();
    await sleep(POLL_MS);
    signal.throwIfAborted();
  }
  if (done) return done.result;
  signal.throwIfAborted();
  throw new LeaseLost(TAKEN_OVER);
}
