import { pick } from 'es-toolkit';

import type { Library, LibraryStatus } from './contract';
import { describeLibraryRemark } from './contract';
import type { SetupWarning } from '../../contracts/sitemap';
import { liveLease } from '../../platform/database/leases';
import type { PluginCore } from '../../sitemap/core';
import type { Credentials } from './credentials';
import { nextRunOf } from './job';
import { countFollowedVideos } from './links-table';
import { leaseNameOf } from './runner';
import { latestTaskOf, readRunState } from './runs-table';
import type { LastRun } from './runs-table';
import { DAY_MS, FAILURES_TO_WARN, mayPass } from './schedule';

/** Five days before YouTube's terms are broken. */
const STALE_DAYS = 25;

const isoOf = (time: number | null | undefined): string | null =>
  time ? new Date(time).toISOString() : null;

export async function statusOf(
  core: PluginCore,
  credentials: Credentials,
  library: Library,
): Promise<LibraryStatus> {
  const { database, setupReader } = core;
  const state = await readRunState(database.pool, library);
  const task = await latestTaskOf(core, library);
  const isRunning =
    task?.state === 'running' && (await liveLease(database, database.pool, leaseNameOf(library)).first());
  const nextRun = state && nextRunOf(state, await setupReader.isPaused('libraries'));
  return {
    ...library,
    secret: await credentials.stateOf(library),
    videos: await countFollowedVideos(database.pool, library.name),
    progress: isRunning ? pick(task.report, ['phase', 'done', 'total']) : null,
    taskId: task?.id ?? null,
    lastRunAt: isoOf(state?.last?.endedAt),
    nextRunAt: nextRun === null ? null : isoOf(Math.max(nextRun, Date.now())),
    isRequested: Boolean(state?.requestedAt),
    failure: state?.last?.failure ?? null,
    summary: state?.last?.summary ?? null,
  };
}

function warningsOf({ name, provider }: Library, last: LastRun, now: number): SetupWarning[] {
  const { failure, failures, summary, succeededAt } = last;
  const warnings: SetupWarning[] = [];
  if (failure && (!mayPass(failure) || failures >= FAILURES_TO_WARN)) {
    const cause = describeLibraryRemark(failure);
    const values = { name, cause, remark: JSON.stringify(failure) };
    warnings.push({
      code: 'library-failed',
      message: `The channel or feed "${name}" is not up to date. ${cause}`,
      values,
    });
  }
  if (summary?.heldBack) {
    const count = String(summary.heldBack);
    const message = `The channel or feed "${name}" no longer finds ${count} videos, and waits for someone to agree that they are withdrawn.`;
    warnings.push({ code: 'library-held', message, values: { name, count } });
  }
  const days = Math.floor((now - (succeededAt ?? now)) / DAY_MS);
  if (provider === 'youtube' && days >= STALE_DAYS) {
    const message = `The channel or feed "${name}" was last refreshed ${days} days ago. YouTube's terms ask that its data is refreshed or deleted within 30 days.`;
    warnings.push({ code: 'library-stale', message, values: { name, days: String(days) } });
  }
  return warnings;
}

export async function libraryWarnings(
  { database }: PluginCore,
  libraries: Library[],
): Promise<SetupWarning[]> {
  const warnings: SetupWarning[] = [];
  for (const library of libraries) {
    const last = (await readRunState(await database.current(), library))?.last;
    if (last) warnings.push(...warningsOf(library, last, Date.now()));
  }
  return warnings;
}
