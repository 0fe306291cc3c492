import type { Knex } from 'knex';

import type { VideoSortKey, VideosQuery } from '../../contracts/all-videos';
import { SEVERITY_OF } from '../../contracts/findings';
import type { Counter } from '../../sitemap/entries/counters';
import type { Scope, Value } from './scope';

/** An entry that a query has found. */
export interface Match {
  id: number;
  row_id: number;
  sort_key?: string | number | null;
  group_key?: number;
  group_size?: number;
}

export interface Order {
  /** Also selects the `sort_key`. */
  apply(query: Knex.QueryBuilder): Knex.QueryBuilder;
  /** The same order, for matches of different queries. */
  compare(a: Match, b: Match): number;
  isNewestFirst: boolean;
}

/** In the order in which they need an editor. */
function urgencyOf({ isListed, codes }: Counter): number {
  if (isListed) return codes.length > 0 ? 2 : 3;
  return codes.some((code) => SEVERITY_OF[code] === 'error') ? 0 : 1;
}

/** Each sort's SQL, and the value that a user must be allowed to read for it. */
const SORTS: Record<VideoSortKey, { sql(counters: Counter[]): string; value: Value }> = {
  title: { sql: () => 'title_key', value: 'title' },
  page: { sql: () => 'page', value: 'page' },
  locale: { sql: () => 'locale', value: 'title' },
  provider: { sql: () => 'provider', value: 'video' },
  state: {
    sql: (counters) =>
      `case counter_id when 0 then 0 ${counters.map((one) => `when ${one.id} then ${urgencyOf(one)}`).join(' ')} end`,
    value: 'title',
  },
  publicationDate: { sql: () => 'publication_date', value: 'publicationDate' },
  expirationDate: { sql: () => 'expiration_date', value: 'expirationDate' },
};

const NEWEST_FIRST: Order = {
  apply: (query) => query.orderBy('id', 'desc'),
  compare: (a, b) => b.id - a.id,
  isNewestFirst: true,
};

/** As in the Content Manager, a sort by what the user may not read is left out. Empty values come last. */
export function orderOf({ sort: given }: VideosQuery, scope: Scope): Order {
  const [key, direction = 'asc'] = (given?.split(':') ?? []) as [VideoSortKey?, string?];
  const sort = key && SORTS[key];
  if (!sort || !scope.counts.every((segment) => scope.mayRead(segment, sort.value))) return NEWEST_FIRST;
  const [sql, sign] = [sort.sql(scope.counters), direction.toLowerCase() === 'asc' ? 1 : -1];
  return {
    // Ties keep the order of the table, in which a database can drop each later one at once.
    apply: (query) =>
      query
        .select(scope.sql.knex.raw(`${sql} as sort_key`))
        .orderByRaw(`${sql} is null, ${sql} ${sign > 0 ? 'asc' : 'desc'}, id`),
    compare({ sort_key: a = null, id }, { sort_key: b = null, id: otherId }) {
      if (a === null || b === null) return Number(a === null) - Number(b === null) || id - otherId;
      return sign * (Number(a > b) - Number(a < b)) || id - otherId;
    },
    isNewestFirst: false,
  };
}
