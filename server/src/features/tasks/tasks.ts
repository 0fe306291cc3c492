import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { errors } from '@strapi/utils';

import type { Ability } from '../../platform/admin/ability';
import { causeOf } from '../../platform/database/database';
import { deleteInParts } from '../../platform/database/delete-in-parts';
import type { Sql } from '../../platform/database/database';
import { waitForLease } from '../../platform/database/leases';
import type { Lease } from '../../platform/database/leases';
import { tableNameOf } from '../../platform/database/tables';
import { inBackground } from '../../platform/jobs/background';
import { withinGrace } from '../../platform/jobs/job';
import type { PluginCore } from '../../sitemap/core';
import { RemarkError, rightsOf, undoRecordsOf, writeDocuments } from '../writer';
import type { DocumentRef, Outcome, Plan, Rights, UndoItem, User } from '../writer';
import { TASK_DAYS } from './contract';
import type { Progress, Task, TaskKind, TaskStep } from './contract';
import { emptyReport } from './report';
import { cellsOf, insertTask, isExpired, readTasks } from './tasks-table';
import type { StoredTask } from './tasks-table';
import { undoTask } from './undo';

/** What a task's work is handed. It counts into `report` as it goes, so that a task that is stopped has one too. */
export interface RunningTask<Request = unknown> extends Pick<
  Task<Request>,
  'id' | 'step' | 'request' | 'report'
> {
  user?: User;
  rights: Rights;
  signal: AbortSignal;
  /** Whether it has run before, and ended early. */
  isResumed: boolean;
  advance(progress: Partial<Progress>): void;
  /** Hands items to the writer. In a preview, and with `onlyChecks`, nothing is written. */
  write<Item extends DocumentRef, Result>(
    items: Item[],
    plan: Plan<Item, Result>,
    onlyChecks?: boolean,
  ): AsyncGenerator<Outcome<Item, Result>[]>;
  /** Waits for a lease. While `work` runs, a write commits only if the lease is still ours. */
  exclusively(name: string, work: (lease: Lease) => Promise<void>): Promise<void>;
}

export type Work<Request = unknown> = (task: RunningTask<Request>) => Promise<void>;

/** What a feature says of its kind of task. */
export interface TaskDefinition<Request = unknown> {
  /** Whether a user may start one, and so also stop, continue and undo those that they see. */
  mayManage(ability: Ability): boolean | Promise<boolean>;
  /** Whether a user sees everyone's. */
  mayReadAll?(ability: Ability): Promise<boolean>;
  /** Runs a confirmed preview, or continues a task that ended early. */
  resume?: Work<Request>;
  /** Removes what was stored for `resume`. */
  release?(taskId: number): Promise<void>;
  /** Brings the feature's own data in line, in the transaction that undoes an entry. */
  afterUndo?(sql: Sql, item: UndoItem): Promise<void>;
}

/** Without a user, the caller is code on the server. */
export interface Caller {
  user?: User;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Asked before each commit, and twice a second. False stops the task. */
  isWanted?(): Promise<boolean>;
}

export interface TaskOptions<Request> extends Caller {
  kind: TaskKind;
  request: Request;
  step: Exclude<TaskStep, 'undo'>;
  subject?: string;
  isResumable?: boolean;
}

export interface Started {
  /** It changes as the work goes on. */
  task: StoredTask;
  /** Rejects with what ended the task early. Nobody needs to await it. */
  ended: Promise<Task>;
}

/** The instance that is asked does the work. Progress and the wish to stop pass through the database. */
export interface Tasks {
  definitions: Partial<Record<TaskKind, TaskDefinition<never>>>;
  start<Request>(options: TaskOptions<Request>, work: Work<Request>): Promise<Started>;
  /** For a caller that waits. A preview is not kept. */
  run<Request>(options: TaskOptions<Request>, work: Work<Request>): Promise<Task>;
  /** Throws for one that is unknown, or has expired. */
  find(id: number, kind?: TaskKind): Promise<StoredTask>;
  resume(task: StoredTask, caller: Caller): Promise<Started>;
  undo(task: StoredTask, caller: Caller): Promise<Started>;
  remove(task: Pick<Task, 'id' | 'kind'>): Promise<void>;
  /** Resolves once this instance's tasks have saved how they ended. */
  settled(): Promise<void>;
}

