import { hash } from 'node:crypto';

import type { IndexReport, SearchConsoleStatus } from './contract';
import type { Sql } from '../../platform/database/database';

/** What the job knows of a property. Only the holder of its lease writes it. Times are in milliseconds. */
export interface PropertyState {
  indexes: IndexReport[];
  indexesAt: number | null;
  figuresAt: number | null;
  /** Until then, Google has asked for no further reports. */
  figuresResumeAt: number;
  clicksByDay: Record<string, number>;
  /** Stands from the first round that fails until one succeeds. */
  failure: SearchConsoleStatus['failure'];
  retryAt: number;
}

const NEW_STATE: PropertyState = {
  indexes: [],
  indexesAt: null,
  figuresAt: null,
  figuresResumeAt: 0,
  clicksByDay: {},
  failure: null,
  retryAt: 0,
};

const nameOf = (property: string): string => hash('sha1', property);

export async function readPropertyState(
  sql: Sql,
  property: string,
): Promise<{ state: PropertyState; isNew: boolean; requestedAt: number | null }> {
  const row = await sql
    .table('google_properties')
    .where({ name: nameOf(property) })
    .first('state', 'requested_at');
  return {
    state: { ...NEW_STATE, ...JSON.parse(row?.state ?? '{}') },
    isNew: !row?.state,
    requestedAt: row?.requested_at ?? null,
  };
}

export function savePropertyState(sql: Sql, property: string, state: PropertyState): Promise<void> {
  return sql.upsert(
    'google_properties',
    [{ name: nameOf(property), state: JSON.stringify({ ...state, property }) }],
    ['state'],
  );
}

/** The clicks that were fetched last, and their property. They stay after a disconnection, until another is chosen. */
export async function readLastClicks(
  sql: Sql,
): Promise<{ property: string; clicksByDay: Record<string, number> } | null> {
  const row = await sql.table('google_properties').whereNotNull('state').first('state');
  const { property, figuresAt, clicksByDay } = JSON.parse(row?.state ?? '{}');
  return property && figuresAt ? { property, clicksByDay } : null;
}

/** Has the job, on whichever instance, read Google's reports again. */
export function requestRefresh(sql: Sql, property: string): Promise<void> {
  return sql.upsert(
    'google_properties',
    [{ name: nameOf(property), requested_at: Date.now() }],
    ['requested_at'],
  );
}

export async function closeRequest(sql: Sql, property: string, requestedAt: number): Promise<void> {
  await sql
    .table('google_properties')
    .where({ name: nameOf(property), requested_at: requestedAt })
    .update({ requested_at: null });
}

export async function forgetOtherStates(sql: Sql, property: string): Promise<void> {
  await sql
    .table('google_properties')
    .whereNot({ name: nameOf(property) })
    .delete();
}
