import type { Knex } from 'knex';

import type { Sql } from '../../platform/database/database';

/** What a feature has stored of some entries, such as the results of its checks. */
export interface Results {
  /** No column may have the name of one of an entry's. */
  rows: Knex.QueryBuilder;
  /** The SQL that holds for a row and its entry. */
  match: string;
}

/** The listed entries that have a result, each with its row. It costs by the results, not by the size of the site. */
export function listedWith(sql: Sql, { rows, match }: Results): Knex.QueryBuilder {
  // SQLite keeps the order of a cross join.
  return sql.knex
    .from(rows.clone().as('results'))
    .crossJoin(sql.knex.raw('?', [sql.table('entries').as('entries')]))
    .whereRaw(match)
    .whereNotNull('file');
}

/** The results of one entry, for `whereExists` in a query of the entries. */
export function resultsOfEntry(sql: Sql, { rows, match }: Results): Knex.QueryBuilder {
  return sql.knex.from(rows.clone().as('results')).whereRaw(match);
}
