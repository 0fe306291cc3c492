import type { Database } from '../../platform/database/database';
import { createJob } from '../../platform/jobs/job';
import type { Job, JobLog } from '../../platform/jobs/job';
import { rowKeyOf } from '../../video/source-video';
import type { SourceVideo } from '../../video/source-video';
import { readCounters, totalOf } from '../entries/counters';
import { checksumsInRange } from '../entries/entries-table';
import { isDamaged } from '../entries/integrity';
import { checksumsOf, prepareVideos } from '../read/make-entries';
import { scanSource } from '../read/scan';
import type { RowRange, RowRef, Source } from '../read/source';
import type { Setup, SetupReader } from '../setup';
import { MAX_CHANGES_AT_ONCE, changedRowIds, hasRebuildRequest } from './queue';
import type { Staleness } from './staleness';
import { readState, updateState } from './state';

const POLL_MS = 10_000;
const SHORTEST_PAUSE_MS = 40_000;
const PAUSE_FACTOR = 20;
/** Where nothing has been built since the last comparison. It keeps an idle site below a statement a second. */
const IDLE_PAUSE_MS_PER_VIDEO = 15;

/** When to compare every video again, if that takes `durationMs`: it never has more than 5% of the time. */
export function nextComparisonAt(now: number, durationMs: number): number {
  return now + Math.max(SHORTEST_PAUSE_MS, PAUSE_FACTOR * durationMs);
}

export interface Comparison extends Job {
  /** Resolves once this instance has looked for what was written while it was not running. */
  catchUp(): Promise<void>;
}

interface Differences {
  rows: RowRef[];
  /** How many of them no hook has marked. */
  unseen: number;
}

interface Collaborators {
  database: Database;
  setupReader: SetupReader;
  staleness: Staleness;
  worker: Job;
  log: JobLog;
}

/** Notices the writes that no hook saw. It only reads and marks, so it needs no lease and holds up no publish. */
export function createComparison({
  database: { pool },
  setupReader,
  staleness,
  worker,
  log,
}: Collaborators): Comparison {
  let hasCaughtUp = false;
  let idle: { builtAt: number | null; until: number } | null = null;

  /** The ids of the rows whose videos are not what their entries were made from. */
  async function compare(range: RowRange, prepared: SourceVideo[]): Promise<number[]> {
    const stored = new Map((await checksumsInRange(pool, range)).map((entry) => [rowKeyOf(entry), entry]));
    const rowIds = new Set<number>();
    for (const video of prepared) {
      const [known, { checksum, countsChecksum }] = [stored.get(rowKeyOf(video)), checksumsOf(video)];
      if (known?.checksum !== checksum || known.countsChecksum !== countsChecksum) rowIds.add(video.rowId);
      stored.delete(rowKeyOf(video));
    }
    for (const { rowId } of stored.values()) rowIds.add(rowId);
    return [...rowIds];
  }

  /** A row also differs while its change waits, or if it was built between our two reads. That is no fault. */
  async function countUnseen(
    setup: Setup,
    source: Source,
    range: RowRange,
    rowIds: number[],
  ): Promise<number> {
    const waitedBefore = await changedRowIds(pool, source.uid, rowIds);
    const stillDiffering = new Set(
      await compare(range, await prepareVideos(await source.read(rowIds), setup)),
    );
    const waiting = new Set([...waitedBefore, ...(await changedRowIds(pool, source.uid, rowIds))]);
    return rowIds.filter((rowId) => stillDiffering.has(rowId) && !waiting.has(rowId)).length;
  }

  async function findDifferences(setup: Setup, stop: AbortSignal): Promise<Differences> {
    const found: Differences = { rows: [], unseen: 0 };
    for (const source of setup.sources) {
      for await (const { range, videos } of scanSource(pool, source, stop)) {
        const rowIds = await compare(range, await prepareVideos(videos, setup));
        // Side by side, each step of a build would wait for one of ours.
        await worker.ended();
        if (rowIds.length === 0) continue;
        found.unseen += await countUnseen(setup, source, range, rowIds);
        if (await hasRebuildRequest(pool)) return { rows: [], unseen: 0 };
        found.rows.push(...rowIds.map((rowId) => ({ uid: source.uid, rowId })));
        // So many become one request to rebuild, and the rest need not be found.
        if (found.rows.length > MAX_CHANGES_AT_ONCE) return found;
      }
    }
    return found;
  }

  async function repair({ rows, unseen }: Differences): Promise<void> {
    await staleness.mark(rows);
    if (unseen > 0)
      log.warn(
        `Video sitemap: found entries that changed unseen, as by raw SQL, and reads them again: ${unseen}.`,
      );
  }

  async function work(stop: AbortSignal): Promise<number | undefined> {
    const { target, compareAt, builtAt } = await readState(pool);
    const start = Date.now();
    if (hasCaughtUp) {
      const isIdle = idle?.builtAt === builtAt;
      if (isIdle && start < Number(idle?.until)) return undefined;
      if (compareAt !== null && compareAt > start) return isIdle ? undefined : compareAt - start;
      // A rebuild compares too, and sets the next time.
      if (await hasRebuildRequest(pool)) return undefined;
    }
    const setup = await setupReader.read();
    // Under another setup, everything is about to be read anyway.
    if (setup?.fingerprint === target) {
      const isOurTurn = await updateState(pool, { compareAt: nextComparisonAt(start, 0) }, { compareAt });
      if (hasCaughtUp && !isOurTurn) return undefined;
      if (await isDamaged(pool)) await staleness.request('sync');
      else await repair(await findDifferences(setup, stop));
      await updateState(pool, { compareAt: nextComparisonAt(Date.now(), Date.now() - start) });
      idle = { builtAt, until: start + IDLE_PAUSE_MS_PER_VIDEO * totalOf(await readCounters(pool)) };
    }
    hasCaughtUp = true;
    return undefined;
  }

  const job = createJob({ name: 'the search for unseen changes', intervalMs: POLL_MS, log, work });
  return { ...job, catchUp: async () => (hasCaughtUp ? undefined : job.run()) };
}
