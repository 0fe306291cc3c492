import { codeOf } from '../../contracts/findings';
import { GOOGLE_FINDINGS, INSPECTIONS } from './contract';
import type { Database, Sql } from '../../platform/database/database';
import type { Lease } from '../../platform/database/leases';
import { yieldToEventLoop } from '../../platform/jobs/event-loop';
import { addChanges } from '../../sitemap/changes/queue';
import { entriesOnPages } from '../../sitemap/entries/entries-table';
import { isListed } from '../../sitemap/entries/entry';
import type { Entry, StoredEntry } from '../../sitemap/entries/entry';
import { keyOf } from '../../sitemap/entries/entry-rows';
import { createCursor } from '../../sitemap/queues/cursor';
import type { Cursor } from '../../sitemap/queues/cursor';
import { earliestDue } from '../../sitemap/queues/queue-job';
import type { InspectionAnswer } from './answers';
import type { Connection } from './connection';
import { GoogleError, failedFor } from './failure';
import { findingsOfPage, readInspection } from './inspection';
import type { Inspection } from './inspection';
import { currentPage, duePage, forgetPage, pagesOf, readPages, savePage } from './pages-table';
import type { StoredPage } from './pages-table';
import { coverageOf } from './property';
import { pauseInspections, readQuota, returnInspection, takeInspection } from './quotas-table';
import {
  PRIORITY,
  SCHEDULED_PER_DAY,
  prioritiesAfter,
  priorityAfterChange,
  turnAfterFailure,
  turnAfterInspection,
} from './schedule';

/** Google fails on a single page now and then. This many in a row are a failure of the service. */
const MAX_FAILURES = 3;

const hasGoogleFinding = ({ findings }: Entry): boolean =>
  findings.some(({ kind }) => codeOf(kind) in GOOGLE_FINDINGS);
const listedOn = async (sql: Sql, { url }: StoredPage): Promise<Entry[]> =>
  (await entriesOnPages(sql, new Set([url]), 'shown')).filter(isListed);
const cursorOf = (pool: Sql, property: string): Cursor =>
  createCursor(pool, `searchConsole ${keyOf(property)}`);

/** An edit this week does not make a page new, if both its video and Google's last visit are older. */
function publishedAtOf({ publishedAt }: StoredPage, { crawledAt }: Inspection, entries: Entry[]): number {
  const createdAt = Math.min(...entries.map((entry) => entry.createdAt));
  return Math.min(publishedAt, Math.max(createdAt, crawledAt ?? Infinity));
}

async function askWithinQuota(
  pool: Sql,
  { client, property, signal }: Connection,
  url: string,
  limit: number,
): Promise<InspectionAnswer> {
  const now = Date.now();
  if (!(await takeInspection(pool, property, limit, now))) throw new GoogleError('quota');
  try {
    return await client.inspect(property, url, signal);
  } catch (error) {
    if (failedFor(error, 'quota')) await pauseInspections(pool, property, now);
    if (failedFor(error, 'quota', 'key-refused', 'clock', 'api-disabled', 'no-access', 'private-endpoint'))
      await returnInspection(pool, property, now);
    throw error;
  }
}

/** The build takes the findings from the stored verdict, and is told to read the page's videos again if they may differ. */
export async function inspectPage(
  database: Database,
  connection: Connection,
  stored: StoredPage,
  limit: number = INSPECTIONS.perDay,
): Promise<void> {
  const { property } = connection;
  const answer = await askWithinQuota(database.pool, connection, stored.url, limit);
  const inspection = readInspection(stored.url, answer, Date.now());
  await database.transaction(async (sql) => {
    const entries = await listedOn(sql, stored);
    const page = { ...stored, inspection, publishedAt: publishedAtOf(stored, inspection, entries) };
    const hasFindings = findingsOfPage(inspection, page.publishedAt).length > 0;
    await savePage(sql, property, page, turnAfterInspection(inspection, page.publishedAt));
    await addChanges(
      sql,
      entries.filter((entry) => hasFindings || hasGoogleFinding(entry)),
    );
  });
}

/** The first video of each page in the property that has not been inspected as it is now. */
async function uninspected(
  pool: Sql,
  property: string,
  entries: StoredEntry[],
): Promise<{ entry: StoredEntry; page: StoredPage }[]> {
  const covers = coverageOf(property);
  const first = entries.filter(isListed).filter(({ page, position }) => position === 0 && covers(page));
  const stored = await readPages(
    pool,
    property,
    first.map(({ page }) => page),
  );
  return first
    .filter(({ page, placement }) => placement.lastmod > (stored.get(page)?.changedAt ?? -1))
    .map((entry) => ({ entry, page: currentPage(entry, stored.get(entry.page)) }));
}

async function nextPage(
  pool: Sql,
  property: string,
  lease: Lease,
  used: number,
): Promise<StoredPage | undefined> {
  const [changed] = await cursorOf(pool, property).next(lease, (entries) =>
    uninspected(pool, property, entries),
  );
  for (const priority of prioritiesAfter(used)) {
    const isItsTurn = changed && priorityAfterChange(changed.page.changedAt, Date.now()) === priority;
    const page = isItsTurn ? changed.page : await duePage(pool, property, priority);
    if (page) return page;
  }
  return undefined;
}

/** `null` if no page waits, or the day's share of the quota is spent. */
export async function nextInspectionAt(pool: Sql, property: string): Promise<number | null> {
  const { used, resumeAt } = await readQuota(pool, property, Date.now());
  if (used >= SCHEDULED_PER_DAY || resumeAt !== null) return resumeAt;
  if (await cursorOf(pool, property).hasMore()) return 0;
  return earliestDue(pagesOf(pool, property).whereIn('priority', Object.values(PRIORITY)));
}

/**
 * Inspects the pages whose turn it is, until none is due, the schedule's share of the quota is spent, or `until`.
 * One at a time: Google takes seconds over each, which keeps us far below its quota for a minute.
 */
export async function inspectDuePages(
  database: Database,
  connection: Connection,
  lease: Lease,
  until: number,
): Promise<number> {
  const { pool } = database;
  const { property, signal } = connection;
  let inspected = 0;
  let failures = 0;
  while (Date.now() < until || failures > 0) {
    await yieldToEventLoop(signal);
    const { used, resumeAt } = await readQuota(pool, property, Date.now());
    const hasQuota = used < SCHEDULED_PER_DAY && resumeAt === null;
    const page = hasQuota && (await nextPage(pool, property, lease, used));
    if (!page) break;
    if ((await listedOn(pool, page)).length === 0) {
      await forgetPage(pool, property, page.url);
      continue;
    }
    try {
      await inspectPage(database, connection, page, SCHEDULED_PER_DAY);
      inspected += 1;
      failures = 0;
    } catch (error) {
      if (failedFor(error, 'quota')) continue;
      if (!failedFor(error, 'rejected', 'unexpected', 'unreachable')) throw error;
      await savePage(pool, property, page, turnAfterFailure(Date.now()));
      if ((failures += 1) === MAX_FAILURES) throw error;
    }
  }
  return inspected;
}
