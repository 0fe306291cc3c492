import type { Knex } from 'knex';

import { FINDING_CODES } from '../../contracts/findings';
import type { FindingCode } from '../../contracts/findings';
import { LIVE_FINDINGS } from '../../contracts/findings/live-checks';
import type { Settings } from '../../contracts/settings';
import type { Sql } from '../../platform/database/database';

/** The findings of live checks that count as a fault of the page. */
export function pageFaults({ mutedFindings }: Settings): FindingCode[] {
  return FINDING_CODES.filter((code) => code in LIVE_FINDINGS && !mutedFindings.includes(code));
}

export function faultyEntryIds(sql: Sql, settings: Settings): Knex.QueryBuilder {
  return sql.table('findings').select('entry_id').whereIn('code', pageFaults(settings));
}

/** For `exists`, since PostgreSQL runs a large `not in` once for each row. `ids` selects only an `entry_id`. */
export function among({ knex }: Sql, ids: Knex.QueryBuilder): Knex.QueryBuilder {
  return knex.select('entry_id').from(ids.as('ids')).whereRaw('entry_id = id');
}
