import { chunk, partition, sumBy, uniq, uniqBy } from 'es-toolkit';

import type { LeftOutEvent, LeftOutVideo } from './contract';
import { codeOf, severityOf } from '../../contracts/findings';
import type { PluginCore } from '../../sitemap/core';
import { entriesOfDocuments } from '../../sitemap/entries/entries-table';
import { findingsOf, hostOf, isListed } from '../../sitemap/entries/entry';
import type { Entry } from '../../sitemap/entries/entry';
import { stableKeyOf } from '../../video/source-video';
import type { AlertEvent } from './events';

/** A waiting event remembers this many of its videos, to see later whether they are fixed. It only counts the others. */
export const VIDEOS_REMEMBERED = 2_000;
const DOCUMENTS_PER_STATEMENT = 500;

const keyOf = ({ uid, documentId, locale, item }: LeftOutVideo): string =>
  JSON.stringify([uid, documentId, locale, item]);

function withErrors(entry: Entry): LeftOutVideo[] {
  const errors = findingsOf(entry).filter((finding) => severityOf(finding) === 'error');
  const { uid, documentId, locale, item, title } = entry;
  const codes = uniq(errors.map(({ kind }) => codeOf(kind)));
  return codes.length > 0 ? [{ uid, documentId, locale, ...(item !== null && { item }), title, codes }] : [];
}

/** The videos that were listed, and now have an error. One that is unpublished, excluded or expired has none. */
export function lostVideos(before: Entry[], after: Entry[]): LeftOutVideo[] {
  const [listed, unlisted] = partition(after, (entry): boolean => isListed(entry));
  const were = unlisted.length > 0 ? before.filter(isListed) : [];
  const pages = new Map(were.map((entry) => [stableKeyOf(entry), entry.page]));
  if (pages.size === 0) return [];
  for (const entry of listed) pages.delete(stableKeyOf(entry));
  return unlisted.flatMap((entry) => {
    const page = pages.get(stableKeyOf(entry));
    pages.delete(stableKeyOf(entry));
    return page ? withErrors(entry).map((video) => ({ ...video, host: hostOf(page) })) : [];
  });
}

/** A video that was lost twice counts once. */
export function joinLeftOut(events: AlertEvent[]): LeftOutEvent {
  const parts = events.flatMap(({ name, data }) => (name === 'left-out' ? data : []));
  const videos = uniqBy(
    parts.flatMap((part) => part.videos),
    keyOf,
  );
  return {
    count: videos.length + sumBy(parts, (part) => part.count - part.videos.length),
    videos: videos.slice(0, VIDEOS_REMEMBERED),
  };
}

/**
 * Keeps the videos that an error still leaves out, with their present titles and errors. Those that are only counted
 * are taken to be fixed in the same proportion.
 */
export async function stillLeftOut(
  { database, setupReader }: PluginCore,
  lost: LeftOutEvent,
): Promise<LeftOutEvent> {
  if (lost.videos.length === 0) return lost;
  const present = new Map<string, LeftOutVideo>();
  for (const source of (await setupReader.read())?.sources ?? []) {
    const documentIds = lost.videos
      .filter(({ uid }) => uid === source.uid)
      .map(({ documentId }) => documentId);
    for (const batch of chunk(uniq(documentIds), DOCUMENTS_PER_STATEMENT))
      for (const video of (await entriesOfDocuments(database.pool, source, batch)).flatMap(withErrors))
        present.set(keyOf(video), video);
  }
  const videos = lost.videos.flatMap((video) => {
    const now = present.get(keyOf(video));
    return now ? { ...now, host: video.host } : [];
  });
  return { count: Math.round((lost.count * videos.length) / lost.videos.length), videos };
}

/** `null` for a loss of which every video has been fixed since. */
export async function asItStandsNow(core: PluginCore, event: AlertEvent): Promise<AlertEvent | null> {
  if (event.name !== 'left-out') return event;
  const data = await stillLeftOut(core, event.data);
  return data.count > 0 ? { name: event.name, data } : null;
}
