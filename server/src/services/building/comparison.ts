import { nextComparisonAt } from '../../domain/pace';
import type { RowRef } from '../../domain/source';
import { rowKeyOf } from '../../domain/source-video';
import type { Database } from '../../storage/database';
import { stampsInRange } from '../../storage/entries';
import { isDamaged } from '../../storage/integrity';
import { MOST_CHANGES_AT_ONCE, hasRebuildRequest } from '../../storage/queue';
import { readState, updateState } from '../../storage/state';
import { createJob } from '../job';
import type { Job, JobLog } from '../job';
import { admit, stampOf } from '../judging';
import type { Setup, SetupReader } from '../setup';
import type { Staleness } from '../staleness';
import { walk } from './walk';

const POLL_MS = 2_000;

export interface Comparison extends Job {
  /** Resolves once this instance has looked for what was written while it was not running. */
  catchUp(): Promise<void>;
}

interface Collaborators {
  database: Database;
  setupReader: SetupReader;
  staleness: Staleness;
  log: JobLog;
}

/** Notices the writes that no hook saw. It only reads and marks, so it needs no lease and holds up no publish. */
export function createComparison({
  database: { pool },
  setupReader,
  staleness,
  log,
}: Collaborators): Comparison {
  let hasCaughtUp = false;

  async function differingRows(setup: Setup, stop: AbortSignal): Promise<RowRef[]> {
    const rows: RowRef[] = [];
    for (const source of setup.sources) {
      for await (const { range, videos } of walk(pool, source, stop)) {
        if (await hasRebuildRequest(pool)) return [];
        const stored = new Map((await stampsInRange(pool, range)).map((entry) => [rowKeyOf(entry), entry]));
        for (const video of await admit(videos, setup, 'published')) {
          const key = rowKeyOf(video);
          if (stored.get(key)?.stamp === stampOf(video)) stored.delete(key);
          else stored.set(key, { ...video, stamp: 0 });
        }
        for (const { uid, rowId } of stored.values()) rows.push({ uid, rowId });
        // So many become one request to rebuild, and the rest need not be found.
        if (rows.length > MOST_CHANGES_AT_ONCE) return rows;
      }
    }
    return rows;
  }

  async function work(stop: AbortSignal): Promise<undefined> {
    const { target, compareAt } = await readState(pool);
    const start = Date.now();
    if (hasCaughtUp && compareAt !== null && compareAt > start) return;
    const setup = await setupReader.read();
    // Under another set-up, everything is about to be read anyway.
    if (setup?.fingerprint === target) {
      const isOurTurn = await updateState(pool, { compareAt: nextComparisonAt(start, 0) }, { compareAt });
      if (hasCaughtUp && !isOurTurn) return;
      if (await isDamaged(pool)) await staleness.request('sync');
      else await staleness.mark(await differingRows(setup, stop));
      await updateState(pool, { compareAt: nextComparisonAt(Date.now(), Date.now() - start) });
    }
    hasCaughtUp = true;
  }

  const job = createJob({ name: 'the search for unseen changes', intervalMs: POLL_MS, log, work });
  return { ...job, catchUp: async () => (hasCaughtUp ? undefined : job.run()) };
}
