import { isDeepStrictEqual } from 'node:util';
import type { Knex } from 'knex';

import type { Settings } from '../../contracts/settings';
import type { Database } from '../../platform/database/database';
import { slicesOf } from '../../platform/database/slices';
import { countedBy, readCounters, totalOf } from '../../sitemap/entries/counters';
import type { Counter } from '../../sitemap/entries/counters';
import { listedWith } from '../../sitemap/entries/results';
import { completeChecks } from '../live-checks';
import { knownPages, outsideProperty } from '../search-console';
import type { PageProgress } from '../search-console';
import { listedByFault } from './page-faults';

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

/** Several groups may have the same `progress`. */
async function countGoogleGroups(
  { pool, isInProcess }: Database,
  property: string,
  faulty: Counter[],
): Promise<GoogleGroup[]> {
  const groups: GoogleGroup[] = [];
  for await (const slice of slicesOf(pool, 'google_pages', isInProcess)) {
    const known = knownPages(pool, property);
    known.rows.where(slice);
    const rows = listedWith(pool, known).select('progress', 'counter_id').groupBy('progress', 'counter_id');
    for (const row of await rows.count({ videos: '*', inspected: 'is_indexed' })) {
      const [videos, isFaulty] = [Number(row.videos), faulty.some(({ id }) => id === row.counter_id)];
      groups.push({
        progress: row.progress,
        videos,
        inspected: Number(row.inspected),
        faulty: isFaulty ? videos : 0,
      });
    }
  }
  return groups;
}

/** Reads only the videos that were checked, that Google has reported on, or that are outside the property. */
async function countVideos(database: Database, settings: Settings): Promise<Counts> {
  const { pool, isInProcess } = database;
  const property = settings.searchConsole?.property;
  const counters = await readCounters(pool);
  const { faulty, faultless } = listedByFault(counters, settings);
  const outside = outsideProperty(settings, faultless);
  async function count(
    table: string,
    entriesOf: (slice: Knex.QueryCallback) => Knex.QueryBuilder,
  ): Promise<number> {
    let total = 0;
    for await (const slice of slicesOf(pool, table, isInProcess))
      total += Number((await entriesOf(slice).countDistinct({ total: 'id' }))[0].total);
    return total;
  }

  const listed = totalOf([...faulty, ...faultless]);
  return {
    listed,
    leftOut: totalOf(counters) - listed,
    faulty: totalOf(faulty),
    checked: await count('checks', (slice) => {
      const checks = completeChecks(pool, settings);
      checks.rows.where(slice);
      return listedWith(pool, checks).where(countedBy(faultless));
    }),
    outside: outside
      ? await count('entries', (slice) => pool.table('entries').where(slice).where(outside))
      : 0,
    google: property ? await countGoogleGroups(database, property, faulty) : null,
  };
}

export type ReadCounts = (settings: Settings) => Promise<Counts>;

const LARGE_SITE = 10_000;
const KEPT_TIMES_COST = 100;

/** Keeps a large site's counts for a while, so that open overviews take a hundredth of the database's time at most. */
export function createCountReader(database: Database): ReadCounts {
  let kept: { settings: Settings; counts: Counts; until: number } | undefined;
  return async (settings) => {
    const start = performance.now();
    if (kept && start < kept.until && isDeepStrictEqual(kept.settings, settings)) return kept.counts;
    const counts = await countVideos(database, settings);
    const until = start + (performance.now() - start) * KEPT_TIMES_COST;
    kept = counts.listed > LARGE_SITE ? { settings, counts, until } : undefined;
    return counts;
  };
}
