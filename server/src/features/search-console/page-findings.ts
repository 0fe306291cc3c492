import { GOOGLE_FINDINGS } from './contract';
import type { Sql } from '../../platform/database/database';
import { isCandidate } from '../../sitemap/entries/entry';
import type { StoredFindings } from '../../sitemap/hooks';
import { findingsOfPage } from './inspection';
import { pagesOf, readPages } from './pages-table';
import { PRIORITY } from './schedule';

export function googleFindings(pool: Sql): StoredFindings {
  return {
    setting: 'searchConsole',
    codes: Object.keys(GOOGLE_FINDINGS),
    pageKeys: (sql) => sql.table('google_pages').where({ priority: PRIORITY.problem }).select('url_key'),
    async addTo(entries, { settings: { searchConsole } }) {
      if (!searchConsole || !(await pagesOf(pool, searchConsole.property).first('id'))) return;
      const urls = entries.flatMap(({ page }) => page ?? []);
      const stored = await readPages(pool, searchConsole.property, urls);
      for (const entry of entries.filter(isCandidate)) {
        const page = stored.get(String(entry.page));
        if (page) entry.findings.push(...findingsOfPage(page.inspection, page.publishedAt));
      }
    },
  };
}
