import { setTimeout as sleep } from 'node:timers/promises';

import { mediaTables } from '../../platform/content/tables';
import { BUILD_LEASE, liveLease, withLease } from '../../platform/database/leases';
import { yieldToEventLoop } from '../../platform/jobs/event-loop';
import { createJob } from '../../platform/jobs/job';
import type { Job } from '../../platform/jobs/job';
import type { PluginCore } from '../../sitemap/core';
import { copyLinks, restoreLinks } from './links-table';

const LEASE = 'media-links';
const SHORTEST_PAUSE_MS = 30_000;
/** The pause, as a multiple of the time that the copy took. */
const PAUSE_FACTOR = 100;
const GIVE_WAY_MS = 250;
/** The newest links come first, so that a shutdown need not wait for all. */
const LAST_COPY_MS = 500;

/**
 * A boot without the plugin deletes the links from Videos to their media whenever Strapi alters a table, which on
 * MariaDB it then always does. So we keep a copy of them, to put back.
 */
export interface MediaBackup extends Job {
  restore(): Promise<void>;
  /** A Video has been written, and so perhaps its links. */
  noteWrite(): void;
}

export function createMediaBackup({ strapi, database, log }: PluginCore): MediaBackup {
  const { pool } = database;
  const isBuilding = async (): Promise<boolean> =>
    Boolean(await liveLease(database, pool, BUILD_LEASE).first());

  /** Returns the time that the copying itself took. */
  async function copyAll(stop: AbortSignal, pause: (signal: AbortSignal) => Promise<void>): Promise<number> {
    let spentMs = 0;
    await withLease(database, LEASE, stop, async ({ signal }) => {
      for (let before: number | undefined; ; await pause(signal)) {
        const start = Date.now();
        const next = await copyLinks(pool, mediaTables(strapi), before);
        spentMs += Date.now() - start;
        if (next === null) return;
        before = next;
      }
    });
    return spentMs;
  }

  /** Without a pause, each statement of a request or of a build would wait for a batch of links on SQLite. */
  async function giveWay(signal: AbortSignal): Promise<void> {
    do await sleep(GIVE_WAY_MS, undefined, { signal, ref: false });
    while (await isBuilding());
  }

  // The first moments belong to the first build.
  let copyAt = Date.now() + SHORTEST_PAUSE_MS / 2;
  let isWritten = false;
  let copiedUpTo: unknown;
  const job = createJob({
    name: 'the copy of the media links',
    intervalMs: SHORTEST_PAUSE_MS,
    log,
    async work(stop) {
      // A link that another instance has added shows in the highest id.
      const lastId = (await pool.knex(mediaTables(strapi).links).max({ id: 'id' }))[0]?.id;
      if (!isWritten && lastId === copiedUpTo) return undefined;
      if (Date.now() < copyAt) return copyAt - Date.now();
      isWritten = false;
      await giveWay(stop);
      copyAt = Date.now() + Math.max(SHORTEST_PAUSE_MS, PAUSE_FACTOR * (await copyAll(stop, giveWay)));
      copiedUpTo = lastId;
      return undefined;
    },
  });
  function noteWrite(): void {
    isWritten = true;
    job.wake(SHORTEST_PAUSE_MS);
  }

  return {
    ...job,
    noteWrite,
    async restore() {
      if (await restoreLinks(pool, mediaTables(strapi)))
        log.warn(
          'Video sitemap: a start without the plugin deleted the links from Videos to their media. They were restored.',
        );
    },
    async stop() {
      await job.stop();
      // If the database is away, the copy of a moment ago serves.
      const lastCopy = copyAll(AbortSignal.timeout(LAST_COPY_MS), yieldToEventLoop).catch(() => undefined);
      await Promise.race([lastCopy, sleep(4 * LAST_COPY_MS, undefined, { ref: false })]);
    },
  };
}
