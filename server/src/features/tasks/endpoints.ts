import { errors } from '@strapi/utils';
import { omit, uniq } from 'es-toolkit';

import { actionOf } from '../../contracts/permissions';
import { mayUpdateAnyType } from '../../platform/admin/ability';
import type { Caller, Endpoints } from '../../platform/admin/endpoints';
import type { PluginCore } from '../../sitemap/core';
import { undoRecordsOf } from '../writer';
import type { User } from '../writer';
import { TASK_DAYS, TASK_LIMITS } from './contract';
import type { Task, TaskKind } from './contract';
import type { Tasks } from './tasks';
import { readTasks } from './tasks-table';
import type { StoredTask } from './tasks-table';

export const userOf = ({ ctx, ability }: Caller): User => ({ ...ctx.state.user, ability });

/** Only its own user continues a task: another's rights would put values in its report that its user may not read. */
const asSeenBy = (caller: Caller, task: StoredTask): StoredTask =>
  task.userId === userOf(caller).id ? task : { ...task, isResumable: false };

const shown = (task: StoredTask): Task => omit(task, ['token', 'subject', 'userId']);

/** A report quotes what its user may read, so only a Super Admin sees those of other users. */
async function openKindsOf({ definitions }: Tasks, { ctx, ability }: Caller): Promise<TaskKind[]> {
  const isOwner = ctx.state.user.roles.some(({ code }: { code: string }) => code === 'strapi-super-admin');
  const kinds: TaskKind[] = [];
  for (const kind of Object.keys(TASK_DAYS) as TaskKind[])
    if (isOwner || (await definitions[kind]?.mayReadAll?.(ability))) kinds.push(kind);
  return kinds;
}

/** The task that the path names, if the user may see it. */
export async function taskOf(tasks: Tasks, caller: Caller): Promise<StoredTask> {
  const task = await tasks.find(Number(caller.params.id));
  if (task.userId === userOf(caller).id || (await openKindsOf(tasks, caller)).includes(task.kind))
    return asSeenBy(caller, task);
  throw new errors.NotFoundError();
}

export function taskEndpoints(
  { strapi, database }: PluginCore,
  tasks: Tasks,
): Endpoints<'GET /tasks' | 'GET /tasks/:id' | `POST /tasks/:id/${'run' | 'stop' | 'undo'}`> {
  const permission = ({ ability }: Caller): boolean =>
    ability.can(actionOf('import')) ||
    ability.can(actionOf('libraries')) ||
    mayUpdateAnyType(strapi, ability);
  const mayManage = async ({ kind }: Task, { ability }: Caller): Promise<boolean> =>
    (await tasks.definitions[kind]?.mayManage(ability)) ?? false;

  const command = (act: (task: StoredTask, caller: { user: User }) => PromiseLike<unknown>) => ({
    permission,
    async handle(_: undefined, caller: Caller): Promise<null> {
      const task = await taskOf(tasks, caller);
      if (!(await mayManage(task, caller))) throw new errors.ForbiddenError();
      await act(task, { user: userOf(caller) });
      return null;
    },
  });

  return {
    'GET /tasks': {
      permission,
      async handle(_, caller) {
        const kinds = await openKindsOf(tasks, caller);
        const found = await readTasks(
          database,
          (query) =>
            void query
              .whereNot({ step: 'preview' })
              .where((one) => void one.where({ user_id: userOf(caller).id }).orWhereIn('kind', kinds)),
          { limit: TASK_LIMITS.history },
        );
        const users: { id: number; firstname?: string; lastname?: string }[] = await strapi.db
          .query('admin::user')
          .findMany({
            select: ['id', 'firstname', 'lastname'],
            where: { id: uniq(found.flatMap(({ userId }) => userId ?? [])) },
          });
        return found.map((task) => {
          const { firstname, lastname } = users.find(({ id }) => id === task.userId) ?? {};
          return { ...shown(task), userName: [firstname, lastname].filter(Boolean).join(' ') || null };
        });
      },
    },
    'GET /tasks/:id': {
      permission,
      async handle(_, caller) {
        const task = await taskOf(tasks, caller);
        const isUndoable = Boolean(await undoRecordsOf(database.pool, task.id).first('id'));
        return { ...shown(task), isUndoable, mayManage: await mayManage(task, caller) };
      },
    },
    'POST /tasks/:id/run': command(tasks.resume),
    'POST /tasks/:id/undo': command(tasks.undo),
    'POST /tasks/:id/stop': command(({ id }) =>
      database.pool.table('tasks').where({ id }).update({ stop: 1 }),
    ),
  };
}
