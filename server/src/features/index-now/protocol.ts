import type { IndexNowAnswer, IndexNowOutcome } from './contract';
import type { WebOutcome } from '../../platform/http/web-answer';
import { backOff } from '../../platform/jobs/back-off';

export const INDEX_NOW = {
  endpoint: 'https://api.indexnow.org/indexnow',
  pagesPerRequest: 10_000,
  /** Enough of an answer to hold its error code. */
  answerBytes: 4_096,
  /** From a swap until its pages are sent: by then every instance serves the new files. */
  settleMs: 2_000,
  /** No page is sent twice within this time. */
  repeatMs: 600_000,
} as const;

const FIRST_WAIT_MS = 60_000;
const LAST_WAIT_MS = 3_600_000;
const SHORTEST_WAIT_MS = 1_000;

const OUTCOMES: Record<number, IndexNowOutcome> = {
  200: 'accepted',
  202: 'received',
  400: 'bad-request',
  403: 'bad-key',
  422: 'bad-pages',
  429: 'slow-down',
};
const WORTH_RETRYING: IndexNowOutcome[] = [
  'verifying',
  // The key shows only once IndexNow is on, so the first pages often go out before the key file is in place.
  'bad-key',
  'slow-down',
  'unexpected',
  'no-answer',
  'private-endpoint',
];

/** A host's last answer, and what follows from it. Times are in milliseconds. */
export interface Submission extends Omit<IndexNowAnswer, 'at' | 'retryAt'> {
  host: string;
  at: number;
  /** The requests in a row that had to be repeated. */
  failures: number;
  /** `null` once the pages are done with, for better or worse. */
  retryAt: number | null;
}

function outcomeOf(answer: WebOutcome): IndexNowOutcome {
  if (answer.failure !== null) return answer.failure === 'refused' ? 'private-endpoint' : 'no-answer';
  // A new key gets this for minutes or hours.
  if (answer.status === 403 && answer.body.includes('SiteVerificationNotCompleted')) return 'verifying';
  return OUTCOMES[answer.status] ?? 'unexpected';
}

/** A server that names a time gets it, unless it keeps naming one too short. */
function waitAfter(failures: number, retryAfter: number | null): number {
  const first = retryAfter === null ? FIRST_WAIT_MS : SHORTEST_WAIT_MS;
  return Math.max(retryAfter ?? 0, backOff(failures, { firstMs: first, lastMs: LAST_WAIT_MS, factor: 2 }));
}

export function judgeAnswer(
  { host, pages }: Pick<Submission, 'host' | 'pages'>,
  answer: WebOutcome,
  previous: Submission | undefined,
  now: number,
): Submission {
  const outcome = outcomeOf(answer);
  const { status, retryAfter } = answer.failure === null ? answer : { status: null, retryAfter: null };
  const failures = WORTH_RETRYING.includes(outcome) ? (previous?.failures ?? 0) + 1 : 0;
  const retryAt = failures > 0 ? now + waitAfter(failures, retryAfter) : null;
  return { host, pages, outcome, status, at: now, failures, retryAt };
}

/** A 429 is about this server, so it holds back every host. */
export function heldUntil(host: string, submissions: Submission[]): number {
  const holding = submissions.filter((last) => last.host === host || last.outcome === 'slow-down');
  return Math.max(0, ...holding.map(({ retryAt }) => retryAt ?? 0));
}
