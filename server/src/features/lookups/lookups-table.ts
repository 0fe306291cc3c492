import { hash } from 'node:crypto';
import { chunk } from 'es-toolkit';
import type { Knex } from 'knex';

import type { ProviderDetails } from './contract';
import type { Sql } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { dueFirst } from '../../sitemap/queues/queue-job';
import { BATCH } from '../../sitemap/read/scan';
import type { Question } from './oembed';

export const LOOKUP_TABLES = {
  /** A row for each question that a provider has been asked. */
  lookups: {
    columns: {
      name: 'key',
      uid: 'string',
      document_id: 'string',
      asked_at: 'double',
      due_at: 'double',
      failures: 'integer',
      details: 'text',
    },
    indexes: { due: ['due_at'] },
  },
} as const satisfies Tables;

/** A provider's last answer about a video. Times are in milliseconds. */
export interface Lookup {
  name: string;
  /** The document that raised the question. Others may share the answer. */
  uid: string;
  documentId: string;
  /** `null` while the provider says that it has no such video. */
  details: ProviderDetails | null;
  /** When the provider is asked again. `null` once that document no longer needs the answer. */
  dueAt: number | null;
  failures: number;
}

export const nameOf = (question: Question): string => hash('sha1', JSON.stringify(question));

async function select(query: Knex.QueryBuilder): Promise<Lookup[]> {
  const columns = ['name', 'uid', 'details', 'failures', { documentId: 'document_id', dueAt: 'due_at' }];
  const rows: (Omit<Lookup, 'details'> & { details: string })[] = await query.select(columns);
  return rows.map((row) => ({ ...row, details: JSON.parse(row.details) }));
}

export async function lookupsNamed(sql: Sql, names: string[]): Promise<Map<string, Lookup>> {
  const lookups = new Map<string, Lookup>();
  for (const batch of chunk(names, BATCH))
    for (const lookup of await select(sql.table('lookups').whereIn('name', batch)))
      lookups.set(lookup.name, lookup);
  return lookups;
}

export const dueLookups = (sql: Sql, limit: number): Promise<Lookup[]> =>
  select(dueFirst(sql.table('lookups'), limit));

export function saveLookup(
  sql: Sql,
  { name, uid, documentId, details, dueAt, failures }: Lookup,
): Promise<void> {
  const cells = {
    uid,
    failures,
    document_id: documentId,
    asked_at: Date.now(),
    due_at: dueAt,
    details: JSON.stringify(details),
  };
  return sql.upsert('lookups', [{ name, ...cells }], Object.keys(cells));
}

/** An answer that any video still needs has been renewed long before. */
export async function forgetLookups(sql: Sql, askedBefore: number): Promise<void> {
  await sql.table('lookups').whereNull('due_at').where('asked_at', '<', askedBefore).delete();
}
