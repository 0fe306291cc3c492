import { setTimeout as sleep } from 'node:timers/promises';

import type { Database } from '../storage/database';
import { withLease } from '../storage/leases';
import { copyLinks, restoreLinks } from '../storage/media-links';
import type { MediaTables } from '../storage/media-links';
import { readPulse } from '../storage/state';
import { createJob } from './job';
import type { Job, JobLog } from './job';
import { breathe } from './building/walk';

const LEASE = 'media-links';
const SHORTEST_PAUSE_MS = 30_000;
/** The pause, as a multiple of the time that the copy took. */
const PAUSE_FACTOR = 100;
/** The newest links come first, so that a shutdown need not wait for all. */
const LAST_COPY_MS = 500;

/**
 * A boot without the plugin deletes the links from Videos to their media whenever Strapi alters a table, which on
 * MariaDB it then always does. So we keep a copy of them, to put back.
 */
export interface LinkKeeper extends Job {
  restore(): Promise<void>;
}

interface Collaborators {
  database: Database;
  tables(): MediaTables;
  log: JobLog;
}

export function createLinkKeeper({ database, tables, log }: Collaborators): LinkKeeper {
  const copyAll = (stop: AbortSignal): Promise<boolean> =>
    withLease(database, LEASE, stop, async ({ signal }) => {
      for (let before = await copyLinks(database.pool, tables()); before !== null;) {
        await breathe(signal);
        before = await copyLinks(database.pool, tables(), before);
      }
    });

  const isRebuilding = (): Promise<boolean> =>
    readPulse(database, database.pool).then(({ lease, progress }) => lease !== null && progress !== null);

  let hasPaused = false;
  const job = createJob({
    name: 'the copy of the media links',
    intervalMs: SHORTEST_PAUSE_MS,
    log,
    async work(stop) {
      const start = Date.now();
      // The first moments belong to the first build, and a long build is not slowed down either.
      if (hasPaused && !(await isRebuilding())) await copyAll(stop);
      hasPaused = true;
      return Math.max(SHORTEST_PAUSE_MS, PAUSE_FACTOR * (Date.now() - start));
    },
  });

  return {
    ...job,
    restore: () => restoreLinks(database.pool, tables()),
    async stop() {
      await job.stop();
      // If the database is away, the copy of a moment ago serves.
      const lastCopy = copyAll(AbortSignal.timeout(LAST_COPY_MS)).catch(() => undefined);
      await Promise.race([lastCopy, sleep(4 * LAST_COPY_MS, undefined, { ref: false })]);
    },
  };
}
