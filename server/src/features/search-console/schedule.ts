import { INSPECTIONS } from './contract';
import { GRACE_MS, isInGrace } from './inspection';
import type { Inspection } from './inspection';

export const DAY_MS = 86_400_000;

const PROBLEM_REPEAT_MS = 3 * DAY_MS;
const ROUTINE_REPEAT_MS = 7 * DAY_MS;

/** Stored as these numbers. */
export const PRIORITY = { changed: 0, problem: 1, routine: 2 } as const;
export type Priority = (typeof PRIORITY)[keyof typeof PRIORITY];

export const SCHEDULED_PER_DAY = INSPECTIONS.perDay - INSPECTIONS.reserve;
/** The end of each day's share goes to the oldest, or a site with many problems would never be covered. */
const ROUTINE_PER_DAY = 200;

/** Within a priority, pages that have not been inspected as they are come first, and then the others by `dueAt`. */
export interface Turn {
  priority: Priority;
  dueAt: number;
}

export function prioritiesAfter(usedToday: number): Priority[] {
  const { changed, problem, routine } = PRIORITY;
  return usedToday < SCHEDULED_PER_DAY - ROUTINE_PER_DAY
    ? [changed, problem, routine]
    : [routine, changed, problem];
}

/** The pages that a site already had when it was connected are not new: they are the oldest. */
export function priorityAfterChange(changedAt: number, now: number): Priority {
  return now - changedAt < GRACE_MS ? PRIORITY.changed : PRIORITY.routine;
}

export function turnAfterInspection(inspection: Inspection, publishedAt: number): Turn {
  const { inspectedAt, faults, verdict } = inspection;
  if (faults.length === 0 && verdict !== null)
    return { priority: PRIORITY.routine, dueAt: inspectedAt + ROUTINE_REPEAT_MS };
  const repeatAt = inspectedAt + PROBLEM_REPEAT_MS;
  const dueAt = isInGrace(inspection, publishedAt) ? Math.min(repeatAt, publishedAt + GRACE_MS) : repeatAt;
  return { priority: PRIORITY.problem, dueAt };
}

/** A page on which Google fails must not stand at the head of the queue. */
export const turnAfterFailure = (now: number): Turn => ({ priority: PRIORITY.problem, dueAt: now + DAY_MS });

const PACIFIC = new Intl.DateTimeFormat('en-US', {
  timeZone: 'America/Los_Angeles',
  year: 'numeric',
  month: '2-digit',
  day: '2-digit',
});

/** Google's quotas and reports count days in Pacific time. */
export function pacificDayOf(time: number): string {
  const [month, day, year] = PACIFIC.format(time).split('/');
  return `${year}-${month}-${day}`;
}
