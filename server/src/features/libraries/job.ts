import { createJob } from '../../platform/jobs/job';
import type { Job } from '../../platform/jobs/job';
import type { PluginCore } from '../../sitemap/core';
import { LibraryFailure } from './failure';
import type { Runner } from './runner';
import { readRunState, saveRunState } from './runs-table';
import type { RunState } from './runs-table';

/** For a run that is due, and in another instance's hands. */
const OVERDUE_MS = 3_000;
/** A library that came by the config or the settings service leaves a starting server its first seconds. */
const FIRST_RUN_MS = 10_000;

/** When the library next runs. A paused one runs only when someone asks. */
export function nextRunOf({ dueAt, requestedAt }: RunState, isPaused: boolean): number | null {
  return requestedAt ?? (isPaused ? null : dueAt);
}

export function createLibraryJob({ database, setupReader, log, onNews }: PluginCore, runner: Runner): Job {
  const job = createJob({
    name: 'following the libraries',
    log,
    async work(stop) {
      let nextAt = Infinity;
      for (const { name } of (await setupReader.settings()).libraries) {
        // Read anew, because the run before may have taken minutes.
        const library = (await setupReader.settings()).libraries.find((one) => one.name === name);
        if (!library || stop.aborted) continue;
        const state = await readRunState(database.pool, library);
        if (!state) await saveRunState(database.pool, library, { dueAt: Date.now() + FIRST_RUN_MS });
        const isPaused = await setupReader.isPaused('libraries');
        const isDue = (one: RunState | null): boolean =>
          one !== null && (nextRunOf(one, isPaused) ?? Infinity) <= Date.now();
        const dueAt = state ? nextRunOf(state, isPaused) : Date.now() + FIRST_RUN_MS;
        nextAt = Math.min(nextAt, dueAt ?? Infinity);
        if (!isDue(state)) continue;
        await runner.runIfDue(library, isDue, stop).catch((error: unknown) => {
          // The run has recorded it.
          if (!(error instanceof LibraryFailure)) throw error;
        });
      }
      return Math.max(OVERDUE_MS, nextAt - Date.now());
    },
  });
  onNews(() => job.wake(OVERDUE_MS));
  return job;
}
