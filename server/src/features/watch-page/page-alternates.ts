import type { Database } from '../../platform/database/database';
import { entriesOnPages, pagesWithTranslationKeys } from '../../sitemap/entries/entries-table';
import type { Entry } from '../../sitemap/entries/entry';
import { alternatesOf, translationKeyOf } from '../../sitemap/place/alternates';
import type { Alternate } from '../../sitemap/place/alternates';
import { judgePages } from '../../sitemap/place/judge-pages';
import type { Setup } from '../../sitemap/setup';
import { hasWaitingWork } from './current-pages';
import type { ReadCurrent } from './current-pages';
import { currentRowsOf, judgeRows } from './waiting-rows';

/** The language links that the sitemap has for a page, or will have once the waiting changes are built. */
export type ReadAlternates = (page: string, listed: Entry[], setup: Setup) => Promise<Alternate[]>;

export function createPageAlternates(database: Database, readCurrent: ReadCurrent): ReadAlternates {
  return async (page, listed, setup) => {
    const translationKey = setup.settings.hreflang ? translationKeyOf(listed) : null;
    if (translationKey === null) return [];
    // Asked first: a build that ends between the two has by then stored its pages.
    const isWaiting = await hasWaitingWork(database);
    const sql = await database.current();
    const pages = new Set([page, ...(await pagesWithTranslationKeys(sql, [translationKey]))]);
    if (isWaiting) {
      const own = listed.filter(({ documentId }) => documentId === translationKey);
      for (const entry of await judgeRows(await currentRowsOf(own, setup), setup))
        pages.add(entry.page ?? page);
    }
    const incoming = await (isWaiting ? readCurrent(pages, setup) : entriesOnPages(sql, pages, 'shown'));
    const judged = judgePages({ outgoing: [], incoming, neighbours: [] }, setup.defaultLocale);
    const linked = judged.filter((one) => pages.has(one.page));
    return alternatesOf(linked, setup.settings.hreflangDefault).get(page) ?? [];
  };
}
