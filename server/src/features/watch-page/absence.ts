// Why a page is not there. It goes by the entry as it is now, so it is right before any build, and names no draft.
import { whereIdIn } from '../../platform/content/tables';
import type { Sql } from '../../platform/database/database';
import { MAX_CHANGES_AT_ONCE, readNewestChanges } from '../../sitemap/changes/queue';
import { entriesOfRows, entriesOnPages } from '../../sitemap/entries/entries-table';
import type { Setup } from '../../sitemap/setup';
import { redirectsOf, shownAmong, successorOf, versionKeyOf } from '../redirects';
import type { Version } from '../redirects';
import type { PageAbsence } from './contract';
import { isExpired } from './visibility';
import { judgeVersion } from './waiting-rows';

const UNKNOWN: PageAbsence = { reason: 'unknown' };
const GONE: PageAbsence = { reason: 'gone' };

/** Of the first of these pages that has ever shown a video. None of them shows one now. */
export async function absenceOfPage(sql: Sql, pages: Set<string>, setup: Setup): Promise<PageAbsence> {
  const stored = await entriesOnPages(sql, pages, 'shown');
  const redirects = await redirectsOf(sql, setup.sites, pages, []);
  const [last] = [...pages].flatMap((page) => [
    ...stored.filter((entry) => entry.page === page),
    ...redirects.filter(({ from }) => from === page).map((redirect) => ({ ...redirect, page: redirect.to })),
  ]);
  if (!last) return UNKNOWN;

  const current = await judgeVersion(last, setup);
  const onLastPage = await entriesOnPages(sql, new Set(last.page ? [last.page] : []), 'shown');
  const rowIds = [...onLastPage, ...current]
    .filter((one) => versionKeyOf(one) === versionKeyOf(last))
    .map(({ rowId }) => rowId);
  const had = shownAmong(await entriesOfRows(sql, last.uid, rowIds));
  const next = successorOf(last, had, shownAmong(current));
  if (next) return pages.has(next.page) ? UNKNOWN : { reason: 'moved', movedTo: next.page };
  // An entry may have other pages, which say nothing of this one.
  const successors = current.filter(
    ({ page, videoHash }) => pages.has(page ?? '') || videoHash === last.videoHash,
  );
  return successors.every(isExpired) ? GONE : UNKNOWN;
}

/** Of the published version of an entry. */
export async function absenceOfVersion(sql: Sql, version: Version, setup: Setup): Promise<PageAbsence> {
  const current = await judgeVersion(version, setup);
  if (!current.every(isExpired)) return UNKNOWN;
  if ((await redirectsOf(sql, setup.sites, new Set(), [version])).length > 0) return GONE;
  const { uid, documentId, locale } = version;
  const changes = (await readNewestChanges(sql, MAX_CHANGES_AT_ONCE)).filter((change) => change.uid === uid);
  const rowIds = [...current, ...changes].map(({ rowId }) => rowId);
  const shown = await whereIdIn(sql.table('entries'), 'row_id', rowIds)
    .where({ uid, document_id: documentId, locale })
    .whereNotNull('position')
    .first('id');
  return shown ? GONE : UNKNOWN;
}
