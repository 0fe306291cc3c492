import { setTimeout as sleep } from 'node:timers/promises';

import type { SearchConsoleService } from './contract';
import { withLease } from '../../platform/database/leases';
import { inBackground } from '../../platform/jobs/background';
import type { Job } from '../../platform/jobs/job';
import type { PluginCore } from '../../sitemap/core';
import { createQueueJob, whileOn } from '../../sitemap/queues/queue-job';
import type { Account } from './connection';
import { GoogleError } from './failure';
import { requestRefresh } from './properties-table';
import { nextRoundAt, runRound } from './round';
import type { RoundResult, Target } from './round';

const LEASE = 'searchConsole';
/** The job works this long, then lets go of the lease for `PAUSE_MS`, so that `refresh()` gets its turn. */
const ROUND_MS = 5_000;
const PAUSE_MS = 1_000;
const LEASE_POLL_MS = 200;

export interface Refresher extends SearchConsoleService {
  job: Job;
  /** As `refresh`, but in the background, and on an instance that does such work. */
  request(): Promise<void>;
}

/** Rejects unless this site may speak to Google. */
export async function connectedTarget({ setupReader }: PluginCore): Promise<Target> {
  const setup = await setupReader.read();
  const property = setup?.settings.searchConsole?.property;
  if (!setup || !property) throw new GoogleError('not-connected');
  if (await setupReader.isPaused('searchConsole')) throw new GoogleError('paused');
  return { setup, property };
}

export function createRefresher(core: PluginCore, account: Account): Refresher {
  const { database, shutdown } = core;
  const { pool } = database;

  /** `null` while another holds the lease. */
  async function tryForcedRound(target: Target): Promise<RoundResult | null> {
    let result: RoundResult | null = null;
    await withLease(database, LEASE, shutdown, async (lease) => {
      result = await runRound(core, account, { ...target, isForced: true, until: Infinity, lease });
    });
    return result;
  }

  const job = createQueueJob(core, {
    name: 'Search Console',
    lease: LEASE,
    async context(): Promise<Target | null> {
      const setup = await whileOn(core, 'searchConsole')();
      return setup?.settings.searchConsole
        ? { setup, property: setup.settings.searchConsole.property }
        : null;
    },
    dueAt: (target) => nextRoundAt(core, target),
    async round(target, lease) {
      await runRound(core, account, { ...target, isForced: false, until: Date.now() + ROUND_MS, lease });
      return PAUSE_MS;
    },
  });

  return {
    job,
    async request() {
      const { searchConsole } = await core.setupReader.settings();
      if (searchConsole) await requestRefresh(pool, searchConsole.property);
      job.wake();
      await core.wakeJobs();
    },
    async refresh() {
      const target = await connectedTarget(core);
      await core.sitemap.sync();
      for (;;) {
        const result = await inBackground(() => tryForcedRound(target));
        if (result) {
          await core.sitemap.sync();
          return result;
        }
        await sleep(LEASE_POLL_MS, undefined, { signal: shutdown });
      }
    },
  };
}
