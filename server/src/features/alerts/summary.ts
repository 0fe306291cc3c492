import type { LeftOutEvent, WeeklySummary } from './contract';
import { whereIdIn } from '../../platform/content/tables';
import type { Sql } from '../../platform/database/database';
import type { PluginCore } from '../../sitemap/core';
import { readCounters } from '../../sitemap/entries/counters';
import { videoSearchOf } from '../all-videos';
import { mostClickedVideos } from '../search-console';
import { enqueue, nextDueAt } from './outbox-table';

const WEEK_MS = 7 * 86_400_000;
const A_MONDAY_MORNING = Date.UTC(1970, 0, 5, 8);
const VIDEOS_NAMED = 5;
export const EXPIRING_DAYS = 14;

/** The next Monday, at 08:00 UTC. */
export const nextSummaryAt = (now: number): number => now + WEEK_MS - ((now - A_MONDAY_MORNING) % WEEK_MS);

/** Tells whether none was scheduled yet. */
export async function scheduleSummary(sql: Sql): Promise<boolean> {
  if ((await nextDueAt(sql, ['summary'])) !== null) return false;
  await enqueue(sql, 'summary', [{ event: null, dueAt: nextSummaryAt(Date.now()) }]);
  return true;
}

export async function readSummary(core: PluginCore, lost: LeftOutEvent): Promise<WeeklySummary> {
  const { pool } = core.database;
  const { listed, leftOut } = await core.sitemap.status();
  const listIds = (await readCounters(pool)).filter(({ isListed }) => isListed).map(({ listId }) => listId);
  const [{ added }] = await whereIdIn(pool.table('entries'), 'list_id', listIds)
    .where('publication_date', '>', Date.now() - WEEK_MS)
    .count({ added: '*' });
  const { results, pagination } = await videoSearchOf(core).page({
    where: { state: 'listed', expiresWithin: EXPIRING_DAYS },
    sort: 'expirationDate',
    pageSize: VIDEOS_NAMED,
  });
  const { searchConsole } = await core.setupReader.settings();
  const clicked = searchConsole ? await mostClickedVideos(pool, searchConsole.property, VIDEOS_NAMED) : [];
  return {
    listed,
    leftOut,
    added: Number(added),
    lost,
    expiring: {
      count: pagination.total,
      videos: results.map(({ result: { title, expirationDate } }) => ({ title, expirationDate })),
    },
    mostClicked: clicked.map(({ title, page, clicks }) => ({ title, page, clicks })),
  };
}
