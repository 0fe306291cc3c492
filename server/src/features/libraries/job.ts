import { causeOf } from '../../platform/database/database';
import { createJob } from '../../platform/jobs/job';
import type { Job } from '../../platform/jobs/job';
import type { PluginCore } from '../../sitemap/core';
import { TaskStopped } from '../tasks';
import { LibraryFailure } from './failure';
import type { Runner } from './runner';
import { readRunState, saveRunState } from './runs-table';
import type { RunState } from './runs-table';

/** For a run that is due, and in another instance's hands. */
const OVERDUE_MS = 3_000;
/** A library that came by the config or the settings service leaves a starting server its first seconds. */
const FIRST_RUN_MS = 10_000;
const MOST_AT_ONCE = 8;

/** When the library next runs. A paused one runs only when someone asks. */
export function nextRunOf({ dueAt, requestedAt }: RunState, isPaused: boolean): number | null {
  return requestedAt ?? (isPaused ? null : dueAt);
}

/** Libraries run side by side, so that one whose provider does not answer holds up no other. */
export function createLibraryJob({ database, setupReader, log, onNews }: PluginCore, runner: Runner): Job {
  const running = new Set<string>();
  const job = createJob({
    name: 'following the channels and feeds',
    log,
    async work(stop) {
      let nextAt = Infinity;
      for (const library of (await setupReader.settings()).libraries) {
        if (running.has(library.name) || running.size >= MOST_AT_ONCE || stop.aborted) continue;
        const state = await readRunState(database.pool, library);
        if (!state) await saveRunState(database.pool, library, { dueAt: Date.now() + FIRST_RUN_MS });
        const isPaused = await setupReader.isPaused('libraries');
        const isDue = (one: RunState | null): boolean =>
          one !== null && (nextRunOf(one, isPaused) ?? Infinity) <= Date.now();
        const dueAt = state ? nextRunOf(state, isPaused) : Date.now() + FIRST_RUN_MS;
        nextAt = Math.min(nextAt, dueAt ?? Infinity);
        if (!isDue(state)) continue;
        running.add(library.name);
        void Promise.allSettled([runner.runIfDue(library, isDue, stop)]).then(([end]) => {
          // A run records its own failure, and that it was stopped.
          const error: unknown = end.status === 'rejected' && !stop.aborted && end.reason;
          if (error && !(error instanceof LibraryFailure || error instanceof TaskStopped))
            log.error(`Video sitemap: following "${library.name}" failed: ${causeOf(error)}`);
          running.delete(library.name);
          job.wake(error instanceof TaskStopped ? 0 : OVERDUE_MS);
        });
      }
      return Math.max(OVERDUE_MS, nextAt - Date.now());
    },
  });
  onNews(() => job.wake(OVERDUE_MS));
  return job;
}
