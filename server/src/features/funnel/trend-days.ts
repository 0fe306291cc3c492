import { omit } from 'es-toolkit';

import { TREND_MONTHS } from './contract';
import type { TrendDay } from './contract';

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

function firstDayKept(now: number): string {
  const date = new Date(now);
  // From the first of the month, since the 31st of a shorter month would roll over into the next.
  return dayOf(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() - TREND_MONTHS, 1));
}

/** The history with these values in place of those that it had for the same days, oldest first. */
export function mergeDays(history: TrendDay[], news: TrendDay[], now: number): TrendDay[] {
  const days = new Map<string, TrendDay>();
  for (const values of [...history, ...news]) days.set(values.day, { ...days.get(values.day), ...values });
  const first = firstDayKept(now);
  return [...days.values()].filter(({ day }) => day >= first).sort((a, b) => (a.day < b.day ? -1 : 1));
}

/** A day from before the first count has nothing but its clicks, and goes with them. */
export function withoutClicks(days: TrendDay[]): TrendDay[] {
  return days.filter(({ listed }) => listed !== undefined).map((day) => omit(day, ['clicks']));
}
