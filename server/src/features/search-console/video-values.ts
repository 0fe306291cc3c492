import type { VideoResult } from '../../contracts/all-videos';
import { actionOf } from '../../contracts/permissions';
import type { Ability } from '../../platform/admin/ability';
import { isListed } from '../../sitemap/entries/entry';
import type { Entry } from '../../sitemap/entries/entry';
import type { VideoContext } from '../../sitemap/hooks';
import { pageReports } from './results';

/** A caller of a service has no ability, and may. */
export const mayReadFigures = (ability: Ability | undefined): boolean =>
  ability?.can(actionOf('readFigures')) ?? true;

/** `google`, for each listed video of whose page Google has said anything. */
export async function googleValues(
  entries: Entry[],
  { sql, settings, ability }: VideoContext,
): Promise<Partial<VideoResult>[]> {
  if (!settings.searchConsole) return [];
  const pages = entries.filter(isListed).map(({ page }) => page);
  const reports = await pageReports(sql, settings.searchConsole.property, pages, mayReadFigures(ability));
  return entries.map((entry) => {
    const report = isListed(entry) && reports.get(entry.page);
    if (!report || report.isIndexed === null) return {};
    const { verdict, coverage, crawledAt, impressions, clicks } = report;
    return { google: { verdict, coverage, crawledAt, impressions, clicks } };
  });
}
