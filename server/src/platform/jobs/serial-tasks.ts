/** Runs tasks one after another, each while its caller prepares the next: so the database and zlib work beside us. */
export interface SerialTasks {
  /** Resolves once `task` has begun. Rejects if the one before it failed. */
  begin(task: () => Promise<void>): Promise<void>;
  /** Resolves once the last task has ended. */
  finish(): Promise<void>;
}

export function createSerialTasks(): SerialTasks {
  let running = Promise.resolve();
  return {
    async begin(task) {
      await running;
      running = task();
      // It is awaited later, and must not count as unhandled until then.
      running.catch(() => undefined);
    },
    finish: () => running,
  };
}

/** For work in a transaction: it has one connection, and `pg` warns of statements that queue up on it. */
export async function flatMapInTurn<Item, Result>(
  items: Item[],
  work: (item: Item) => Result[] | Promise<Result[]>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(...(await work(item)));
  return results;
}
