import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';

import type { ServedFile } from '../domain/served-file';
import type { Database } from '../storage/database';
import { readContent, readFiles } from '../storage/files';
import { readState } from '../storage/state';

/** How long an instance trusts what it knows of the files. */
const TRUST_MS = 500;
/** How long a crawler waits for a busy database, where the last known files can answer. */
const PATIENCE_MS = 1_000;
const CACHE_BYTES = 128 * 1_048_576;

const decompress = promisify(gunzip);

/** The files as one swap left them. */
export interface Shelf {
  generation: string | null;
  isBuilt: boolean;
  files: Map<string, ServedFile>;
}

/** What is served, from stored bytes alone. */
export interface Catalogue {
  /** At most half a second old, unless the database is away. */
  recent(): Promise<Shelf>;
  /** Asks the database now. */
  latest(): Promise<Shelf>;
  /** The files have changed, so the next to ask gets the database's answer. */
  distrust(): void;
  /** `undefined` if a swap has removed the content since the file was looked up. */
  contentOf(file: ServedFile, encoding: 'gzip' | 'identity'): Promise<Buffer | undefined>;
}

export function createCatalogue(database: Database): Catalogue {
  let known: Shelf | null = null;
  let check: { shelf: Promise<Shelf>; at: number } | null = null;

  const contents: LRUCache<string, Buffer> = new LRUCache({
    maxSize: CACHE_BYTES,
    sizeCalculation: (bytes) => bytes.length,
    // A read that is pushed out of the cache still answers those who wait for it.
    ignoreFetchAbort: true,
    async fetchMethod(key) {
      const [etag = '', encoding] = key.split(' ');
      if (encoding === 'gzip') return (await readContent(database.pool, etag)) ?? undefined;
      const gzipped = await contents.fetch(`${etag} gzip`);
      return gzipped && decompress(gzipped, { chunkSize: 1_048_576 });
    },
  });

  async function load(): Promise<Shelf> {
    const sql = await database.current();
    const { generation, builtAt } = await readState(sql);
    if (known && generation !== null && generation === known.generation) return known;
    const files = new Map((await readFiles(sql)).map((file) => [file.name, file]));
    known = { generation, isBuilt: builtAt !== null, files };
    return known;
  }

  function latest(): Promise<Shelf> {
    const last = known;
    const shelf = load();
    const orLast = last && Promise.race([shelf.catch(() => last), sleep(PATIENCE_MS, last, { ref: false })]);
    check = { shelf: orLast ?? shelf, at: performance.now() };
    return check.shelf;
  }

  return {
    latest,
    recent: () => (check && performance.now() - check.at < TRUST_MS ? check.shelf : latest()),
    distrust() {
      check = null;
    },
    contentOf: ({ etag }, encoding) => contents.fetch(`${etag} ${encoding}`),
  };
}
