import type { LibraryProvider, LibraryRemark } from './contract';
import { backOff } from '../../platform/jobs/back-off';
import type { LibraryFailure } from './failure';

const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** Half of a key's 10,000 daily units. The rest is left for runs by hand, and for the key's other uses. */
const YOUTUBE_UNITS_A_DAY = 5_000;
const PASSING_FAILURES = [
  'unreachable',
  'bad-status',
  'feed-missing',
  'rate-limited',
  'cut-short',
  'run-failed',
];
const RETRIES = { firstMs: 5 * 60_000, lastMs: HOUR_MS, factor: 2 };

/** Whether a failure may pass by itself. */
export const mayPass = ({ kind }: LibraryRemark): boolean => PASSING_FAILURES.includes(kind);

/** A passing fault is news only once it has lasted. */
export const FAILURES_TO_WARN = 3;

const pacificClock = new Intl.DateTimeFormat('en-GB', {
  timeZone: 'America/Los_Angeles',
  hour: 'numeric',
  hourCycle: 'h23',
});

export function nextPacificMidnight(now: number): number {
  let time = (Math.floor(now / HOUR_MS) + 1) * HOUR_MS;
  while (Number(pacificClock.format(time)) !== 0) time += HOUR_MS;
  return time;
}

export interface EndedRun {
  provider: LibraryProvider;
  /** Those that count against a quota. */
  requests: number;
  /** How many libraries may share this one's quota. */
  sharing: number;
  failure: LibraryFailure | null;
  /** How many runs in a row have failed, this one included. */
  failures: number;
}

/** About hourly, but never so often that a day's runs would spend the quota. */
export function nextRunAfter(
  { provider, requests, sharing, failure, failures }: EndedRun,
  now: number,
): number {
  if (failure?.remark.kind === 'quota-spent') return nextPacificMidnight(now) + RETRIES.firstMs;
  const usual = failure && mayPass(failure.remark) ? backOff(failures, RETRIES) : HOUR_MS;
  const affordable = provider === 'youtube' ? (DAY_MS * requests * sharing) / YOUTUBE_UNITS_A_DAY : 0;
  return Math.round(Math.max(now + usual, now + Math.min(affordable, 7 * DAY_MS), failure?.retryAt ?? 0));
}
