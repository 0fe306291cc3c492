import type { Chapter } from '../contracts/video';
import type { RepairedVideo } from './repaired-video';

/** Google shows no key moments for a shorter video. */
const SHORTEST_SECONDS = 30;

export interface KeyMoment extends Chapter {
  /** `null` for the last one of a video whose length is unknown. */
  end: number | null;
  /** Opens the page at this moment. */
  url: string;
}

/** The page that the address of a key moment opens. */
export function withoutStartTime(url: string): string {
  return url.replace(/[?&]t=\d+$/, '');
}

/** Each lasts until the next. No two may start together, and none after the video's end. */
export function keyMomentsOf(page: string, { chapters, duration }: RepairedVideo): KeyMoment[] {
  if (duration !== null && duration < SHORTEST_SECONDS) return [];
  return chapters
    .filter(({ start }, rank) => start < (duration ?? Infinity) && start !== chapters[rank - 1]?.start)
    .map(({ name, start }, rank, kept) => ({
      name,
      start,
      end: kept[rank + 1]?.start ?? duration,
      url: `${page}${page.includes('?') ? '&' : '?'}t=${start}`,
    }));
}
