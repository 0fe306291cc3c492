import { chunk, groupBy, partition, sumBy, uniq, uniqBy } from 'es-toolkit';

import type { LeftOutEvent, LeftOutVideo } from '../../contracts/alerts';
import { SEVERITIES, codeOf, severityOf } from '../../contracts/findings';
import type { FindingCode } from '../../contracts/findings';
import type { Sql } from '../../platform/database/database';
import { findingsOf, isListed } from '../../sitemap/entries/entry';
import type { Entry } from '../../sitemap/entries/entry';
import { stableKeyOf } from '../../video/source-video';
import type { AlertEvent } from './events';

/** A waiting event remembers this many of its videos, to see later whether they are fixed. It only counts the others. */
export const VIDEOS_REMEMBERED = 2_000;
const DOCUMENTS_PER_STATEMENT = 500;

type ErrorRow = Pick<Entry, 'uid' | 'documentId' | 'locale' | 'item' | 'title'> & { code: FindingCode };

const keyOf = ({ uid, documentId, locale, item }: Omit<ErrorRow, 'code'> | LeftOutVideo): string =>
  JSON.stringify([uid, documentId, locale, item]);

/** The videos that were listed, and now have an error. One that is unpublished, excluded or expired has none. */
export function lostVideos(before: Entry[], after: Entry[]): LeftOutVideo[] {
  const [listed, unlisted] = partition(after, (entry): boolean => isListed(entry));
  const lost = new Set(unlisted.length > 0 ? before.filter(isListed).map(stableKeyOf) : []);
  if (lost.size > 0) for (const entry of listed) lost.delete(stableKeyOf(entry));
  return (lost.size > 0 ? unlisted : []).flatMap((entry) => {
    const errors = findingsOf(entry).filter((finding) => severityOf(finding) === 'error');
    if (errors.length === 0 || !lost.delete(stableKeyOf(entry))) return [];
    const { uid, documentId, locale, item, title } = entry;
    const codes = uniq(errors.map(({ kind }) => codeOf(kind)));
    return { uid, documentId, locale, ...(item !== null && { item }), title, codes };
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
export async function stillLeftOut(sql: Sql, lost: LeftOutEvent): Promise<LeftOutEvent> {
  if (lost.videos.length === 0) return lost;
  const rows: ErrorRow[] = [];
  for (const batch of chunk(uniq(lost.videos.map(({ documentId }) => documentId)), DOCUMENTS_PER_STATEMENT)) {
    const found: ErrorRow[] = await sql
      .table('findings')
      .select('uid', { documentId: 'document_id' }, 'locale', 'item', 'title', 'code')
      .whereIn('document_id', batch)
      .where({ severity: SEVERITIES.indexOf('error') })
      .orderBy('id');
    rows.push(...found);
  }
  const errorsOf = groupBy(rows, keyOf);
  const videos = lost.videos.flatMap((video) => {
    const errors = errorsOf[keyOf(video)];
    return errors?.[0]
      ? { ...video, title: errors[0].title, codes: uniq(errors.map(({ code }) => code)) }
      : [];
  });
  return { count: Math.round((lost.count * videos.length) / lost.videos.length), videos };
}

/** `null` for a loss of which every video has been fixed since. */
export async function asItStandsNow(sql: Sql, event: AlertEvent): Promise<AlertEvent | null> {
  if (event.name !== 'left-out') return event;
  const data = await stillLeftOut(sql, event.data);
  return data.count > 0 ? { name: event.name, data } : null;
}
