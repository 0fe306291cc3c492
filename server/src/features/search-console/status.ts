import { isUnknownToGoogle } from './contract';
import type { SearchConsoleStatus } from './contract';
import type { SetupWarning } from '../../contracts/sitemap';
import type { Sql } from '../../platform/database/database';
import type { PluginCore } from '../../sitemap/core';
import { isSample } from './connection';
import type { Account } from './connection';
import { describeFailure } from './failure';
import { readPropertyState } from './properties-table';
import { coversSite } from './property';
import { readQuota } from './quotas-table';
import { countInspectedVideos } from './results';

const spell = (time: number | null): string | null => (time === null ? null : new Date(time).toISOString());

export async function readStatus(core: PluginCore, account: Account): Promise<SearchConsoleStatus> {
  const { setupReader, database } = core;
  const setup = await setupReader.read();
  const property = (await setupReader.settings()).searchConsole?.property ?? null;
  const { state, requestedAt } = await readPropertyState(database.pool, property ?? '');
  const quota = await readQuota(database.pool, property ?? '', Date.now());
  const isPaused = await setupReader.isPaused('searchConsole');
  return {
    key: await account.describe(),
    property,
    isPropertyInConfig: setupReader.locked.includes('searchConsole'),
    isPaused,
    isRefreshing: requestedAt !== null && !isPaused,
    isSample: isSample(core),
    failure: state.failure,
    indexes: state.indexes,
    uncoveredSites: (setup?.sites.origins ?? []).filter(
      (origin) => property && !coversSite(property, origin),
    ),
    inspections: {
      videos: property ? await countInspectedVideos(database.pool, property) : 0,
      usedToday: quota.used,
      resumeAt: spell(quota.resumeAt),
    },
    figuresAt: spell(state.figuresAt),
  };
}

export async function searchConsoleWarnings(sql: Sql, property: string): Promise<SetupWarning[]> {
  const { failure, indexes } = (await readPropertyState(sql, property)).state;
  if (failure) {
    const message = `Search Console cannot be read. ${describeFailure(failure)}`;
    return [
      { code: 'search-console-failed', message, values: { reason: failure.reason, since: failure.since } },
    ];
  }
  return indexes.flatMap((index): SetupWarning[] => {
    const { url, refusal, errors } = index;
    if (refusal && isUnknownToGoogle(index)) {
      const cause =
        refusal === 'outside'
          ? `it is not in the property ${property}, and the site's robots.txt does not name it`
          : 'the service account needs full permission';
      const message = `${url} could not be submitted to Search Console: ${cause}.`;
      return [{ code: 'search-console-unsubmitted', message, values: { url, refusal } }];
    }
    const message = `Google reports errors in ${url}. Search Console’s Sitemaps report names them.`;
    return errors > 0 ? [{ code: 'search-console-errors', message, values: { url } }] : [];
  });
}
