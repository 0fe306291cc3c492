import type { Sql } from '../../platform/database/database';
import { entriesOfDocuments, entriesOnPages } from '../../sitemap/entries/entries-table';
import type { Entry } from '../../sitemap/entries/entry';
import type { Source } from '../../sitemap/read/source';
import { shownAmong, successorOf, versionKeyOf } from './moves';
import type { Version } from './moves';

/** For each video of a form, the page that publishing the form would redirect to its own. */
export async function comingMoves<Video extends Pick<Entry, 'page' | 'videoHash'>>(
  sql: Sql,
  source: Source,
  version: Version,
  videos: Video[],
): Promise<(string | null)[]> {
  const isOwn = (entry: Entry): boolean => versionKeyOf(entry) === versionKeyOf(version);
  const had = shownAmong(await entriesOfDocuments(sql, source, [version.documentId])).filter(isOwn);
  const has = videos.filter((video): video is Video & { page: string } => video.page !== null);
  const left = had.filter((entry) => !has.some(({ page }) => page === entry.page));
  const pages = new Set(left.map(({ page }) => page));
  const others = [
    ...(await entriesOnPages(sql, pages, 'shown')),
    ...(await entriesOnPages(sql, pages, 'hidden')),
  ];
  for (const entry of shownAmong(others)) if (!isOwn(entry)) pages.delete(entry.page);
  const origins = new Map<Video | undefined, string>(
    left.filter(({ page }) => pages.has(page)).map((entry) => [successorOf(entry, had, has), entry.page]),
  );
  return videos.map((video) => origins.get(video) ?? null);
}
