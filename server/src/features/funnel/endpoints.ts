import type { FunnelApi } from './contract';
import { READ_ACTION } from '../../platform/admin/ability';
import { mayOnType } from '../../platform/admin/endpoints';
import type { Endpoints } from '../../platform/admin/endpoints';
import type { PluginCore } from '../../sitemap/core';
import { isListed } from '../../sitemap/entries/entry';
import { resultsOfEntry } from '../../sitemap/entries/results';
import { withoutMuted } from '../../sitemap/findings/muted';
import { entryRequest, readableEntries } from '../../sitemap/findings/readable-entries';
import { completeChecks } from '../live-checks';
import { isSample, mayReadFigures, pageReports, readPropertyState } from '../search-console';
import type { ReadCounts } from './counts';
import { funnelSteps, videoSteps } from './steps';
import type { Trend } from './trend';
import { withoutClicks } from './trend-days';

interface Collaborators {
  readCounts: ReadCounts;
  trend: Trend;
}

export function funnelEndpoints(
  core: PluginCore,
  { readCounts, trend }: Collaborators,
): Endpoints<keyof FunnelApi> {
  const { pool } = core.database;
  return {
    'GET /funnel': {
      permission: 'readStatus',
      async handle(_, { ability }) {
        const settings = await core.setupReader.settings();
        const { searchConsole, liveChecks } = settings;
        const counts = await readCounts(settings);
        const hasFigures =
          searchConsole !== null &&
          (await readPropertyState(pool, searchConsole.property)).state.figuresAt !== null;
        return {
          steps: funnelSteps(counts, hasFigures && mayReadFigures(ability)),
          hasLiveChecks: liveChecks,
          google: counts.google && {
            inspected: counts.google.reduce((sum, { inspected }) => sum + inspected, 0),
            hasFigures,
            isSample: isSample(core),
          },
        };
      },
    },
    'GET /trend': {
      permission: 'readStatus',
      async handle(_, { ability }) {
        const days = await trend.read();
        return { days: mayReadFigures(ability) ? days : withoutClicks(days), isSample: isSample(core) };
      },
    },
    'GET /entries/:uid/steps': {
      permission: mayOnType(READ_ACTION),
      input: entryRequest,
      async handle(request, { ability, params }) {
        const found = await readableEntries(core, ability, String(params.uid), request);
        if (!found) return { videos: [], isSample: false };
        const { setup, access, entries } = found;
        const property = setup.settings.searchConsole?.property;
        const pages = entries.filter(isListed).map(({ page }) => page);
        const reports = property ? await pageReports(pool, property, pages, mayReadFigures(ability)) : null;
        const checked: number[] = await pool
          .table('entries')
          .whereIn(
            'id',
            entries.map(({ id }) => id),
          )
          .whereExists(resultsOfEntry(pool, completeChecks(pool, setup.settings)))
          .pluck('id');
        const videos = entries.map((entry) => {
          const isChecked = isListed(entry) && checked.includes(entry.id);
          const report = (isListed(entry) && reports?.get(entry.page)) || null;
          const google = report && {
            ...report,
            findings: withoutMuted(report.findings, setup.settings.mutedFindings).map((finding) =>
              access.conceal(finding, entry.locale),
            ),
          };
          return { steps: videoSteps(entry, { isChecked, google }, setup.settings), google };
        });
        return { videos, isSample: isSample(core) };
      },
    },
  };
}
