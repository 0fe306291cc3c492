import { randomUUID } from 'node:crypto';
import { mapValues, omit, pick } from 'es-toolkit';
import type { Knex } from 'knex';

import type { Database, Sql } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { countChanged } from '../writer';
import { TASK_DAYS, TASK_LIMITS } from './contract';
import type { Task } from './contract';
import { emptyReport, LISTS } from './report';

export const TASK_TABLES = {
  tasks: {
    columns: {
      kind: 'string',
      subject: 'string',
      user_id: 'integer',
      step: 'string',
      state: 'string',
      token: 'string',
      stop: 'integer',
      started_at: 'double',
      saved_at: 'double',
      content: 'text',
      lists: 'text',
    },
  },
} as const satisfies Tables;

export interface StoredTask<Request = unknown> extends Task<Request> {
  /** What a feature finds its tasks by, such as a library. */
  subject: string | null;
  userId: number | null;
  /** The mark of the process that last took the task up. */
  token: string;
}

export type NewTask = Omit<StoredTask, 'id' | 'token'>;

/** A task that has not saved for this long has died with its process. */
const SILENCE_MS = 30_000;
const DAY_MS = 86_400_000;

export function cellsOf({ pool, clock }: Database, task: NewTask): object {
  const { kind, subject, step, state, request, isResumable, failure, report } = task;
  const lists = mapValues(pick(report, LISTS), (list) => list.slice(0, TASK_LIMITS.rows));
  return {
    ...{ kind, subject, step, state, user_id: task.userId, started_at: task.startedAt },
    saved_at: pool.knex.raw(clock),
    content: JSON.stringify({ request, isResumable, failure, report: omit(report, LISTS) }),
    lists: state === 'running' ? null : JSON.stringify(lists),
  };
}

export async function insertTask(database: Database, sql: Sql, task: NewTask): Promise<StoredTask> {
  const token = randomUUID();
  await sql.table('tasks').insert({ token, stop: 0, ...cellsOf(database, task) });
  return { ...task, token, id: Number((await sql.table('tasks').where({ token }).first('id')).id) };
}

export const isExpired: Knex.QueryCallback = (query) => {
  query.where({ step: 'preview' }).where('started_at', '<=', Date.now() - DAY_MS);
  for (const [kind, days] of Object.entries(TASK_DAYS))
    query.orWhere((one) => void one.where({ kind }).where('started_at', '<=', Date.now() - days * DAY_MS));
};

/** The newest first. */
export async function readTasks(
  { pool, clock }: Database,
  where: object | Knex.QueryCallback,
  { limit = 1, withLists = false } = {},
): Promise<StoredTask[]> {
  const columns = Object.keys(TASK_TABLES.tasks.columns).filter((name) => name !== 'lists' || withLists);
  const rows = await pool
    .table('tasks')
    .select('id', ...columns, pool.knex.raw(`${clock} - saved_at as silence`))
    .where(where)
    .whereNot(isExpired)
    .orderBy('id', 'desc')
    .limit(limit);
  const tasks: StoredTask[] = [];
  for (const { id, user_id, started_at, content, lists, silence, ...row } of rows) {
    const { report, ...rest } = JSON.parse(content);
    const task: StoredTask = {
      ...{ ...pick(row, ['kind', 'subject', 'step', 'state', 'token']), ...rest },
      ...{ id: Number(id), userId: user_id, startedAt: Number(started_at) },
      report: { ...emptyReport(), ...report, ...JSON.parse(lists ?? '{}') },
    };
    if (task.state === 'running' && Number(silence) > SILENCE_MS) task.state = 'interrupted';
    // The last report is older than the last commit, and the undo records are not.
    if (task.state === 'interrupted' && task.step === 'run')
      Object.assign(task.report.counts, await countChanged(pool, task.id));
    tasks.push(task);
  }
  return tasks;
}
