import type { Knex } from 'knex';

import { causeOf } from '../../platform/database/database';
import type { Database, Sql } from '../../platform/database/database';
import { BUILD_LEASE, liveLease } from '../../platform/database/leases';
import type { Setup } from '../setup';
import { newestServerConfig } from './servers';

/** The one row that all instances share. Times are in milliseconds. */
export interface State {
  /** The fingerprint of the set-up that the entries follow, or are being brought to. */
  target: string | null;
  /** The same for the settings that decide which of the features' stored findings count. */
  findingsTarget: string | null;
  /** Changes whenever the served files do. Random, so that a restored backup cannot repeat one. */
  generation: string | null;
  /** Ids only count up, also where the newest entry has been deleted. */
  lastEntryId: number | null;
  /** When a process last asked the jobs of all instances to look for work. */
  wokenAt: number | null;
  builtAt: number | null;
  /** The next date that lists or withdraws a video, or brings view counts to a file. */
  dueAt: number | null;
  compareAt: number | null;
  progress: number | null;
  failure: string | null;
}

/** The state, and the work that waits. */
export interface BuildState extends State {
  firstChange: number | null;
  lastChange: number | null;
  /** A change of an editor's, if one waits. */
  edit: number | null;
  firstRequest: number | null;
  lastRequest: number | null;
  dirtyFile: number | null;
  lease: number | null;
  /** The config of the running server that started last, among those that may build. */
  serverConfig: string | null;
}

const ID = 1;

/** The drivers give these as text. */
const WIDE_IDS = ['firstChange', 'lastChange', 'edit', 'firstRequest', 'lastRequest', 'lease'] as const;

const COLUMNS: Record<keyof State, string> = {
  target: 'target',
  findingsTarget: 'findings_target',
  generation: 'generation',
  lastEntryId: 'last_entry_id',
  wokenAt: 'woken_at',
  builtAt: 'built_at',
  dueAt: 'due_at',
  compareAt: 'compare_at',
  progress: 'progress',
  failure: 'failure',
};

function toRow(values: Partial<State>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => [COLUMNS[key as keyof State], value]),
  );
}

async function readRow<Row>(sql: Sql, columns: Record<string, string | Knex.QueryBuilder>): Promise<Row> {
  const row: unknown = await sql.table('state').where({ id: ID }).first(columns);
  if (row) return row as Row;
  await sql.table('state').insert({ id: ID }).onConflict('id').ignore();
  return readRow(sql, columns);
}

export function readState(sql: Sql): Promise<State> {
  return readRow(sql, COLUMNS);
}

/** One short statement, whatever the number of videos: every instance asks once a second. */
export async function readBuildState(database: Database, sql: Sql): Promise<BuildState> {
  const buildState = await readRow<BuildState>(sql, {
    ...COLUMNS,
    firstChange: sql.table('changes').min('id'),
    lastChange: sql.table('changes').max('id'),
    edit: sql.table('changes').select('id').whereNull('kind').limit(1),
    firstRequest: sql.table('requests').min('id'),
    lastRequest: sql.table('requests').max('id'),
    dirtyFile: sql.table('file_usages').select('id').where('priority', '>', 0).limit(1),
    lease: liveLease(database, sql, BUILD_LEASE),
    serverConfig: newestServerConfig(database, sql),
  });
  for (const key of WIDE_IDS) if (buildState[key] !== null) buildState[key] = Number(buildState[key]);
  return buildState;
}

/** The database's reason for refusing writes, if it does. It changes no row, and so waits for no row's lock. */
export async function whyUnwritable({ pool, inTransaction }: Database): Promise<string | null> {
  // On SQLite's one connection, the statement would wait for the caller for ever.
  if (inTransaction()) return null;
  return pool
    .table('state')
    .where('id', '<', ID)
    .update({ progress: null })
    .then(() => null, causeOf);
}

/** With `expected`, only if the row still holds those values. Tells whether it did. */
export async function updateState(
  sql: Sql,
  values: Partial<State>,
  expected: Partial<State> = {},
): Promise<boolean> {
  const count: number = await sql
    .table('state')
    .where({ id: ID, ...toRow(expected) })
    .update(toRow(values));
  return count > 0;
}

export function hasWork(buildState: BuildState, now: number): boolean {
  const { firstChange, firstRequest, dirtyFile, dueAt, failure } = buildState;
  return (firstChange ?? firstRequest ?? dirtyFile ?? failure) !== null || (dueAt !== null && dueAt <= now);
}

/** Whether the entries follow this setup, or are being brought to it. */
export const follows = ({ target, findingsTarget }: State, setup: Setup | null): boolean =>
  setup ? target === setup.fingerprint && findingsTarget === setup.findingsFingerprint : target === null;
