import { groupBy } from 'es-toolkit';

import { offsetOf, paged, readQuery } from '../../platform/content/paging';
import type { Sql } from '../../platform/database/database';
import { readNewestChanges, readRequests } from '../../sitemap/changes/queue';
import type { PluginCore } from '../../sitemap/core';
import { readCounters, totalOf } from '../../sitemap/entries/counters';
import { dueRows, entriesOfRows, entriesOnPages, newestEntries } from '../../sitemap/entries/entries-table';
import { hasPage, hostOf, isCandidate } from '../../sitemap/entries/entry';
import type { Entry, PageEntry, StoredEntry } from '../../sitemap/entries/entry';
import { judgePages, judgeWithNeighbours } from '../../sitemap/place/judge-pages';
import type { PageChange } from '../../sitemap/place/judge-pages';
import type { Setup } from '../../sitemap/setup';
import { readVideo } from '../../sitemap/write/video-xml';
import type { PageService, PageSummary } from './contract';
import { hasWaitingWork } from './current-pages';
import type { ReadCurrent } from './current-pages';
import { LIST_QUERY } from './queries';
import { judgeRows } from './waiting-rows';

/** Of a longer backlog, the new pages come into the list as they are built. */
const CHANGES_LAID_OVER = 200;

/** The first video of a page. One that is not stored yet will get the highest id. */
type First = PageEntry & { id?: number };

/** What the next build does to the list. */
interface Waiting {
  removed: First[];
  added: First[];
  /** Whether more waits than this says. */
  isPartial: boolean;
}

const NOTHING_WAITS: Waiting = { removed: [], added: [], isPartial: false };

const firstOf = ({ listed, unlisted }: PageChange): First[] => [...listed, ...unlisted].slice(0, 1);

const newestFirst = (a: First, b: First): number =>
  b.publicationDate - a.publicationDate || (b.id ?? Number.MAX_VALUE) - (a.id ?? Number.MAX_VALUE);

async function readWaiting(sql: Sql, setup: Setup): Promise<Waiting> {
  const rows = [
    ...(await readNewestChanges(sql, CHANGES_LAID_OVER)),
    ...(await dueRows(sql, Date.now(), CHANGES_LAID_OVER)),
  ];
  const outgoing: StoredEntry[] = [];
  for (const [uid, own] of Object.entries(groupBy(rows, (row) => row.uid)))
    outgoing.push(
      ...(await entriesOfRows(
        sql,
        uid,
        own.map(({ rowId }) => rowId),
      )),
    );
  const outgoingIds = new Set(outgoing.map(({ id }) => id));
  const { pages } = await judgeWithNeighbours(
    { outgoing, incoming: await judgeRows(rows, setup) },
    setup.defaultLocale,
    async (some, which) => (await entriesOnPages(sql, some, which)).filter(({ id }) => !outgoingIds.has(id)),
  );
  return {
    removed: pages.flatMap(({ before }) => before.slice(0, 1)),
    added: pages.flatMap(firstOf),
    isPartial: rows.length >= CHANGES_LAID_OVER || (await readRequests(sql)).length > 0,
  };
}

/** A part of the stored lists, as they would be with `added` and without `removed`. */
async function readPart(
  sql: Sql,
  listIds: number[],
  { added, removed }: Waiting,
  offset: number,
  limit: number,
): Promise<First[]> {
  const start = Math.max(0, offset - added.length);
  const stored = (await newestEntries(sql, listIds, start, offset - start + limit + removed.length)).filter(
    hasPage,
  );
  const isEarlier = (entry: First): boolean =>
    start > 0 && stored[0] !== undefined && newestFirst(entry, stored[0]) < 0;
  const removedIds = new Set(removed.map(({ id }) => id));
  const merged = [
    ...stored.filter(({ id }) => !removedIds.has(id)),
    ...added.filter((entry) => !isEarlier(entry)),
  ];
  const skipped = offset - (start + added.filter(isEarlier).length - removed.filter(isEarlier).length);
  return merged.sort(newestFirst).slice(skipped, skipped + limit);
}

function summaryOf(entry: First): PageSummary {
  const { page: url, uid, documentId, locale, title } = entry;
  const { thumbnailUrl, duration } = readVideo(entry.xml);
  const publicationDate = new Date(entry.publicationDate).toISOString();
  return {
    url,
    uid,
    documentId,
    locale,
    title,
    thumbnailUrl,
    duration,
    publicationDate,
    listed: isCandidate(entry),
  };
}

/** The pages come from an index and their number from the counters, so the site's size does not count. */
export function createPageList(
  { database, setupReader }: PluginCore,
  readCurrent: ReadCurrent,
): PageService['list'] {
  /** Leaves out what the page route no longer answers. */
  async function asTheyAreNow(firsts: First[], setup: Setup): Promise<First[]> {
    const incoming: Entry[] = await readCurrent(new Set(firsts.map(({ page }) => page)), setup);
    const judged = judgePages({ outgoing: [], incoming, neighbours: [] }, setup.defaultLocale);
    const byPage = new Map(judged.map((one) => [one.page, firstOf(one)]));
    return firsts.flatMap(({ page }) => byPage.get(page) ?? []);
  }

  return async (options) => {
    const query = readQuery(LIST_QUERY, options);
    const setup = await setupReader.read();
    if (!setup) return paged([], query, 0);
    const isAsked = (one: Record<'uid' | 'locale' | 'host', string | null>): boolean =>
      (['uid', 'locale', 'host'] as const).every(
        (key) => query[key] === undefined || query[key] === one[key],
      );
    const asked = (firsts: First[]): First[] =>
      firsts.filter(({ uid, locale, page }) => isAsked({ uid, locale, host: hostOf(page) }));

    const read = async (
      sql: Sql,
      all: Waiting,
    ): Promise<{ firsts: First[]; total: number; isPartial: boolean }> => {
      const waiting = { ...all, added: asked(all.added), removed: asked(all.removed) };
      const counters = (await readCounters(sql)).filter((counter) => counter.isFirst && isAsked(counter));
      const total = totalOf(counters) + waiting.added.length - waiting.removed.length;
      const [offset, listIds] = [offsetOf(query), counters.map(({ listId }) => listId)];
      const firsts = offset < total ? await readPart(sql, listIds, waiting, offset, query.pageSize) : [];
      return { firsts, total, isPartial: all.isPartial };
    };
    const { firsts, total, isPartial } = await ((await hasWaitingWork(database))
      ? database.snapshot(async (sql) => read(sql, await readWaiting(sql, setup)))
      : read(await database.current(), NOTHING_WAITS));
    const current = isPartial ? asked(await asTheyAreNow(firsts, setup)) : firsts;
    return paged(current.map(summaryOf), query, total);
  };
}
