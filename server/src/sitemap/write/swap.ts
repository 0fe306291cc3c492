import { randomUUID } from 'node:crypto';
import { chunk } from 'es-toolkit';

import type { Sql } from '../../platform/database/database';
import type { Lease } from '../../platform/database/leases';
import { yieldToEventLoop } from '../../platform/jobs/event-loop';
import { updateState } from '../changes/state';
import { hasTranslationKeys } from '../entries/entries-table';
import { saveFileUsages } from '../place/file-usage-table';
import type { FileUsage, Layout } from '../place/layout';
import type { Schedule } from '../schedule';
import { filesNotIn } from '../serve/served-file';
import type { ServedFile } from '../serve/served-file';
import type { Setup } from '../setup';
import { createFileWriter } from './file-writer';
import { readFiles, removeContents, replaceFiles, storedEtags } from './files-table';
import { filesToServe } from './served-files';
import type { WrittenFile } from './served-files';

const CONTENTS_PER_DELETE = 10;

type Alongside = (sql: Sql) => Promise<unknown>;

/** One short transaction changes all that crawlers see, together with what `alongside` writes. */
export async function swapFiles(
  lease: Lease,
  served: ServedFile[],
  files: ServedFile[],
  alongside: Alongside,
): Promise<void> {
  const [removed, added] = [filesNotIn(served, files), filesNotIn(files, served)];
  await lease.write(async (sql) => {
    await replaceFiles(sql, removed, added);
    await updateState(sql, { generation: randomUUID() });
    await alongside(sql);
  });
}

export async function removeContentsBut(pool: Sql, lease: Lease, inUse: Set<unknown>): Promise<void> {
  const unused = (await storedEtags(pool)).filter((etag) => !inUse.has(etag));
  for (const batch of chunk(unused, CONTENTS_PER_DELETE)) {
    await yieldToEventLoop(lease.signal);
    await lease.write((sql) => removeContents(sql, batch));
  }
}

/** Whether a file that is written under this setup fits among the served ones. */
export async function fitsServed(
  pool: Sql,
  { settings, sites }: Setup,
  layout: Layout,
  served: ServedFile[],
): Promise<boolean> {
  const fits = ({ number, name, host, url }: ServedFile): boolean =>
    url === `${sites.hosts.find((one) => one.name === host)?.sitemapUrl}/${name}` &&
    // Entries that are being made afresh know nothing of the served files.
    (number === null || layout.wasServed({ file: number, slot: 0 }));
  // Language links are taken off page by page, so until the end some are not returned.
  return served.length > 0 && served.every(fits) && (settings.hreflang || !(await hasTranslationKeys(pool)));
}

/** No entry may be stored while one of its calls runs. */
export interface Swapper {
  /** Stores the file where no crawler sees it, unless that was done since it last changed. */
  writeAside(file: FileUsage): Promise<void>;
  /** Serves these files as they were last written aside. */
  swap(files: FileUsage[], alongside?: Alongside): Promise<void>;
}

interface Collaborators {
  pool: Sql;
  lease: Lease;
  setup: Setup;
  layout: Layout;
  schedule: Schedule;
  onSwap(): void;
}

export function createSwapper({ pool, lease, setup, layout, schedule, onSwap }: Collaborators): Swapper {
  const writer = createFileWriter(pool, lease, setup.settings.hreflang);
  const aside = new Map<number, WrittenFile>();

  return {
    async writeAside(usage) {
      if (!schedule.needsWriting(usage)) return;
      const { number, host, videos, nextSlot } = usage;
      const isServed = videos > 0 && setup.sites.hosts.some(({ name }) => name === host);
      const content = isServed ? await writer.writeUrlset(usage) : null;
      aside.set(number, { number, host, videos, nextSlot, content });
      schedule.written(number);
    },
    async swap(usages, alongside) {
      const written = [...new Set(usages)].flatMap(({ number }) => aside.get(number) ?? []);
      const served = await readFiles(pool);
      // Entries that were made afresh may fill fewer files.
      const numbers = new Set(layout.usages.map(({ number }) => number));
      const known = served.filter(({ number }) => number === null || numbers.has(number));
      const files = await filesToServe(pool, writer, setup, known, written);
      for (const { number, nextSlot } of written) {
        schedule.served(number, nextSlot);
        aside.delete(number);
      }
      await swapFiles(lease, served, files, async (sql) => {
        await saveFileUsages(sql, layout.takeTouched());
        await alongside?.(sql);
      });
      onSwap();
      const inUse = [...files, ...Array.from(aside.values(), ({ content }) => content)];
      await removeContentsBut(pool, lease, new Set(inUse.map((content) => content?.etag)));
    },
  };
}
