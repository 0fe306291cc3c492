import type { Library, LibraryRemark, SyncSummary } from './contract';
import type { Sql } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import type { PluginCore } from '../../sitemap/core';
import { readTasks } from '../tasks';
import type { Task } from '../tasks/contract';
import type { Memory } from './adapters/adapter';
import { digestOf } from './digests';

export const LIBRARY_TABLES: Tables = {
  library_runs: {
    columns: {
      name: 'key',
      due_at: 'double',
      requested_at: 'double',
      allowed: 'integer',
      last: 'text',
    },
  },
};

/** Times are in milliseconds. */
export interface LastRun {
  endedAt: number;
  failure: LibraryRemark | null;
  /** How many runs in a row have failed. */
  failures: number;
  /** The provider has said not to ask before this. */
  retryAt: number | null;
  /** Both are of the last run that came to its end. */
  succeededAt: number | null;
  summary: SyncSummary | null;
  memory?: Memory;
}

/** When a library runs, and how it last did. Without it, the library simply runs again. */
export interface RunState {
  dueAt: number;
  /** When someone asked for a run, and how many withdrawals they agreed to. */
  requestedAt: number | null;
  allowed: number | null;
  last: LastRun | null;
}

const COLUMNS = {
  dueAt: 'due_at',
  requestedAt: 'requested_at',
  allowed: 'allowed',
  last: 'last',
};

/** A library that is pointed elsewhere starts afresh. */
export const runKeyOf = ({ name, provider, address }: Library): string =>
  Buffer.from(digestOf([name, provider, address]), 'base64url').toString('hex');

export const latestTaskOf = async ({ database }: PluginCore, library: Library): Promise<Task | undefined> =>
  (await readTasks(database, { kind: 'library', subject: runKeyOf(library) }))[0];

export async function readRunState(sql: Sql, library: Library): Promise<RunState | null> {
  const row = await sql
    .table('library_runs')
    .where({ name: runKeyOf(library) })
    .first(COLUMNS);
  return row ? { ...row, last: JSON.parse(row.last) } : null;
}

export async function saveRunState(sql: Sql, library: Library, state: Partial<RunState>): Promise<void> {
  const cells = Object.entries(state).map(([name, value]) => [
    COLUMNS[name as keyof RunState],
    value && typeof value === 'object' ? JSON.stringify(value) : value,
  ]);
  const changes = Object.fromEntries(cells);
  await sql.upsert(
    'library_runs',
    [{ name: runKeyOf(library), due_at: 0, ...changes }],
    Object.keys(changes),
  );
}

export async function deleteRunState(sql: Sql, library: Library): Promise<void> {
  await sql
    .table('library_runs')
    .where({ name: runKeyOf(library) })
    .delete();
}
