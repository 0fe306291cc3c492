import { union } from 'es-toolkit';

import { ALERT_LIMITS } from './contract';
import type { BuiltEvent, LeftOutEvent, WeeklySummary } from './contract';
import type { FailedEvent } from '../../contracts/sitemap';
import { changedPages } from '../../sitemap/entries/changed-pages';
import { hasPage, isExcluded, isPublic } from '../../sitemap/entries/entry';
import type { Entry } from '../../sitemap/entries/entry';
import { stableKeyOf } from '../../video/source-video';
import { joinLeftOut } from './losses';

/** The first three go to the event hub too. */
export type AlertEvent =
  | { name: 'built'; data: BuiltEvent }
  | { name: 'left-out'; data: LeftOutEvent }
  | { name: 'failed'; data: FailedEvent }
  | { name: 'weekly'; data: WeeklySummary }
  | { name: 'test'; data: object };

export const publicNameOf = ({ name }: AlertEvent): string => `video-sitemap.${name}`;

export function builtOf(pages: string[], truncated = false): BuiltEvent {
  return {
    pages: pages.slice(0, ALERT_LIMITS.pages),
    truncated: truncated || pages.length > ALERT_LIMITS.pages,
  };
}

/** A site may ask for excluded and scheduled videos too, but for none that its `transform` keeps out. */
const mayBeShown = (entry: Entry): boolean =>
  isPublic(entry) || isExcluded(entry) || entry.findings.some(({ kind }) => kind === 'scheduled');

/** The pages that came, went or got a new `lastmod`, and those whose watch page shows something new, such as a transcript. */
export function pagesToRefresh(before: Entry[], after: Entry[]): string[] {
  const shown = (entries: Entry[]): Map<string, string> =>
    new Map(
      entries
        .filter(hasPage)
        .filter((entry) => entry.position !== null || mayBeShown(entry))
        .map((entry) => [
          `${stableKeyOf(entry)} ${entry.checksum} ${entry.position === null} ${entry.page}`,
          entry.page,
        ]),
    );
  const [was, is] = [shown(before), shown(after)];
  const reworded = [...was, ...is].filter(([key]) => !was.has(key) || !is.has(key)).map(([, page]) => page);
  return union(changedPages(before, after), reworded);
}

/** An event is stored with more lost videos than it names in public. */
export function publicDataOf({ name, data }: AlertEvent): object {
  const named = ({ count, videos }: LeftOutEvent): LeftOutEvent => ({
    count,
    videos: videos.slice(0, ALERT_LIMITS.videos),
  });
  if (name === 'weekly') return { ...data, lost: named(data.lost) };
  return name === 'left-out' ? named(data) : data;
}

/** Whether several events of this name are told as one. */
export const isJoinable = ({ name }: AlertEvent): boolean => name === 'built' || name === 'left-out';

/** Of events that have one name. */
export function joinEvents(first: AlertEvent, all: AlertEvent[]): AlertEvent {
  if (first.name === 'left-out') return { name: first.name, data: joinLeftOut(all) };
  if (first.name !== 'built') return first;
  const parts = all.flatMap(({ name, data }) => (name === 'built' ? data : []));
  const pages = [...new Set(parts.flatMap((part) => part.pages))];
  return {
    name: first.name,
    data: builtOf(
      pages,
      parts.some(({ truncated }) => truncated),
    ),
  };
}