export class TaskStopped extends Error {
  override readonly message = 'It was stopped.';
}

const SAVE_EVERY_MS = 500;

export function createTasks(core: PluginCore): Tasks {
  const { strapi, database, shutdown, log } = core;
  const definitions: Tasks['definitions'] = {};
  const running = new Set<Promise<unknown>>();
  const rowOf = ({ id, token }: StoredTask) => database.pool.table('tasks').where({ id, token });

  async function remove({ id, kind }: Pick<Task, 'id' | 'kind'>): Promise<void> {
    await definitions[kind]?.release?.(Number(id));
    await deleteInParts(() => undoRecordsOf(database.pool, id));
    await database.pool.table('tasks').where({ id }).delete();
  }

  function runningTaskOf(
    task: StoredTask,
    caller: Caller,
    stop: AbortController,
    isResumed: boolean,
  ): RunningTask {
    const { user, onProgress, isWanted } = caller;
    const signal = AbortSignal.any([stop.signal, shutdown, ...(caller.signal ? [caller.signal] : [])]);
    const [rights, claimed] = [rightsOf(strapi, user), new Set<string>()];
    let lease: Lease | undefined;

    async function beforeCommit(sql: Sql): Promise<void> {
      await lease?.check(sql);
      if ((await isWanted?.()) !== false) return;
      stop.abort(new TaskStopped());
      throw stop.signal.reason;
    }

    return {
      ...{ ...task, user, rights, signal, isResumed },
      advance(progress) {
        Object.assign(task.report, progress);
        onProgress?.(task.report);
      },
      write(items, plan, onlyChecks = task.step === 'preview') {
        const dryRun = onlyChecks ? claimed : undefined;
        return writeDocuments(core, { taskId: task.id, rights, signal, dryRun, beforeCommit }, items, plan);
      },
      async exclusively(name, work) {
        const onWait = (): void => this.advance({ phase: 'waiting', done: 0, total: null });
        await waitForLease(database, name, { signal, onWait }, async (held) => {
          lease = held;
          await work(held).finally(() => (lease = undefined));
        });
      },
    };
  }

  /** Stores the progress until `ended`, and stops the task once it is told to, or is in other hands. */
  async function beat(
    task: StoredTask,
    { isWanted }: Caller,
    stop: AbortController,
    ended: AbortSignal,
  ): Promise<void> {
    async function mayGoOn(): Promise<boolean> {
      await rowOf(task).update(cellsOf(database, task));
      return Boolean(await rowOf(task).where({ stop: 0 }).first('id')) && (await isWanted?.()) !== false;
    }
    while (await sleep(SAVE_EVERY_MS, true, { signal: ended }).catch(() => false)) {
      // A save that fails is no reason to stop: the work's own queries find out.
      if (!(await mayGoOn().catch(() => true))) stop.abort(new TaskStopped());
    }
  }

  async function perform(
    task: StoredTask,
    caller: Caller,
    work: Work<never>,
    isResumed: boolean,
  ): Promise<Task> {
    const [stop, ended] = [new AbortController(), new AbortController()];
    const beating = beat(task, caller, stop, ended.signal);
    const handed = runningTaskOf(task, caller, stop, isResumed);
    let ending: Partial<Task> = { state: 'done' };
    try {
      await work(handed as RunningTask<never>);
      return task;
    } catch (error) {
      const failure =
        error instanceof RemarkError ? error.remark : { kind: 'error', values: { cause: causeOf(error) } };
      if (handed.signal.aborted) ending = { state: shutdown.aborted ? 'interrupted' : 'stopped' };
      else
        ending = {
          state: 'failed',
          failure,
          isResumable: task.isResumable && !(error instanceof RemarkError),
        };
      throw handed.signal.aborted ? handed.signal.reason : error;
    } finally {
      ended.abort();
      await beating;
      Object.assign(task, ending);
      if (task.step === 'undo' || (task.step === 'run' && task.state === 'done')) task.isResumable = false;
      await rowOf(task)
        .update(cellsOf(database, task))
        .then(() => (task.isResumable ? undefined : definitions[task.kind]?.release?.(task.id)))
        .catch((error) => log.error(`Video sitemap: a task's report could not be saved: ${causeOf(error)}`));
    }
  }

  function launch(task: StoredTask, caller: Caller, work: Work<never>, isResumed = false): Started {
    const ended = inBackground(() => perform(task, caller, work, isResumed));
    const settled: Promise<unknown> = Promise.allSettled([ended]).then(() => running.delete(settled));
    running.add(settled);
    return { task, ended };
  }

  function refuseInTransaction(): void {
    if (database.inTransaction())
      throw new Error(
        'A task cannot run inside a transaction, since it saves videos in transactions of its own.',
      );
  }

  async function takeUp(former: StoredTask, next: Partial<Task>): Promise<StoredTask> {
    const task: StoredTask = {
      ...former,
      ...next,
      state: 'running',
      failure: undefined,
      token: randomUUID(),
    };
    const cells = { ...cellsOf(database, task), token: task.token, stop: 0 };
    if (former.state !== 'running' && (await rowOf(former).update(cells)) > 0) return task;
    throw new errors.ApplicationError('This task is running. Wait for it to end, or stop it.');
  }

  const start: Tasks['start'] = async (options, work) => {
    refuseInTransaction();
    const { kind, request, step, subject = null, isResumable = false, user } = options;
    const task = await insertTask(database, database.pool, {
      ...{ kind, request, step, subject, isResumable, userId: user?.id ?? null },
      ...{ state: 'running', startedAt: Date.now(), report: emptyReport() },
    });
    return launch(task, options, async (handed) => {
      // Here, and by no timer, so that an idle site sends the database nothing.
      const rows = () => database.pool.table('tasks').select('id', 'kind');
      const changes = database.pool
        .table('undo_records')
        .select('id')
        .whereRaw('task_id = ??', [`${tableNameOf('tasks')}.id`]);
      // Of a task that repeats, only the latest and those that changed something are kept.
      const idle = subject
        ? await rows().where({ kind, subject }).whereNot({ id: task.id }).whereNotExists(changes)
        : [];
      for (const old of [...idle, ...(await rows().where(isExpired))]) await remove(old);
      await work(handed);
    });
  };

  return {
    ...{ definitions, start, remove },
    async run(options, work) {
      const { task, ended } = await start(options, work);
      if (task.step === 'preview') return ended.finally(() => remove(task));
      // By its id, the caller can undo what a task did before it ended early.
      return ended.catch((error) => Promise.reject(Object.assign(Object(error), { id: task.id })));
    },
    async find(id, kind) {
      refuseInTransaction();
      const [task] = Number.isSafeInteger(id)
        ? await readTasks(database, { id, ...(kind && { kind }) }, { withLists: true })
        : [];
      if (task) return task;
      throw new errors.NotFoundError(
        `There is no such task. One is kept for ${TASK_DAYS[kind ?? 'mend']} days.`,
      );
    },
    async resume(former, caller) {
      const { kind, step, state, isResumable, report } = former;
      const work = definitions[kind]?.resume;
      if (!work || !isResumable || step === 'undo' || (step === 'preview') !== (state === 'done'))
        throw new errors.ApplicationError('Only a finished preview, or a task that ended early, can be run.');
      const next = {
        step: 'run',
        report: emptyReport(report.total),
        ...(step === 'preview' && { startedAt: Date.now() }),
      } as const;
      return launch(await takeUp(former, next), caller, work, step === 'run');
    },
    async undo(former, caller) {
      if (former.step === 'preview')
        throw new errors.ApplicationError('A preview has changed nothing to undo.');
      const task = await takeUp(former, { step: 'undo', report: emptyReport() });
      return launch(task, caller, (handed) => undoTask(core, handed, definitions[task.kind]?.afterUndo));
    },
    settled: () => withinGrace(Promise.all(running).then(() => undefined)),
  };
}
