import { chunk } from 'es-toolkit';

import type { Sql } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';

export const KEY_TABLES = {
  import_keys: {
    columns: { hash: 'string', document_id: 'string', line: 'integer' },
    indexes: { hash: ['hash'] },
  },
} as const satisfies Tables;

/** A video that exists is named by its `documentId` and locale, and one that the file has shown by its `line`. */
export interface ImportKey {
  key: string;
  video: string | null;
  line: number | null;
}

const KEYS_PER_QUERY = 1_000;

/*
 * Scratch space of the one import that holds the lease. It is a table, and not a map,
 * so that memory grows with neither the file nor the site.
 */

export async function clearImportKeys(sql: Sql): Promise<void> {
  await sql.table('import_keys').delete();
}

export function addImportKeys(sql: Sql, keys: ImportKey[]): Promise<void> {
  const rows = keys.map(({ key, video, line }) => [key, video, line]);
  return sql.insertRows('import_keys', ['hash', 'document_id', 'line'], rows);
}

/** Those of one key come in the order in which they were added. */
export async function findImportKeys(sql: Sql, keys: string[]): Promise<ImportKey[]> {
  const distinct = [...new Set(keys)];
  const found: ImportKey[][] = [];
  for (const batch of chunk(distinct, KEYS_PER_QUERY)) {
    const query = sql.table('import_keys').select({ key: 'hash', video: 'document_id', line: 'line' });
    found.push(await query.whereIn('hash', batch).orderBy('id'));
  }
  return found.flat();
}
