import type { Database } from '../../platform/database/database';
import { isInBackground } from '../../platform/jobs/background';
import type { RowRef } from '../read/source';
import { addChanges, addRequest } from './queue';
import type { BuildRequest, RequestKind } from './queue';

/** Writes in the caller's transaction: a crash cannot lose a mark, and a rollback takes it back. Nothing is built here. */
export interface Staleness {
  mark(rows: RowRef[]): Promise<void>;
  request(kind: RequestKind): Promise<BuildRequest>;
}

/** An editor's publish is often one of several. A task's are, and on SQLite each look of the worker interrupts it. */
const WAKE_DELAY_MS = { edit: 50, background: 500 };

export function createStaleness(database: Database, wakeWorker: (delayMs: number) => void): Staleness {
  const wakeAfterCommit = (delayMs: number): Promise<void> => database.afterCommit(() => wakeWorker(delayMs));
  return {
    async mark(rows) {
      if (rows.length === 0) return;
      await addChanges(await database.current(), rows);
      await wakeAfterCommit(WAKE_DELAY_MS[isInBackground() ? 'background' : 'edit']);
    },
    async request(kind) {
      const request = await addRequest(await database.current(), kind);
      await wakeAfterCommit(WAKE_DELAY_MS.edit);
      return request;
    },
  };
}
