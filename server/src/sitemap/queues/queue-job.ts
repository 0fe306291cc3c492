import type { Knex } from 'knex';

import type { OutsideSwitch } from '../../contracts/settings';
import { withLease } from '../../platform/database/leases';
import type { Lease } from '../../platform/database/leases';
import { yieldToEventLoop } from '../../platform/jobs/event-loop';
import { createJob } from '../../platform/jobs/job';
import type { Job } from '../../platform/jobs/job';
import { hasRebuildRequest } from '../changes/queue';
import { follows, readState } from '../changes/state';
import type { PluginCore } from '../core';
import type { Setup } from '../setup';

/** A job leaves the moments after a build to the next build. */
const AFTER_NEWS_MS = 1_000;
/** The holder of a lease may have died. */
const LEASE_POLL_MS = 3_000;

/** Work that waits in the database until it is due. `Context` is what it runs under, and `null` while it is off. */
interface Queue<Context> {
  /** Completes "… failed" in the log. */
  name: string;
  lease: string;
  context(): Promise<Context | null>;
  /** When work is next due, if any is known of. */
  dueAt(context: Context): Promise<number | null>;
  /** Does a little of the work. Returns a time to rest, if more must not follow at once. */
  round(context: Context, lease: Lease): Promise<number | undefined>;
}

/** Works off a queue on one instance at a time. It looks when work is due, after each build, and every few minutes. */
export function createQueueJob<Context>(core: PluginCore, queue: Queue<Context>): Job {
  async function look(): Promise<{ context: Context; dueIn: number } | null> {
    const context = await queue.context();
    const dueAt = context === null ? null : await queue.dueAt(context);
    return context === null || dueAt === null ? null : { context, dueIn: dueAt - Date.now() };
  }

  async function work(stop: AbortSignal): Promise<number | undefined> {
    let next = await look();
    if (!next || next.dueIn > 0) return next?.dueIn;
    let restMs: number | undefined;
    const isOurs = await withLease(core.database, queue.lease, stop, async (lease) => {
      while (next && next.dueIn <= 0 && restMs === undefined) {
        restMs = await queue.round(next.context, lease);
        await yieldToEventLoop(lease.signal);
        next = await look();
      }
    });
    return next ? Math.max(next.dueIn, isOurs ? (restMs ?? 0) : LEASE_POLL_MS) : undefined;
  }

  const job = createJob({ name: queue.name, log: core.log, work });
  core.onNews(() => job.wake(AFTER_NEWS_MS));
  return job;
}

/**
 * The context of work that calls other hosts: the setup, while the setting is on and the entries follow it.
 * So in a rolling deploy only the instances whose config counts do the work, and none does it beside a rebuild.
 */
export function whileOn(
  { database, setupReader }: PluginCore,
  setting: OutsideSwitch,
): Queue<Setup>['context'] {
  return async () => {
    const setup = await setupReader.read();
    if (!setup?.settings[setting] || (await setupReader.isPaused(setting))) return null;
    return follows(await readState(database.pool), setup) && !(await hasRebuildRequest(database.pool))
      ? setup
      : null;
  };
}

/** Of rows that have a `due_at`. */
export async function earliestDue(rows: Knex.QueryBuilder): Promise<number | null> {
  const [{ time }] = await rows.min({ time: 'due_at' });
  return time;
}

export const dueFirst = (rows: Knex.QueryBuilder, limit: number): Knex.QueryBuilder =>
  rows.where('due_at', '<=', Date.now()).orderBy('due_at').limit(limit);
