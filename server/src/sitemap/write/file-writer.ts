import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

import { LIMITS } from '../../contracts/limits';
import type { Sql } from '../../platform/database/database';
import type { Lease } from '../../platform/database/leases';
import { yieldToEventLoop } from '../../platform/jobs/event-loop';
import { readAhead } from '../../platform/jobs/read-ahead';
import { createSerialTasks } from '../../platform/jobs/serial-tasks';
import { videosOfFile } from '../entries/entries-table';
import { Damaged } from '../entries/integrity';
import type { FileUsage } from '../place/layout';
import { BATCH } from '../read/scan';
import type { Content } from '../serve/served-file';
import { hasContent, storeContent } from './files-table';
import { Urlset } from './urlset';

/** Stores documents aside, where no crawler sees them. */
export interface FileWriter {
  /** Resolves once the content is known. It is compressed and stored while the next one is written. */
  write(pieces: Buffer[]): Promise<Content>;
  writeUrlset(usage: FileUsage): Promise<Content>;
  /** Resolves once all is stored. */
  finish(): Promise<void>;
}

const compress = promisify(gzip);
/**
 * A file is written at each publish, and fetched far less often, so the level is a quick one.
 * Each chunk of output is a trip back to the main thread, which is busy.
 */
const GZIP = { level: 4, chunkSize: 1_048_576 };

export function createFileWriter(pool: Sql, lease: Lease, hreflang: boolean): FileWriter {
  const storing = createSerialTasks();

  async function store(etag: string, pieces: Buffer[]): Promise<void> {
    if (await hasContent(pool, etag)) return;
    const gzipped = await compress(Buffer.concat(pieces), GZIP);
    await lease.write((sql) => storeContent(sql, etag, gzipped));
  }

  async function write(pieces: Buffer[]): Promise<Content> {
    const hash = createHash('sha1');
    let bytes = 0;
    for (const piece of pieces) {
      hash.update(piece);
      bytes += piece.length;
      await yieldToEventLoop(lease.signal);
    }
    if (bytes > LIMITS.bytesPerFile)
      throw new Error(`A file would have ${bytes} bytes, more than a sitemap may.`);
    const etag = hash.digest('hex');
    await storing.begin(() => store(etag, pieces));
    return { etag, bytes };
  }

  async function writeUrlset(usage: FileUsage): Promise<Content> {
    const urlset = new Urlset(hreflang);
    for await (const videos of readAhead(videosOfFile(pool, usage, 2 * BATCH))) {
      urlset.add(videos);
      await yieldToEventLoop(lease.signal);
    }
    if (urlset.videos !== usage.videos) throw new Damaged();
    return write(urlset.whole());
  }

  return { write, writeUrlset, finish: storing.finish };
}
