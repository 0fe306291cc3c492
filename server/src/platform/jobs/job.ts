import { AsyncResource } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { clamp } from 'es-toolkit';

import { causeOf } from '../database/database';
import { inBackground } from './background';

/** Background work that repeats, never overlaps itself, never throws, and never keeps the process alive. */
export interface Job {
  /** Without `polls`, the job runs only when it is woken, or when work that it knows of is due. */
  start(polls: boolean): void;
  /** Brings the next run forward, if the job has been started. */
  wake(delayMs?: number): void;
  /** Runs now, started or not, or joins the run that is under way. */
  run(): Promise<void>;
  /** Resolves once the run that is under way, if any, has ended. */
  ended(): Promise<void>;
  stop(): Promise<void>;
}

export interface JobLog {
  warn(message: string): void;
  error(message: string): void;
}

interface JobOptions {
  /** Completes "… failed" in the log. */
  name: string;
  log: JobLog;
  /** How often it looks for work that nobody has woken it for. */
  intervalMs?: number;
  /** Ends soon after `stop` is aborted. Returns the time until work that it knows of is due, if there is any. */
  work(stop: AbortSignal): Promise<number | undefined>;
}

const INTERVAL_MS = 300_000;
const RETRY_MS = 5_000;
/** Shutting down does not wait longer for a database that does not answer. */
const STOP_GRACE_MS = 2_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export async function withinGrace(ending: Promise<void> | null): Promise<void> {
  await Promise.race([ending, sleep(STOP_GRACE_MS, undefined, { ref: false })]);
}

/** Call it outside any transaction: each run takes the context of this call, not of the editor who woke it. */
export function createJob({ name, log, work, intervalMs = INTERVAL_MS }: JobOptions): Job {
  const stopping = new AbortController();
  /** `null` unless the job is started. */
  let pollMs: number | null = null;
  let running: Promise<void> | null = null;
  let timer: NodeJS.Timeout | undefined;
  let wantedAt = Infinity;
  let lastFailure: string | null = null;

  function wake(delayMs = 0): void {
    wantedAt = Math.min(wantedAt, performance.now() + delayMs);
    if (pollMs === null || running || wantedAt === Infinity) return;
    clearTimeout(timer);
    timer = setTimeout(run, clamp(wantedAt - performance.now(), 0, LONGEST_TIMER_MS)).unref();
  }

  async function attempt(): Promise<number | undefined> {
    try {
      const delayMs = await work(stopping.signal);
      lastFailure = null;
      return delayMs;
    } catch (error) {
      const cause = causeOf(error);
      if (cause !== lastFailure && !stopping.signal.aborted)
        log.error(`Video sitemap: ${name} failed: ${cause}`);
      lastFailure = cause;
      return Math.min(intervalMs, RETRY_MS);
    }
  }

  const run = AsyncResource.bind(async (): Promise<void> => {
    if (running || stopping.signal.aborted) return running ?? undefined;
    clearTimeout(timer);
    wantedAt = Infinity;
    running = inBackground(attempt).then((delayMs) => {
      running = null;
      wake(Math.min(delayMs ?? Infinity, pollMs ?? Infinity));
    });
    return running;
  });

  return {
    wake,
    run,
    ended: async () => running ?? undefined,
    start(polls) {
      if (stopping.signal.aborted) return;
      pollMs = polls ? intervalMs : Infinity;
      wake();
    },
    async stop() {
      pollMs = null;
      clearTimeout(timer);
      stopping.abort();
      await withinGrace(running);
    },
  };
}
