import type { Sql } from '../../platform/database/database';
import type { Lease } from '../../platform/database/leases';
import { yieldToEventLoop } from '../../platform/jobs/event-loop';
import { stableKeyOf } from '../../video/source-video';
import { entriesOfRows, entriesOnPages } from '../entries/entries-table';
import type { Entry, StoredEntry } from '../entries/entry';
import { openEntryStore } from '../entries/entry-store';
import type { Cause } from '../entries/entry-store';
import { addStoredFindings } from '../findings/stored-findings';
import type { BuildListener } from '../hooks';
import { judgeInSteps, videosOfRows } from '../read/make-entries';
import { keyOfRow } from '../read/source';
import type { RowRef, Source } from '../read/source';
import type { Schedule } from '../schedule';
import { sourceOf } from '../setup';
import type { Setup } from '../setup';
import { saveFileUsages } from './file-usage-table';
import { judgeWithNeighbours } from './judge-pages';
import type { Layout } from './layout';
import { linkLanguages } from './link-languages';
import { placePages } from './place-pages';

/** Some rows of a source: what is stored of them, and what they give now. */
export interface Reading {
  source: Source;
  stored: StoredEntry[];
  judged: Entry[];
}

interface UpdateOptions {
  cause: Cause;
  /** The rows that an editor has changed. */
  edited?: RowRef[];
  /** Is written in the same transaction. */
  alongside?: (sql: Sql) => Promise<unknown>;
}

/** Brings the entries in line with their sources, a batch a transaction. Crawlers see none of it before the swap. */
export interface EntryUpdater {
  readRows(rows: RowRef[]): Promise<Reading[]>;
  update(readings: Reading[], options: UpdateOptions): Promise<void>;
}

interface Collaborators {
  pool: Sql;
  lease: Lease;
  setup: Setup;
  layout: Layout;
  schedule: Schedule;
  listeners: BuildListener[];
}

export async function createEntryUpdater(collaborators: Collaborators): Promise<EntryUpdater> {
  const { pool, lease, setup, layout, schedule, listeners } = collaborators;
  const replaceEntries = await openEntryStore(pool);

  async function read(source: Source, rowIds: number[]): Promise<Reading> {
    const stored = await entriesOfRows(pool, source.uid, rowIds);
    const judged: Entry[] = [];
    const rows = rowIds.map((rowId) => ({ uid: source.uid, rowId }));
    for await (const videos of videosOfRows(rows, setup))
      for (const entry of await judgeInSteps(videos, setup, lease.signal)) judged.push(entry);
    await addStoredFindings(judged, setup);
    return { source, stored, judged };
  }

  /** Publishing replaces a row. Taken together with the row that it replaces, the page keeps its file and `lastmod`. */
  async function withSuccessors(reading: Reading): Promise<Reading[]> {
    const { source, stored, judged } = reading;
    if (stored.length === 0) return [reading];
    const present = new Set(judged.map(stableKeyOf));
    const gone = stored.filter((entry) => !present.has(stableKeyOf(entry)));
    if (gone.length === 0) return [reading];
    const known = new Set([...stored, ...judged].map(({ rowId }) => rowId));
    const rowIds = await source.rowIdsOf([...new Set(gone.map(({ documentId }) => documentId))]);
    const successors = rowIds.filter((rowId) => !known.has(rowId));
    return successors.length > 0 ? [reading, await read(source, successors)] : [reading];
  }

  /** Adds the other videos of the pages that are touched, places them all, and tells the schedule of the files. */
  async function settle(readings: Reading[], edited: RowRef[]): Promise<[StoredEntry[], Entry[]]> {
    const outgoing = readings.flatMap(({ stored }) => stored);
    const incoming = readings.flatMap(({ judged }) => judged);
    const outgoingIds = new Set(outgoing.map(({ id }) => id));
    const { pages, neighbours } = await judgeWithNeighbours(
      { outgoing, incoming },
      setup.defaultLocale,
      async (some, which) =>
        (await entriesOnPages(pool, some, which)).filter(({ id }) => !outgoingIds.has(id)),
    );
    const linking = setup.settings.hreflang ? await linkLanguages(pool, pages, setup) : null;
    const now = Date.now();
    const { entries, changes } = placePages(linking?.pages ?? pages, layout, now);

    const editedRows = new Set(edited.map(keyOfRow));
    const editedFiles = new Set(
      (edited.length > 0 ? [...outgoing, ...entries] : [])
        .filter((entry) => editedRows.has(keyOfRow(entry)))
        .map(({ placement }) => placement?.file),
    );
    for (const [file, change] of changes) schedule.note(file, change, editedFiles.has(file), now);
    return [
      [...outgoing, ...neighbours, ...(linking?.translations ?? [])],
      [...entries, ...incoming.filter(({ page }) => page === null)],
    ];
  }

  return {
    async readRows(rows) {
      const readings: Reading[] = [];
      for (const uid of new Set(rows.map((row) => row.uid))) {
        const rowIds = new Set(rows.filter((row) => row.uid === uid).map(({ rowId }) => rowId));
        readings.push(await read(sourceOf(setup, uid), [...rowIds]));
      }
      return readings;
    },
    async update(given, { cause, edited = [], alongside }) {
      const readings: Reading[] = [];
      for (const reading of given) readings.push(...(await withSuccessors(reading)));
      const [before, after] = await settle(readings, edited);
      await yieldToEventLoop(lease.signal);
      await lease.write(async (sql) => {
        await replaceEntries(sql, before, after, cause);
        await saveFileUsages(sql, layout.takeTouched());
        for (const listener of listeners) await listener.entriesStored(sql, before, after, cause);
        await alongside?.(sql);
      });
    },
  };
}
