import type { Knex } from 'knex';

import { NO_PROVIDER } from '../../contracts/all-videos';
import type { VideoWhere } from '../../contracts/all-videos';
import { SEVERITY_OF } from '../../contracts/findings';
import { cleanText } from '../../platform/text';
import { countedBy, totalOf } from '../../sitemap/entries/counters';
import type { Counter } from '../../sitemap/entries/counters';
import { searchKeyOf } from '../../sitemap/entries/search-keys';
import type { Hooks, VideoFilter } from '../../sitemap/hooks';
import type { Scope, Value } from './scope';

const DAY_MS = 86_400_000;

/** The counters answer these, at the same cost at any size. */
const COUNTED_FILTERS = [
  'uid',
  'locale',
  'state',
  'host',
  'provider',
  'code',
  'severity',
  'hasFindings',
  'hasFileNameTitle',
];

const VALUE_BEHIND: { [Key in keyof VideoWhere]: Value } = {
  host: 'page',
  provider: 'video',
  expiresBefore: 'expirationDate',
  expiresWithin: 'expirationDate',
};

const keysOf = (where: VideoWhere): (keyof VideoWhere)[] =>
  (Object.keys(where) as (keyof VideoWhere)[]).filter((key) => where[key] !== undefined);

function codesMatch(
  counter: Counter,
  { code, severity, hasFindings }: VideoWhere,
  { settings }: Scope,
): boolean {
  const codes = counter.codes.filter((one) => one === code || !settings.mutedFindings.includes(one));
  return (
    (!code || codes.includes(code)) &&
    (!severity || codes.some((one) => SEVERITY_OF[one] === severity)) &&
    (hasFindings ?? codes.length > 0) === codes.length > 0
  );
}

function countersMatching(scope: Scope, where: VideoWhere): Counter[] {
  const { uid, locale, state, host, provider, repeated, hasFileNameTitle } = where;
  const values = [
    ...keysOf(where).flatMap((key) => VALUE_BEHIND[key] ?? []),
    ...(repeated ? [repeated] : []),
  ];
  return scope.counts.filter(
    (one) =>
      values.every((value) => scope.mayRead(one, value)) &&
      (!uid || one.uid === uid) &&
      (!locale || one.locale === locale) &&
      (!state || one.isListed === (state === 'listed')) &&
      (!host || one.host === host) &&
      (!provider || (one.provider ?? NO_PROVIDER) === provider) &&
      (hasFileNameTitle ?? one.hasFileNameTitle) === one.hasFileNameTitle &&
      codesMatch(one, where, scope),
  );
}

/** `null` if the counters cannot tell. */
export function keptTotal(scope: Scope, where: VideoWhere): number | null {
  const total = totalOf(countersMatching(scope, where));
  const isExact = !scope.hasOwnership && keysOf(where).every((key) => COUNTED_FILTERS.includes(key));
  return isExact || total === 0 ? total : null;
}

const within = (text: string): string => `%${text.replace(/[!%_]/g, '!$&')}%`;
const LIKE = "like ? escape '!'";

function searchFor(text: string, scope: Scope): Knex.QueryCallback {
  const words = within(searchKeyOf(text));
  // The escapes of `É` and `é` differ, and paths are mostly in lower case.
  const encoded = cleanText(text)
    .toLowerCase()
    .replace(/[^!-~]+/g, encodeURI);
  const url = (URL.parse(text)?.href ?? encoded).replace(/^https?:\/\//i, '').toLowerCase();
  // Without a slash only the path is searched: the words of a host, such as "video", would find every page.
  const page = text.includes('/') ? 'page' : 'substr(page, path_start + 1)';
  return (any) => {
    any.whereRaw(`title_key ${LIKE}`, [words]).orWhere({ document_id: text });
    any.orWhere(
      (one) => void one.whereRaw(`description_key ${LIKE}`, [words]).where(scope.readable('description')),
    );
    any.orWhere((one) => {
      one.whereRaw(`lower(${page}) ${LIKE}`, [within(url)]).where(scope.readable('page'));
      // So would a folder such as "videos", so a plain word must be in the last part of the path.
      if (/^[a-z]+$/.test(url)) one.whereRaw(`lower(${page}) not ${LIKE}`, [`${within(url)}/_%`]);
    });
  };
}

function oneOf(videos: NonNullable<VideoWhere['videos']>): Knex.QueryCallback {
  return (query) => {
    // The list spares the database the comparisons below for nearly every row.
    query
      .whereIn(
        'document_id',
        videos.map(({ documentId }) => documentId),
      )
      .where((any) => {
        for (const { uid, documentId, locale, item } of videos)
          any.orWhere({ document_id: documentId, uid, locale, item });
      });
  };
}

/** Makes a new query of the entries that a `where` finds, at each call. It leaves `repeated` to its caller. */
export type Matching = () => Knex.QueryBuilder;

export async function matching(scope: Scope, where: VideoWhere, hooks: Hooks[]): Promise<Matching> {
  const { search, documentIds, expiresBefore, expiresWithin } = where;
  const conditions = [scope.readable()];
  for (const { videoFilters } of hooks) {
    for (const key of keysOf(where)) {
      const filter = videoFilters?.[key] as VideoFilter<unknown> | undefined;
      if (filter) conditions.push(await filter.condition(where[key], scope));
    }
  }
  if (search) conditions.push(searchFor(search, scope));
  if (where.videos) conditions.push(oneOf(where.videos));
  const counters = countersMatching(scope, where);
  if (counters.length < scope.counters.length || counters.length === 0) conditions.push(countedBy(counters));
  const now = Date.now();

  return () => {
    const query = scope.sql.table('entries');
    if (expiresBefore) query.where('expiration_date', '<', new Date(expiresBefore).getTime());
    if (expiresWithin) query.whereBetween('expiration_date', [now, now + expiresWithin * DAY_MS]);
    if (documentIds) query.whereIn('document_id', documentIds);
    for (const condition of conditions) query.where(condition);
    return query;
  };
}
