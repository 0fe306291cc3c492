import type { Knex } from 'knex';

import type { Sql } from '../../platform/database/database';
import { updateState } from '../changes/state';

/** Whether a table was emptied behind our back. These tables change together, so one statement sees them agree. */
export async function isDamaged(sql: Sql): Promise<boolean> {
  const counters = (): Knex.QueryBuilder => sql.table('counters').where('count', '>', 0);
  const usages = (): Knex.QueryBuilder => sql.table('file_usages').where('videos', '>', 0);
  const probes = {
    entries: sql.table('entries').min('id'),
    counters: counters().min('id'),
    listedCounters: counters().where({ is_listed: 1 }).min('id'),
    usages: usages().min('id'),
    servedUsages: usages().where({ priority: 0 }).min('id'),
    files: sql.table('files').min('id'),
    chunks: sql.table('chunks').min('id'),
  };
  const [row]: Record<string, number | null>[] = await sql.knex.select(probes);
  const has = (probe: keyof typeof probes): boolean => row?.[probe] !== null;
  return (
    has('entries') !== has('counters') ||
    has('usages') !== has('listedCounters') ||
    (has('servedUsages') && !(has('files') && has('chunks')))
  );
}

/**
 * Each publish takes a new id for its entries, and the largest table is not worth rewriting for wider ones.
 * What is left above this is more than a round can use.
 */
const LAST_ENTRY_ID = 1_800_000_000;

export async function areEntryIdsUsedUp(sql: Sql): Promise<boolean> {
  const [{ id }] = await sql.table('entries').max({ id: 'id' });
  return id > LAST_ENTRY_ID;
}

/** Forgets every entry. The files stay, so crawlers keep them until the next swap. */
export async function clearListing(sql: Sql): Promise<void> {
  for (const name of ['entries', 'counters', 'file_usages', 'cursors']) await sql.table(name).delete();
  await updateState(sql, { lastEntryId: null });
}

/** The entries are not what the other tables say of them. */
export class Damaged extends Error {}
