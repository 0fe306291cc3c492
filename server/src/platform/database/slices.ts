import { setImmediate } from 'node:timers/promises';
import type { Knex } from 'knex';

import type { Sql } from './database';

/** SQLite reads as many of our widest rows in a few hundredths of a second. */
export const IDS_PER_SLICE = 20_000;

/**
 * Conditions that together cover a table, the highest ids first. Requests are answered between two, which they are
 * not while SQLite runs a statement. Without `isSliced`, one condition covers all.
 */
export async function* slicesOf(
  sql: Sql,
  table: string,
  isSliced: boolean,
): AsyncGenerator<Knex.QueryCallback> {
  if (!isSliced) return yield () => undefined;
  for (let below = 2 ** 31 - 1; ;) {
    const [{ id: highest }] = await sql.table(table).where('id', '<', below).max({ id: 'id' });
    if (highest === null) return;
    const lowest = highest - IDS_PER_SLICE + 1;
    yield (query) => void query.whereBetween('id', [lowest, highest]);
    below = lowest;
    await setImmediate();
  }
}
