import { groupBy } from 'es-toolkit';

import type { Settings } from '../../contracts/settings';
import type { Lease } from '../../platform/database/leases';
import { backOff } from '../../platform/jobs/back-off';
import type { BackOff } from '../../platform/jobs/back-off';
import type { Job } from '../../platform/jobs/job';
import { hasWork, readBuildState } from '../../sitemap/changes/state';
import type { PluginCore } from '../../sitemap/core';
import { createQueueJob } from '../../sitemap/queues/queue-job';
import { asItStandsNow } from './losses';
import { enqueue, nextDueAt, readWaiting, removeWaiting } from './outbox-table';
import type { Queued, Waiting } from './outbox-table';
import { deliver, describeFailure, receiversOf } from './receivers';

const RETRY: BackOff = { firstMs: 5_000, lastMs: 3_600_000, factor: 3 };
/** Losses wait until no more have come for `QUIET_MS` and all is built, so that a bulk change gives one message. */
const QUIET_MS = 3_000;
const GROWING_MS = 1_000;
const LONGEST_WAIT_MS = 600_000;

/** A message leaves the outbox only with its receiver's answer, so a crash may repeat one, and loses none. */
export function createSender(core: PluginCore): Job {
  const { database, setupReader, log } = core;

  async function mayGrow({ event, createdAt, updatedAt }: Waiting): Promise<boolean> {
    const now = Date.now();
    if (event.name !== 'left-out' || now > createdAt + LONGEST_WAIT_MS) return false;
    if (now < updatedAt + QUIET_MS) return true;
    const state = await readBuildState(database, database.pool);
    if (state.failure === null && hasWork(state, now)) return true;
    const events = await readWaiting(database.pool, 'events');
    return events.some((waiting) => waiting.event.name === 'left-out' && waiting.dueAt < Infinity);
  }

  const replace = (lease: Lease, waiting: Waiting, successors: Queued[]): Promise<void> =>
    lease.write(async (sql) => {
      await removeWaiting(sql, waiting);
      await enqueue(sql, 'messages', successors);
    });

  async function send(lease: Lease, settings: Settings, waiting: Waiting): Promise<void> {
    if (!receiversOf(settings.alerts ?? {}, waiting.event).includes(waiting.receiver))
      return replace(lease, waiting, []);
    // Stored as one row, or the newer rows would be due all through the pause.
    if (waiting.dueAt > Date.now())
      return waiting.ids.length > 1 ? replace(lease, waiting, [waiting]) : undefined;
    if (await mayGrow(waiting)) return;
    const event = await asItStandsNow(core, waiting.event);
    const failure = event && (await deliver(core, settings, { ...waiting, event }, lease.signal));
    const failures = waiting.failures + 1;
    const dueAt = Date.now() + backOff(failures, RETRY);
    await replace(lease, waiting, failure ? [{ ...waiting, event, failure, failures, dueAt }] : []);
    if (failure && failures === 1) {
      const cause = failure.reason === 'email' ? ` The provider says: ${failure.detail}` : '';
      log.warn(`Video sitemap: ${describeFailure(failure)} It will be tried again.${cause}`);
    }
  }

  return createQueueJob(core, {
    name: 'sending alerts',
    lease: 'outbox messages',
    context: async () => ((await setupReader.isPaused('alerts')) ? null : setupReader.settings()),
    dueAt: () => nextDueAt(database.pool, ['messages']),
    async round(settings, lease) {
      const byReceiver = groupBy(await readWaiting(database.pool, 'messages'), ({ receiver }) => receiver);
      // Side by side, so that a slow receiver does not keep the others' messages back.
      const outcomes = await Promise.allSettled(
        Object.values(byReceiver).map(async (messages) => {
          for (const waiting of messages) await send(lease, settings, waiting);
        }),
      );
      for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
      return GROWING_MS;
    },
  });
}
