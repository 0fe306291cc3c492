import type { PluginCore } from '../../sitemap/core';
import { oncePerCore } from '../feature';
import type { Feature } from '../feature';
import { describeWriterRemark } from '../writer/contract';
import type { TaskKind, UndoResult } from './contract';
import { taskEndpoints } from './endpoints';
import { migrateTasks } from './migration';
import { resultOf } from './report';
import { createTasks } from './tasks';
import { TASK_TABLES } from './tasks-table';

export { taskOf, userOf } from './endpoints';
export { fieldChangesOf } from './field-changes';
export { addChange, addNote, listedNotes, resultOf } from './report';
export { TaskStopped } from './tasks';
export type { RunningTask } from './tasks';
export { readTasks } from './tasks-table';

export const tasksOf = oncePerCore(createTasks);

/** A service's `undo`. */
export async function undoById<Reason extends string>(
  core: PluginCore,
  kind: TaskKind,
  id: unknown,
): Promise<UndoResult<Reason>> {
  const { find, undo } = tasksOf(core);
  const { ended } = await undo(await find(/^\d+$/.test(String(id)) ? Number(id) : NaN, kind), {});
  return resultOf((await ended).report, describeWriterRemark);
}

export const tasks: Feature = {
  tables: TASK_TABLES,
  endpoints: (core) => taskEndpoints(core, tasksOf(core)),
  bootstrap: migrateTasks,
  destroy: (core) => tasksOf(core).settled(),
};
