import type { Sql } from '../../platform/database/database';
import type { Lease } from '../../platform/database/leases';
import { yieldToEventLoop } from '../../platform/jobs/event-loop';
import { lastChangeId, readChanges, removeDone } from '../changes/queue';
import type { Change } from '../changes/queue';
import { dueRows } from '../entries/entries-table';
import type { EntryUpdater } from '../place/entry-updater';
import { BATCH } from './scan';
import { keyOfRow } from './source';

/** Long work. It pauses after each step, so that editors' changes can come between. */
export type Steps = AsyncGenerator<void, void>;

/** Those that wait when it is called, so that it ends on a busy site too. */
async function* waitingChanges(pool: Sql, which: 'single' | 'bulk'): AsyncGenerator<Change[]> {
  const lastId = await lastChangeId(pool);
  for (let isDone = lastId === null; !isDone;) {
    const changes = await readChanges(pool, which, Number(lastId), BATCH);
    if (changes.length > 0) yield changes;
    isDone = changes.length < BATCH;
  }
}

export async function discardChanges(pool: Sql, lease: Lease): Promise<void> {
  for (const which of ['single', 'bulk'] as const) {
    for await (const changes of waitingChanges(pool, which)) {
      await lease.write((sql) => removeDone(sql, 'changes', changes));
      await yieldToEventLoop(lease.signal);
    }
  }
}

/** Stores the entries of the rows that have changed. */
export interface ChangeReader {
  /** The keys of the rows that this round has read so. */
  rowsRead: Set<string>;
  readSingle(): Promise<void>;
  /** Large writes, and the videos whose publication or expiry date has come. */
  readBulk(): Steps;
}

export function createChangeReader(pool: Sql, updater: EntryUpdater): ChangeReader {
  const rowsRead = new Set<string>();

  async function store(changes: Change[]): Promise<void> {
    await updater.update(await updater.readRows(changes), {
      cause: 'edit',
      edited: changes.filter(({ kind }) => kind === null),
      alongside: (sql) => removeDone(sql, 'changes', changes),
    });
    for (const change of changes) rowsRead.add(keyOfRow(change));
  }

  return {
    rowsRead,
    async readSingle() {
      for await (const changes of waitingChanges(pool, 'single')) await store(changes);
    },
    async *readBulk() {
      for await (const changes of waitingChanges(pool, 'bulk')) yield await store(changes);
      const now = Date.now();
      for (let rows = await dueRows(pool, now, BATCH); rows.length > 0;) {
        await updater.update(await updater.readRows(rows), { cause: 'edit' });
        for (const row of rows) rowsRead.add(keyOfRow(row));
        yield;
        rows = rows.length < BATCH ? [] : await dueRows(pool, now, BATCH);
      }
    },
  };
}
