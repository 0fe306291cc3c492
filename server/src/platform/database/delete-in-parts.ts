import { setImmediate } from 'node:timers/promises';
import type { Knex } from 'knex';

/** One statement for very many rows would hold up Strapi's requests on SQLite. */
export async function deleteInParts(rows: () => Knex.QueryBuilder, rowsAtOnce = 1_000): Promise<void> {
  for (;;) {
    const ids = await rows().limit(rowsAtOnce).pluck('id');
    if (ids.length === 0) return;
    await rows().whereIn('id', ids).delete();
    await setImmediate();
  }
}
