import { TREND_MONTHS } from '../funnel/contract';
import { FIGURE_DAYS } from './contract';
import type { AnalyticsQuery } from './client';
import type { Connection } from './connection';
import { failedFor } from './failure';
import { pageOf } from './inspection';
import type { Figures } from './pages-table';
import { DAY_MS, pacificDayOf } from './schedule';

const VIDEOS_TAB = { type: 'video' } as const;
const VIDEOS_IN_WEB_RESULTS: Pick<AnalyticsQuery, 'type' | 'dimensionFilterGroups'> = {
  type: 'web',
  dimensionFilterGroups: [
    { filters: [{ dimension: 'searchAppearance', operator: 'equals', expression: 'VIDEO' }] },
  ],
};

/** Sums Google's Videos tab and the video results among its main ones. A page's plain link is no view of its video. */
async function sumVideoResults(
  { client, property, signal }: Connection,
  query: Omit<AnalyticsQuery, 'type'>,
  keyOf: (key: string | undefined) => string | null,
): Promise<Map<string, Figures>> {
  const sums = new Map<string, Figures>();
  async function add(results: typeof VIDEOS_IN_WEB_RESULTS): Promise<void> {
    for await (const rows of client.analytics(property, { ...query, ...results }, signal)) {
      for (const { keys, impressions, clicks } of rows) {
        const key = keyOf(keys[0]);
        if (key === null) continue;
        const sum = sums.get(key) ?? { impressions: 0, clicks: 0 };
        sums.set(key, {
          impressions: sum.impressions + Math.round(impressions),
          clicks: sum.clicks + Math.round(clicks),
        });
      }
    }
  }
  await add(VIDEOS_TAB);
  // Google does not document the names of appearances, so it may reject this one.
  await add(VIDEOS_IN_WEB_RESULTS).catch((error: unknown) => {
    if (!failedFor(error, 'rejected')) throw error;
  });
  return sums;
}

const lastDays = (days: number, now: number): Pick<AnalyticsQuery, 'startDate' | 'endDate'> => ({
  startDate: pacificDayOf(now - (days - 1) * DAY_MS),
  endDate: pacificDayOf(now),
});

export function fetchPageFigures(connection: Connection, now: number): Promise<Map<string, Figures>> {
  return sumVideoResults(
    connection,
    { ...lastDays(FIGURE_DAYS, now), dimensions: ['page'], dataState: 'all' },
    pageOf,
  );
}

/** Only finished days, or every trend would end in a fall. Google leaves out a day without impressions. */
export async function fetchClicksByDay(connection: Connection, now: number): Promise<Record<string, number>> {
  const period = lastDays(Math.floor((TREND_MONTHS * 365) / 12), now);
  const inPeriod = (day = ''): string | null =>
    day >= period.startDate && day <= period.endDate ? day : null;
  const sums = await sumVideoResults(
    connection,
    { ...period, dimensions: ['date'], dataState: 'final' },
    inPeriod,
  );
  const times = [...sums.keys()].map((day) => Date.parse(day));
  const clicks: Record<string, number> = {};
  for (let time = Math.min(...times), last = Math.max(...times); time <= last; time += DAY_MS) {
    const day = new Date(time).toISOString().slice(0, 10);
    clicks[day] = sums.get(day)?.clicks ?? 0;
  }
  return clicks;
}
