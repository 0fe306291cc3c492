import type { Database, Sql } from '../../platform/database/database';
import { MAX_CHANGES_AT_ONCE, readNewestChanges } from '../../sitemap/changes/queue';
import { entriesOnPages } from '../../sitemap/entries/entries-table';
import type { Entry } from '../../sitemap/entries/entry';
import type { WholeEntry } from '../../sitemap/read/make-entries';
import type { Setup } from '../../sitemap/setup';
import { rowKeyOf } from '../../video/source-video';
import { currentRowsOf, findChangedPages, judgeRows, keyOfChange } from './waiting-rows';
import type { ChangedPages } from './waiting-rows';

/**
 * The videos of the rows that are on these pages, or were at the last build, as their sources have them now.
 * Changes that wait for a build are among them, so it waits for no builder. Without `withHidden`, the videos that
 * a page does not show may be missing.
 */
export type ReadCurrent = (pages: Set<string>, setup: Setup, withHidden?: boolean) => Promise<WholeEntry[]>;

/** Every request asks this, so it reads far less than the builder's own look at its state. */
export async function hasWaitingWork(database: Database): Promise<boolean> {
  const sql = await database.current();
  const [{ change, request, dueAt }] = await sql.knex.select({
    change: sql.table('changes').max('id'),
    request: sql.table('requests').max('id'),
    dueAt: sql.table('state').min('due_at'),
  });
  return (change ?? request) !== null || (dueAt ?? Infinity) <= Date.now();
}

function areAsStored(stored: Entry[], current: Entry[]): boolean {
  const byKey = new Map(current.map((entry) => [rowKeyOf(entry), entry]));
  return stored.every((entry) => {
    const now = byKey.get(rowKeyOf(entry));
    return now?.checksum === entry.checksum && now.dueAt === entry.dueAt && now.page === entry.page;
  });
}

export function createCurrentPages(database: Database): ReadCurrent {
  let lastChangedPages: ChangedPages | null = null;

  async function readWithChanges(
    sql: Sql,
    pages: Set<string>,
    setup: Setup,
    { isCommitted, withHidden }: Record<'isCommitted' | 'withHidden', boolean>,
  ): Promise<WholeEntry[]> {
    // Before the first statement: what a later snapshot has found must not reach this one.
    const known = lastChangedPages;
    const changes = await readNewestChanges(sql, MAX_CHANGES_AT_ONCE);
    const changedPages = await findChangedPages(changes, setup, known);
    if (isCommitted) lastChangedPages = changedPages;

    const arriving = changes.filter((change) =>
      changedPages.byChange.get(keyOfChange(change))?.some((page) => pages.has(page)),
    );
    const shown = await entriesOnPages(sql, pages, 'shown');
    const current = await judgeRows([...shown, ...arriving], setup);
    if (!withHidden && shown.length > 0 && areAsStored(shown, current)) return current;
    const stored = [...shown, ...(await entriesOnPages(sql, pages, 'hidden'))];
    if (stored.length === 0) return current;
    return judgeRows([...(await currentRowsOf(stored, setup)), ...arriving], setup);
  }

  return async (pages, setup, withHidden = false) => {
    if (!(await hasWaitingWork(database))) {
      const sql = await database.current();
      const stored = await entriesOnPages(sql, pages, 'shown');
      if (withHidden) stored.push(...(await entriesOnPages(sql, pages, 'hidden')));
      const current = await judgeRows(stored, setup);
      if (areAsStored(stored, current)) return current;
    }
    const isCommitted = !database.inTransaction();
    // A publish replaces a row. Between two statements, it would leave the page with neither the old nor the new one.
    return database.snapshot((snapshot) =>
      readWithChanges(snapshot, pages, setup, { isCommitted, withHidden }),
    );
  };
}
