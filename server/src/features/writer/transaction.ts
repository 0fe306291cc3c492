import { AsyncLocalStorage } from 'node:async_hooks';
import type { Core } from '@strapi/strapi';
import type { Knex } from 'knex';

import { reusingStatements } from '../../platform/database/sqlite-statements';

type Callback = () => unknown;

interface Scope {
  /** `null` once the transaction has ended, since a timer that began in it keeps the scope. */
  callbacks: { onCommit?: Callback; onRollback?: Callback }[] | null;
  documentId?: string;
}

export interface WriterTransaction {
  /** Names the document that is locked and being written. */
  turnTo(documentId: string | undefined): void;
  /** If `work` throws, all that it wrote is rolled back, and the transaction goes on. */
  withSavepoint<Result>(work: () => Promise<Result>): Promise<Result>;
}

const scopes = new AsyncLocalStorage<Scope>();

export function isWriting(documentId: unknown): boolean {
  const scope = scopes.getStore();
  return Boolean(scope?.callbacks && documentId && scope.documentId === documentId);
}

/**
 * Strapi sends an entry's events from a callback after the commit. It awaits none, and knows nothing of savepoints. So
 * in the writer's transactions, and in no others, the callbacks are handed to the writer.
 */
export function collectCallbacks({ db }: Core.Strapi): void {
  const transaction = db.transaction.bind(db) as (work?: (given: object) => unknown) => unknown;
  const collecting: typeof transaction = (work) => {
    const callbacks = scopes.getStore()?.callbacks;
    if (!work || !callbacks) return transaction(work);
    return transaction((given) =>
      work({
        ...given,
        onCommit: (onCommit: Callback) => callbacks.push({ onCommit }),
        onRollback: (onRollback: Callback) => callbacks.push({ onRollback }),
      }),
    );
  };
  Object.assign(db, { transaction: collecting });
}

/** MySQL's default level locks gaps in indexes, for which editors would wait. It can be set only before a transaction. */
async function beginAgainReadingCommitted(trx: Knex.Transaction): Promise<void> {
  for (const statement of ['commit', 'set transaction isolation level read committed', 'begin'])
    await trx.raw(statement);
}

/** Commits `work`, and gives the callbacks that are then due. */
export async function inWriterTransaction(
  { db }: Core.Strapi,
  work: (transaction: WriterTransaction) => Promise<void>,
): Promise<Callback[]> {
  const callbacks: NonNullable<Scope['callbacks']> = [];
  const scope: Scope = { callbacks };
  const rollBackTo = (count: number): void => callbacks.splice(count).forEach((one) => one.onRollback?.());
  let savepoints = 0;

  async function workIn(trx: Knex.Transaction): Promise<void> {
    await work({
      turnTo: (documentId) => void (scope.documentId = documentId),
      async withSavepoint(step) {
        const [name, count] = [`step_${++savepoints}`, callbacks.length];
        await trx.raw(`savepoint ${name}`);
        try {
          return await step();
        } catch (error) {
          rollBackTo(count);
          // If this fails, the transaction is lost, and no further statement may run as if it were not.
          await trx.raw(`rollback to savepoint ${name}`).catch(() => trx.rollback(error));
          throw error;
        }
      },
    });
    if (trx.isCompleted()) throw new Error('The database ended the transaction.');
  }

  async function begin({ trx }: { trx: Knex.Transaction }): Promise<void> {
    if (db.dialect.client === 'mysql') await beginAgainReadingCommitted(trx);
    if (db.dialect.client !== 'sqlite') return workIn(trx);
    await reusingStatements(await trx.client.acquireConnection(), () => workIn(trx));
  }

  try {
    await scopes.run(scope, () => db.transaction(begin));
    return callbacks.flatMap(({ onCommit }) => onCommit ?? []);
  } catch (error) {
    rollBackTo(0);
    throw error;
  } finally {
    scope.callbacks = null;
  }
}
