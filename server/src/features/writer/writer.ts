import { setImmediate } from 'node:timers/promises';
import { chunk, groupBy, Semaphore } from 'es-toolkit';

import type { Remark } from '../../contracts/remarks';
import { causeOf } from '../../platform/database/database';
import type { Sql } from '../../platform/database/database';
import { withinGrace } from '../../platform/jobs/job';
import type { PluginCore } from '../../sitemap/core';
import { oncePerCore } from '../feature';
import { createWayGiver } from './give-way';
import { lockDocument } from './locks';
import { isDeadlock, RemarkError, remarkOf } from './refusal';
import type { Rights } from './rights';
import { callDocumentService, save } from './save';
import type { Edit, SaveContext, Saved } from './save';
import { inWriterTransaction } from './transaction';
import type { WriterTransaction } from './transaction';
import { readDocuments, readDocumentsInParts } from './versions';
import type { DocumentRef, Versions } from './versions';

/** A document as a plan sees it. All that the plan writes through it is committed together, or not at all. */
export interface OpenDocument {
  /** One for each locale. They stay as they were read, also after a save. */
  entries: Versions[];
  /** For reading. */
  sql: Sql;
  save(edit: Edit): Promise<Saved>;
  remove(entry: Versions): Promise<void>;
  /** For a step that may be refused while the rest of the plan stands. */
  attempt<Result>(step: () => Promise<Result>): Promise<Attempted<Result>>;
  /** For a feature's own tables. */
  write(change: (sql: Sql) => Promise<unknown>): Promise<void>;
}

/**
 * Decides what becomes of one item, and throws a `RemarkError` to leave it. It is called as a dry run first and, if it
 * would write, again with the document locked. So it must count nothing itself, but return what it did.
 */
export type Plan<Item, Result> = (item: Item, document: OpenDocument) => Promise<Result>;

type Attempted<Result> = { result: Result } | { refusal: Remark };

export type Outcome<Item, Result> = { item: Item } & Attempted<Result>;

export interface Writing {
  taskId: number;
  rights: Rights;
  signal: AbortSignal;
  /** Set for a dry run, which collects here the unique values that it would give out. */
  dryRun?: Set<string>;
  /** The last step of each transaction. It throws if the task may no longer write. */
  beforeCommit(sql: Sql): Promise<void>;
}

const ITEMS_PER_PART = 100;
/** A save waits for dozens of answers from a database server, so several run at once. Each needs a connection. */
const MOST_AT_ONCE = 4;
/** On SQLite a commit costs the most, so one transaction takes documents for this long, unless somebody waits. */
const SQLITE_TRANSACTION_MS = 200;
/** In one batch of items. */
const MOST_DEADLOCKS = 20;

/** All tasks of a process share these. On SQLite, its one connection makes them take turns. */
const limitsOf = oncePerCore((core) => {
  const { strapi, database } = core;
  const { pool } = strapi.db.connection.client;
  const lanes = database.isInProcess ? 1 : Math.max(1, Math.min(MOST_AT_ONCE, Math.floor(pool.max / 2)));
  const isAwaited = (): boolean => pool.numPendingAcquires() > 0;
  return {
    lanes,
    turns: new Semaphore(database.isInProcess ? Infinity : lanes),
    isAwaited,
    givingWay: createWayGiver(core),
  };
});

interface Work<Item, Result> {
  item: Item;
  entries: Versions[];
  outcome?: Outcome<Item, Result>;
}

/** Calls the plan, and tells whether it wrote or, without a transaction, would have. */
async function carryOut<Item, Result>(
  plan: Plan<Item, Result>,
  item: Item,
  context: SaveContext,
): Promise<{ outcome: Outcome<Item, Result>; writes: boolean }> {
  const { core, rights, entries, transaction } = context;
  const sql = await core.database.current();
  let writes = false;
  const write: OpenDocument['write'] = async (change) => {
    writes = true;
    if (transaction) await change(sql);
  };
  const document: OpenDocument = {
    ...{ entries, sql, write },
    async save(edit) {
      const saved = await save(context, edit);
      writes ||= saved.outcome !== 'unchanged';
      return saved;
    },
    remove(entry) {
      rights.demand('delete', entry);
      return write(() => callDocumentService(context, 'delete', entry.locale));
    },
    async attempt(step) {
      try {
        return { result: await (transaction?.withSavepoint(step) ?? step()) };
      } catch (error) {
        if (!transaction && !(error instanceof RemarkError)) throw error;
        return { refusal: remarkOf(error) };
      }
    },
  };
  const attempted = await document.attempt(() => plan(item, document));
  return { outcome: { item, ...attempted }, writes: writes && 'result' in attempted };
}

