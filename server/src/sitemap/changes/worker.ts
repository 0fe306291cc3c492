import { causeOf } from '../../platform/database/database';
import type { Database } from '../../platform/database/database';
import { BUILD_LEASE, withLease } from '../../platform/database/leases';
import type { Lease } from '../../platform/database/leases';
import { backOff } from '../../platform/jobs/back-off';
import type { BackOff } from '../../platform/jobs/back-off';
import { createJob } from '../../platform/jobs/job';
import type { Job, JobLog } from '../../platform/jobs/job';
import { build } from '../build';
import { reportFailure } from '../hooks';
import { Pace } from '../schedule';
import type { FileStore } from '../serve/file-store';
import type { Setup, SetupReader } from '../setup';
import { CONFIGS_DIFFER } from './election';
import type { Election } from './election';
import { failRequests } from './queue';
import { follows, hasWork, readBuildState, readState, updateState } from './state';
import type { BuildState } from './state';

const POLL_MS = 1_000;
/** While work waits for another builder, or for its time. */
const BUSY_POLL_MS = 500;
/** A change of settings leaves a request, so an idle site reads them only for one that was made by other means. */
const IDLE_SETUP_MS = 30_000;
const RETRY: BackOff = { firstMs: 1_000, lastMs: 30_000, factor: 2 };

interface Collaborators {
  database: Database;
  setupReader: SetupReader;
  election: Election;
  fileStore: FileStore;
  /** Called when any instance has stored entries or served files, or has asked the jobs to look for work. */
  onNews(): void;
  log: JobLog;
}

/** Starts a round whenever work waits and this instance may build. */
export function createWorker({
  database,
  setupReader,
  election,
  fileStore,
  onNews,
  log,
}: Collaborators): Job {
  const pace = new Pace();
  let news = '';
  let generation: string | null = null;
  let known: { setup: Setup | null; at: number } | null = null;
  let wasOverruled = false;
  let retry: { failures: number; at: number; lastRequest: number } | null = null;

  async function buildOrReport(lease: Lease, buildState: BuildState, setup: Setup | null): Promise<void> {
    try {
      await build(
        { database, setupReader, pace, mayBuild: election.allows, onSwap: fileStore.invalidate, log },
        lease,
      );
      retry = null;
    } catch (error) {
      if (lease.signal.aborted) return;
      const failure = causeOf(error);
      const failures = (retry?.failures ?? 0) + 1;
      const lastRequest = buildState.lastRequest ?? 0;
      retry = { failures, at: Date.now() + backOff(failures, RETRY), lastRequest };
      if (failure !== buildState.failure)
        log.error(`Video sitemap: the build failed, and will be tried again: ${failure}`);
      await lease.write(async (sql) => {
        const { failure: before } = await readState(sql);
        await updateState(sql, { failure, progress: null });
        await failRequests(sql, lastRequest, failure);
        if (setup && !before) await reportFailure(setup.hooks, sql, { job: 'build', message: failure });
      });
    }
  }

  /** Someone who asks for a build waits neither for a burst to end nor for the next retry. */
  function delayOf({ edit, lastRequest }: BuildState, now: number): number {
    if (lastRequest !== null && lastRequest > (retry?.lastRequest ?? 0)) return 0;
    if (retry) return retry.at - now;
    return pace.nextRoundAt[edit === null ? 'background' : 'edit'] - now;
  }

  async function work(stop: AbortSignal): Promise<number | undefined> {
    await election.register();
    const buildState = await readBuildState(database, database.pool);
    if (generation !== null && buildState.generation === null)
      log.warn('Video sitemap: its tables were emptied, so everything is built again.');
    const now = Date.now();
    const isWorkWaiting = hasWork(buildState, now);
    const latest = `${buildState.generation} ${buildState.lastEntryId} ${buildState.wokenAt}`;
    const hasNews = latest !== news;
    if (hasNews) onNews();
    news = latest;
    generation = buildState.generation;
    if (!known || isWorkWaiting || hasNews || now > known.at + IDLE_SETUP_MS)
      known = { setup: await setupReader.read(), at: now };
    const { setup } = known;
    if (!isWorkWaiting) pace.rest();
    if (buildState.failure === null && !isWorkWaiting) retry = null;

    // Emptied tables have forgotten that this server runs.
    if (buildState.serverConfig === null) election.wake();
    const isOverruled = election.isOverruled(buildState, setup);
    if (isOverruled && !wasOverruled) log.warn(`Video sitemap: ${CONFIGS_DIFFER.message}`);
    wasOverruled = isOverruled;
    if (!election.allows(buildState, setup)) return undefined;
    if (!isWorkWaiting && follows(buildState, setup))
      return buildState.dueAt === null ? undefined : buildState.dueAt - now;
    if (buildState.lease !== null) return BUSY_POLL_MS;
    const delayMs = delayOf(buildState, now);
    if (delayMs > 0) return Math.min(delayMs, BUSY_POLL_MS);

    if (!(await withLease(database, BUILD_LEASE, stop, (lease) => buildOrReport(lease, buildState, setup))))
      return BUSY_POLL_MS;
    return 0;
  }

  return createJob({ name: 'the worker', intervalMs: POLL_MS, log, work });
}
