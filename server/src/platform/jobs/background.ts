import { AsyncLocalStorage } from 'node:async_hooks';

const storage = new AsyncLocalStorage<true>();

/** Runs work for which no editor waits, such as an import: editors' changes overtake its own. Jobs run so already. */
export const inBackground = <Result>(work: () => Result): Result => storage.run(true, work);

export const isInBackground = (): boolean => storage.getStore() === true;
