import { isDeepStrictEqual } from 'node:util';

import type { TrendDay } from './contract';
import { PLUGIN_ID } from '../../contracts/ids';
import type { Settings } from '../../contracts/settings';
import { withLease } from '../../platform/database/leases';
import { createJob } from '../../platform/jobs/job';
import type { Job } from '../../platform/jobs/job';
import { readState } from '../../sitemap/changes/state';
import type { PluginCore } from '../../sitemap/core';
import { readLastClicks } from '../search-console';
import type { ReadCounts } from './counts';
import { dayOf, mergeDays, withoutClicks } from './trend-days';

/** A past day cannot be counted again, so the history is in Strapi's plugin store, which travels in exports. */
const PLACE = { type: 'plugin', name: PLUGIN_ID, key: 'trend' };
const INTERVAL_MS = 3_600_000;

interface History {
  days: TrendDay[];
  /** Whose clicks the days hold. Clicks that were stored without it belong to the next property that is seen. */
  property: string | null;
}

export interface Trend {
  /** The history, with today as it stands now. */
  read(): Promise<TrendDay[]>;
  /** Stores that, so that each day keeps its last count. */
  job: Job;
}

export function createTrend(
  { strapi, database, setupReader, log, onNews }: PluginCore,
  readCounts: ReadCounts,
): Trend {
  const { pool } = database;
  const readHistory = async (): Promise<History> => ({
    days: [],
    property: null,
    ...((await strapi.store.get(PLACE)) as Partial<History> | null),
  });

  async function countToday(settings: Settings): Promise<TrendDay[]> {
    // Until the first build has ended, the counts are of a part of the videos.
    if ((await readState(pool)).builtAt === null) return [];
    const { listed, leftOut, google } = await readCounts(settings);
    const today: TrendDay = { day: dayOf(Date.now()), listed, leftOut };
    if (google?.length)
      today.indexed = google.reduce(
        (sum, { progress, videos }) => sum + (progress === 'not-indexed' ? 0 : videos),
        0,
      );
    return [today];
  }

  /** The clicks of another property replace all that are stored, also on the days for which it has none. */
  async function bringUpToDate(history: History, settings: Settings): Promise<History> {
    const fetched = await readLastClicks(pool);
    const property = fetched?.property ?? history.property ?? settings.searchConsole?.property ?? null;
    const kept = (history.property ?? property) === property ? history.days : withoutClicks(history.days);
    const clicks = Object.entries(fetched?.clicksByDay ?? {}).map(([day, count]) => ({ day, clicks: count }));
    return { days: mergeDays(kept, [...clicks, ...(await countToday(settings))], Date.now()), property };
  }

  async function record(): Promise<void> {
    const history = await readHistory();
    const value = await bringUpToDate(history, await setupReader.settings());
    if (!isDeepStrictEqual(value, history)) await strapi.store.set({ ...PLACE, value });
  }

  const job = createJob({
    name: 'recording the trend',
    intervalMs: INTERVAL_MS,
    log,
    work: (stop) => withLease(database, 'trend', stop, record).then(() => undefined),
  });
  onNews(() => job.wake(INTERVAL_MS));

  return {
    job,
    async read() {
      const settings = await setupReader.settings();
      const { days, property } = await bringUpToDate(await readHistory(), settings);
      // A property that was just chosen has no clicks until Google has answered.
      return (settings.searchConsole?.property ?? property) === property ? days : withoutClicks(days);
    },
  };
}
