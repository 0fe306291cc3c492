import { isDeepStrictEqual } from 'node:util';
import type { Knex } from 'knex';

import type { Settings } from '../../contracts/settings';
import type { Sql } from '../../platform/database/database';
import { readCounters } from '../../sitemap/findings/counters-table';
import { checkedEntryIds } from '../live-checks';
import { knownVideos, outsideVideos } from '../search-console';
import type { PageProgress } from '../search-console';
import { among, faultyEntryIds } from './page-faults';

/** The listed videos of whose pages Google has said the same. */
export interface GoogleGroup {
  progress: PageProgress;
  videos: number;
  /** Those of `videos` whose page has been inspected. */
  inspected: number;
  /** Those of `videos` whose page has a fault. */
  faulty: number;
}

export interface Counts {
  listed: number;
  leftOut: number;
  /** Among the listed. */
  faulty: number;
  /** The listed videos without a fault that a live check has reached. */
  checked: number;
  /** The listed videos without a fault whose page is not in the Search Console property. */
  outside: number;
  /** `null` without Search Console. */
  google: GoogleGroup[] | null;
}

async function countGoogleGroups(sql: Sql, settings: Settings, property: string): Promise<GoogleGroup[]> {
  const grouped = () =>
    knownVideos(sql, property).select('progress').count({ videos: '*' }).groupBy('progress');
  const all: GoogleGroup[] = await grouped().count({ inspected: 'is_indexed' });
  const faulty: GoogleGroup[] = await grouped().whereIn('id', faultyEntryIds(sql, settings));
  return all.map(({ progress, videos, inspected }) => ({
    progress,
    videos: Number(videos),
    inspected: Number(inspected),
    faulty: Number(faulty.find((group) => group.progress === progress)?.videos ?? 0),
  }));
}

const countOf = async (rows: Knex.QueryBuilder): Promise<number> =>
  Number((await rows.count({ total: '*' }))[0].total);

/** Reads only the videos that were checked, that Google has reported on, or that are outside the property. The counters give the rest. */
async function countVideos(sql: Sql, settings: Settings): Promise<Counts> {
  const property = settings.searchConsole?.property;
  const counters = await readCounters(sql);
  const total = (code: string): number =>
    counters.reduce((sum, counter) => sum + (counter.code === code ? counter.count : 0), 0);
  const faulty = faultyEntryIds(sql, settings);
  const countFaultless = (entries: Knex.QueryBuilder): Promise<number> =>
    countOf(entries.whereNotExists(among(sql, faulty)));
  return {
    listed: total('listed'),
    leftOut: total('left-out'),
    faulty: await countOf(sql.table('entries').whereNotNull('file').whereIn('id', faulty)),
    checked: await countFaultless(sql.table('entries').whereIn('id', checkedEntryIds(sql, settings))),
    outside: await countFaultless(outsideVideos(sql, settings)),
    google: property ? await countGoogleGroups(sql, settings, property) : null,
  };
}

export type ReadCounts = (settings: Settings) => Promise<Counts>;

const LARGE_SITE = 10_000;
const KEPT_TIMES_COST = 100;

/** Keeps a large site's counts for a while, so that open overviews take a hundredth of the database's time at most. */
export function createCountReader(sql: Sql): ReadCounts {
  let kept: { settings: Settings; counts: Counts; until: number } | undefined;
  return async (settings) => {
    const start = performance.now();
    if (kept && start < kept.until && isDeepStrictEqual(kept.settings, settings)) return kept.counts;
    const counts = await countVideos(sql, settings);
    const until = start + (performance.now() - start) * KEPT_TIMES_COST;
    kept = counts.listed > LARGE_SITE ? { settings, counts, until } : undefined;
    return counts;
  };
}
