import { chunk, groupBy } from 'es-toolkit';
import type { Knex } from 'knex';

import type { DeliveryFailure } from './contract';
import type { Sql } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { earliestDue } from '../../sitemap/queues/queue-job';
import { isJoinable, joinEvents } from './events';
import type { AlertEvent } from './events';

export const ALERT_TABLES = {
  outbox: {
    columns: {
      queue: 'string',
      receiver: 'string',
      created_at: 'double',
      due_at: 'double',
      failures: 'integer',
      failure: 'text',
      event: 'text',
    },
    indexes: { due: ['queue', 'due_at'] },
  },
} as const satisfies Tables;

/**
 * `events` wait for the event hub, and without a due time for their build's swap. `messages` wait for a receiver.
 * `summary` holds the week's losses, and one row without an event, which is due with the next summary.
 */
export type Queue = 'events' | 'messages' | 'summary';

/** Times are in milliseconds. */
export interface Queued {
  event: AlertEvent | null;
  dueAt: number | null;
  receiver?: string;
  createdAt?: number;
  failures?: number;
  failure?: DeliveryFailure;
}

/** The rows that are told as one. */
export interface Waiting {
  ids: (number | string)[];
  event: AlertEvent;
  receiver: string;
  /** Of the first row, and of the last. */
  createdAt: number;
  updatedAt: number;
  /** A row that joins one which has failed waits for that one's next try. */
  dueAt: number;
  failures: number;
  failure?: DeliveryFailure;
}

interface Row {
  id: number | string;
  receiver: string | null;
  created_at: number;
  due_at: number | null;
  failures: number;
  failure: string | null;
  event: string;
}

const COLUMNS = Object.keys(ALERT_TABLES.outbox.columns);
const ROWS_PER_READ = 2_000;
const IDS_PER_STATEMENT = 500;

const rowsOf = (sql: Sql, queue: Queue): Knex.QueryBuilder => sql.table('outbox').where({ queue });

export function enqueue(sql: Sql, queue: Queue, items: Queued[]): Promise<void> {
  const rows = items.map(({ event, dueAt, receiver, createdAt, failures, failure }) => [
    queue,
    receiver ?? null,
    createdAt ?? Date.now(),
    dueAt,
    failures ?? 0,
    failure ? JSON.stringify(failure) : null,
    event && JSON.stringify(event),
  ]);
  return sql.insertRows('outbox', COLUMNS, rows);
}

/** All that are held, or those that were made `before` a time. Tells whether there were any. */
export async function releaseEvents(sql: Sql, dueAt: number, before?: number): Promise<boolean> {
  const held = rowsOf(sql, 'events').whereNull('due_at');
  if (before !== undefined) held.where('created_at', '<', before);
  return (await held.update({ due_at: dueAt })) > 0;
}

export const nextDueAt = (sql: Sql, queues: Queue[]): Promise<number | null> =>
  earliestDue(sql.table('outbox').whereIn('queue', queues));

/** Oldest first. With `dueBy`, only the rows that are due by then. */
export async function readWaiting(sql: Sql, queue: Queue, dueBy?: number): Promise<Waiting[]> {
  const query = rowsOf(sql, queue).whereNotNull('event').orderBy('id').limit(ROWS_PER_READ);
  const rows: Row[] = await (dueBy === undefined ? query : query.where('due_at', '<=', dueBy));
  const parsed = rows.map((row) => ({ ...row, event: JSON.parse(row.event) as AlertEvent }));
  const groups = groupBy(
    parsed,
    ({ id, receiver, event }) => `${receiver} ${isJoinable(event) ? event.name : id}`,
  );
  return Object.values(groups).flatMap((group) => {
    const [first] = group;
    if (!first) return [];
    const failed = group.find(({ failure }) => failure !== null);
    const times = group.map((row) => row.created_at);
    return {
      ids: group.map(({ id }) => id),
      event: joinEvents(
        first.event,
        group.map(({ event }) => event),
      ),
      receiver: first.receiver ?? '',
      createdAt: Math.min(...times),
      updatedAt: Math.max(...times),
      dueAt: failed?.due_at ?? Math.min(...group.map((row) => row.due_at ?? Infinity)),
      failures: failed?.failures ?? 0,
      failure: failed?.failure ? JSON.parse(failed.failure) : undefined,
    };
  });
}

export async function removeWaiting(sql: Sql, { ids }: Waiting): Promise<void> {
  for (const batch of chunk(ids, IDS_PER_STATEMENT)) await sql.table('outbox').whereIn('id', batch).delete();
}

export async function clearQueue(sql: Sql, queue: Queue): Promise<void> {
  await rowsOf(sql, queue).delete();
}

export async function rescheduleMessages(sql: Sql, dueAt: number, receiver: string): Promise<void> {
  await rowsOf(sql, 'messages').where({ receiver }).update({ due_at: dueAt });
}

export function readFailures(sql: Sql): Promise<{ receiver: string; failure: string; dueAt: number }[]> {
  return rowsOf(sql, 'messages')
    .whereNotNull('failure')
    .select('receiver', 'failure', { dueAt: 'due_at' })
    .orderBy('due_at');
}