/** Gives the outcomes a part at a time, in the order of the items. Those of a part that is cut short come too. */
export async function* writeDocuments<Item extends DocumentRef, Result>(
  core: PluginCore,
  { taskId, rights, signal, dryRun, beforeCommit }: Writing,
  items: Item[],
  plan: Plan<Item, Result>,
): AsyncGenerator<Outcome<Item, Result>[]> {
  type Own = Work<Item, Result>;
  const { strapi, database, log } = core;
  const { lanes, turns, isAwaited, givingWay } = limitsOf(core);
  let deadlocks = 0;
  const releases: (() => void)[] = [];
  const contextOf = ({ item, entries }: Own): SaveContext => ({
    core,
    rights,
    taskId,
    uid: item.uid,
    documentId: item.documentId,
    holder: item,
    entries,
    planned: entries,
  });

  /** Gives those of one document's items that need a transaction: the first that writes, and all after it. */
  async function check(works: Own[], giveWay: () => Promise<void>): Promise<Own[]> {
    for (const [position, work] of works.entries()) {
      await giveWay();
      signal.throwIfAborted();
      const context = { ...contextOf(work), ...(dryRun ? { claimed: dryRun } : { releases }) };
      const { outcome, writes } = await carryOut(plan, work.item, context);
      if (writes && !dryRun) return works.slice(position);
      work.outcome = outcome;
    }
    return [];
  }

  async function writeDocument(works: Own[], transaction: WriterTransaction): Promise<(() => void)[]> {
    const whenCommitted: (() => void)[] = [];
    for (const work of works) {
      const context = { ...contextOf(work), transaction };
      const isFirst = work === works[0];
      transaction.turnTo(context.documentId);
      if (!isFirst || !(await lockDocument(core, context, work.entries)))
        context.entries = await readDocuments(strapi, context.uid, [context.documentId ?? '']);
      if (!isFirst) context.planned = context.entries;
      const { outcome } = await carryOut(plan, work.item, context);
      whenCommitted.push(() => (work.outcome = outcome));
    }
    return whenCommitted;
  }

  async function commitNext(queue: Own[][], giveWay: () => Promise<void>): Promise<void> {
    await giveWay();
    const first = !signal.aborted && queue.shift();
    if (!first) return;
    const whenCommitted: (() => void)[] = [];
    let next: Own[] | undefined = first;
    const callbacks = await inWriterTransaction(strapi, async (transaction) => {
      const until = database.isInProcess ? performance.now() + SQLITE_TRANSACTION_MS : 0;
      while (next) {
        whenCommitted.push(...(await writeDocument(next, transaction)));
        await setImmediate();
        next = performance.now() < until && !isAwaited() && !signal.aborted ? queue.shift() : undefined;
      }
      await beforeCommit(await database.current());
    }).catch((error) => {
      if (!isDeadlock(error) || ++deadlocks > MOST_DEADLOCKS) throw error;
      // Only a database server has deadlocks, and there a transaction holds one document.
      queue.push(first);
      whenCommitted.length = 0;
      return [];
    });
    for (const callback of whenCommitted) callback();
    // Strapi's events are awaited, so that a script which ends with its task loses no webhook.
    for (const callback of callbacks) {
      await giveWay();
      const delivery = Promise.resolve().then(callback);
      await withinGrace(
        delivery.then(
          () => undefined,
          (error) => log.error(`Video sitemap: an entry's event failed: ${causeOf(error)}`),
        ),
      );
    }
  }

  async function writePart(part: Own[]): Promise<void> {
    const queue: Own[][] = [];
    const byDocument = groupBy(part, ({ item }, position) => `${item.uid} ${item.documentId ?? position}`);
    await givingWay(async (giveWay) => {
      for (const works of Object.values(byDocument)) {
        const writing = await check(works, giveWay);
        if (writing.length > 0) queue.push(writing);
      }
      async function lane(): Promise<void> {
        while (queue.length > 0 && !signal.aborted) {
          await turns.acquire();
          await commitNext(queue, giveWay)
            .catch((error) => (queue.splice(0), Promise.reject(error)))
            .finally(() => turns.release());
        }
      }
      for (const end of await Promise.allSettled(Array.from({ length: lanes }, lane)))
        if (end.status === 'rejected') throw end.reason;
    });
  }

  for (const some of chunk(items, ITEMS_PER_PART)) {
    for await (const read of readDocumentsInParts(strapi, some)) {
      const part = read.map(([item, entries]): Own => ({ item, entries }));
      const written = writePart(part);
      await written.catch(() => undefined);
      for (const release of releases.splice(0)) release();
      yield part.flatMap(({ outcome }) => outcome ?? []);
      await written;
      if (part.some(({ outcome }) => !outcome)) signal.throwIfAborted();
    }
  }
}
