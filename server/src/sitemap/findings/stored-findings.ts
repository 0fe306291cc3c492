import type { Sql } from '../../platform/database/database';
import { MAX_CHANGES_AT_ONCE, addChanges } from '../changes/queue';
import { countedBy, readCounters } from '../entries/counters';
import type { Entry } from '../entries/entry';
import type { Setup } from '../setup';

export async function addStoredFindings(entries: Entry[], setup: Setup): Promise<void> {
  for (const { storedFindings } of setup.hooks) await storedFindings?.addTo(entries, setup);
}

/** Has the entries read again that have a feature's finding, or may get one. No other entry depends on its setting. */
export async function markStoredFindings(sql: Sql, { hooks }: Setup): Promise<void> {
  const counters = await readCounters(sql);
  for (const { codes, pageKeys } of hooks.flatMap(({ storedFindings }) => storedFindings ?? [])) {
    const having = counters.filter((one) => one.codes.some((code) => codes.includes(code)));
    const rows = () =>
      sql
        .table('entries')
        .select('uid', { rowId: 'row_id' })
        .limit(MAX_CHANGES_AT_ONCE + 1);
    await addChanges(sql, await rows().where(countedBy(having)));
    await addChanges(sql, await rows().whereIn('page_key', pageKeys(sql)));
  }
}
