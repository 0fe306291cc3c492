import type { Knex } from 'knex';

import type { VideoField } from '../../contracts/video';
import type { Ability } from '../../platform/admin/ability';
import { IDS_PER_SLICE } from '../../platform/database/slices';
import type { PluginCore } from '../../sitemap/core';
import { readCounters, totalOf } from '../../sitemap/entries/counters';
import type { Counter } from '../../sitemap/entries/counters';
import type { Entry } from '../../sitemap/entries/entry';
import { resultsOfEntry } from '../../sitemap/entries/results';
import type { ReadAccess } from '../../sitemap/findings/read-access';
import type { VideoContext } from '../../sitemap/hooks';

/** The fields that each value is made from. Who may not read them all can neither see it nor filter or sort by it. */
export const FIELDS_OF = {
  title: ['title'],
  description: ['description'],
  page: ['slug', 'pageUrl'],
  thumbnail: ['thumbnail', 'thumbnailUrl', 'playerUrl', 'contentUrl'],
  video: ['file', 'playerUrl', 'contentUrl'],
  publicationDate: ['publicationDate'],
  expirationDate: ['expirationDate'],
} as const satisfies Record<string, VideoField[]>;

export type Value = keyof typeof FIELDS_OF;

/** The videos of one content type in one locale. */
export type Segment = Pick<Entry, 'uid' | 'locale'>;

/** The videos whose titles a user may read in the Content Manager, or without a user, all of them. */
export interface Scope extends VideoContext {
  /** Whether a query of all entries would hold up Strapi's requests. */
  needsSlices: boolean;
  /** Those of `counters` in which something may be read. */
  counts: Counter[];
  /** Whether `counts` is too high, since the user may read only some entries of a segment. */
  hasOwnership: boolean;
  mayRead(segment: Segment, value: Value): boolean;
  accessOf(uid: string): ReadAccess | undefined;
  /** Holds for the videos in which these values may be read. */
  readable(...values: Value[]): Knex.QueryCallback;
}

export async function readScope(
  { database, setupReader, accessTo }: PluginCore,
  ability?: Ability,
): Promise<Scope> {
  const sql = await database.current();
  const setup = await setupReader.read();
  const counters = await readCounters(sql);
  const accesses = new Map(
    ability && setup?.sources.map((source) => [source.uid, accessTo(ability, source, 'title')]),
  );
  const segments = new Map(counters.map(({ uid, locale }) => [`${uid} ${locale}`, { uid, locale }]));
  const ownershipOf = (uid: string): ReadAccess['ownership'] => accesses.get(uid)?.ownership ?? null;
  const hasOwnership = counters.some(({ uid }) => ownershipOf(uid));

  function mayRead({ uid, locale }: Segment, value: Value): boolean {
    if (!ability) return true;
    const access = accesses.get(uid);
    if (!access?.coversLocale(locale)) return false;
    return value === 'title' || FIELDS_OF[value].every((field) => access.coversField(field, locale));
  }

  return {
    sql,
    ability,
    settings: setup?.settings ?? (await setupReader.settings()),
    needsSlices: database.isInProcess && totalOf(counters) > IDS_PER_SLICE,
    counters,
    counts: counters.filter((count) => mayRead(count, 'title')),
    hasOwnership,
    mayRead,
    accessOf: (uid) => accesses.get(uid),
    readable:
      (...values) =>
      (query) => {
        const open = [...segments.values()].filter((one) =>
          ['title' as const, ...values].every((value) => mayRead(one, value)),
        );
        if (open.length === segments.size && open.length > 0 && !hasOwnership) return;
        query.whereIn('id', []);
        for (const segment of open) {
          const rows = ownershipOf(segment.uid)?.();
          // Not `row_id in (…)`, for which SQLite would read all of a user's rows again in each slice.
          const owned = rows && resultsOfEntry(sql, { rows, match: 'owned_id = row_id' });
          query.orWhere((one) => void (owned ? one.where(segment).whereExists(owned) : one.where(segment)));
        }
      },
  };
}
