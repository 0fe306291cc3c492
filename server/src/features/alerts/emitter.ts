import { withTimeout } from 'es-toolkit';

import type { AlertsSetting } from '../../contracts/settings';
import { causeOf } from '../../platform/database/database';
import type { Sql } from '../../platform/database/database';
import type { Lease } from '../../platform/database/leases';
import type { Job } from '../../platform/jobs/job';
import type { PluginCore } from '../../sitemap/core';
import { createQueueJob } from '../../sitemap/queues/queue-job';
import { publicDataOf, publicNameOf } from './events';
import type { AlertEvent } from './events';
import { asItStandsNow, joinLeftOut, stillLeftOut } from './losses';
import { clearQueue, enqueue, nextDueAt, readWaiting, removeWaiting } from './outbox-table';
import { receiversOf } from './receivers';
import { readSummary, scheduleSummary } from './summary';

/** An app's listener that takes longer goes on by itself. */
const LISTENER_MS = 10_000;

/** Emits each event on Strapi's hub, and hands it and the weekly summary on to the sender. */
export function createEmitter(core: PluginCore, sender: Job): Job {
  const { strapi, database, setupReader, log } = core;

  function address(sql: Sql, event: AlertEvent, alerts: AlertsSetting): Promise<void> {
    const messages = receiversOf(alerts, event).map((receiver) => ({ event, receiver, dueAt: Date.now() }));
    return enqueue(sql, 'messages', messages);
  }

  async function emit(event: AlertEvent): Promise<void> {
    const name = publicNameOf(event);
    await withTimeout(
      () => strapi.eventHub.emit(name, structuredClone(publicDataOf(event))),
      LISTENER_MS,
    ).catch((error: unknown) => log.warn(`Video sitemap: a listener of ${name} failed: ${causeOf(error)}`));
  }

  async function keepForSummary(lease: Lease, event: AlertEvent): Promise<void> {
    const earlier = await readWaiting(database.pool, 'summary');
    const data = await stillLeftOut(core, joinLeftOut([...earlier.map((waiting) => waiting.event), event]));
    await lease.write(async (sql) => {
      for (const waiting of earlier) await removeWaiting(sql, waiting);
      await enqueue(sql, 'summary', [{ event: { name: 'left-out', data }, dueAt: null }]);
    });
  }

  async function summarize(lease: Lease, alerts: AlertsSetting): Promise<void> {
    if (((await nextDueAt(database.pool, ['summary'])) ?? Infinity) > Date.now()) return;
    const losses = (await readWaiting(database.pool, 'summary')).map(({ event }) => event);
    const data = alerts.weekly && (await readSummary(core, await stillLeftOut(core, joinLeftOut(losses))));
    await lease.write(async (sql) => {
      await clearQueue(sql, 'summary');
      if (!data) return;
      await address(sql, { name: 'weekly', data }, alerts);
      await scheduleSummary(sql);
    });
  }

  return createQueueJob(core, {
    name: 'emitting its events',
    lease: 'outbox events',
    context: setupReader.settings,
    dueAt: () => nextDueAt(database.pool, ['events', 'summary']),
    async round({ alerts: saved }, lease) {
      // What a copy of the site meets is nobody's news, now or later.
      const alerts = saved && !(await setupReader.isPaused('alerts')) ? saved : { weekly: saved?.weekly };
      for (const waiting of await readWaiting(database.pool, 'events', Date.now())) {
        const event = await asItStandsNow(core, waiting.event);
        lease.signal.throwIfAborted();
        // Before its rows go, so that a crash loses no event.
        if (event) await emit(event);
        if (alerts.weekly && event?.name === 'left-out') await keepForSummary(lease, event);
        await lease.write(async (sql) => {
          await removeWaiting(sql, waiting);
          if (event) await address(sql, event, alerts);
        });
      }
      await summarize(lease, alerts);
      if (receiversOf(alerts).length > 0) sender.wake();
      return undefined;
    },
  });
}
