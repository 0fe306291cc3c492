import type { Database } from '../../platform/database/database';
import type { Lease } from '../../platform/database/leases';
import { readAhead } from '../../platform/jobs/read-ahead';
import { nextComparisonAt } from '../changes/comparison';
import { updateState } from '../changes/state';
import { readCounters } from '../entries/counters';
import { entriesInRange } from '../entries/entries-table';
import type { Entry } from '../entries/entry';
import { addStoredFindings } from '../findings/stored-findings';
import type { EntryUpdater } from '../place/entry-updater';
import { sourceOf } from '../setup';
import type { Setup } from '../setup';
import { judgeInSteps, prepareVideos } from './make-entries';
import type { ChangeReader, Steps } from './read-changes';
import { scanSource } from './scan';
import { keyOfRow } from './source';
import type { RowRange, Source } from './source';

/** The share of a rebuild that goes to reading. The rest writes the files. */
const READING_SHARE = 0.85;

/** Each commit waits for the disk, and in a large table each entry changes an index page of its own. */
const BATCHES_PER_COMMIT = { onServer: 8, inProcess: 4 };

interface Collaborators {
  database: Database;
  lease: Lease;
  setup: Setup;
  updater: EntryUpdater;
  changes: ChangeReader;
}

/** Makes the entries of every source again. */
export async function* readEverything(collaborators: Collaborators): Steps {
  const { database, lease, setup, updater, changes } = collaborators;
  const { pool } = database;
  const batchesPerCommit = BATCHES_PER_COMMIT[database.isInProcess ? 'inProcess' : 'onServer'];

  async function* judgedRanges(source: Source): AsyncGenerator<{ range: RowRange; judged: Entry[] }> {
    let after = 0;
    let batches: Entry[][] = [];
    for await (const { range, videos } of readAhead(scanSource(pool, source, lease.signal))) {
      batches.push(await judgeInSteps(await prepareVideos(videos, setup), setup, lease.signal));
      if (batches.length < batchesPerCommit && range.until !== null) continue;
      yield { range: { ...range, after }, judged: batches.flat() };
      [after, batches] = [Number(range.until), []];
    }
  }

  // A row that was read for a change is newer than our reading of it may be. Any later write has a change too.
  const unchanged = <Given extends Entry>(entries: Given[]): Given[] =>
    changes.rowsRead.size === 0 ? entries : entries.filter((entry) => !changes.rowsRead.has(keyOfRow(entry)));

  const start = Date.now();
  const uids = [...new Set([...setup.sources, ...(await readCounters(pool))].map(({ uid }) => uid))];
  for (const [position, uid] of uids.entries()) {
    const source = sourceOf(setup, uid);
    const lastRowId = await source.lastRowId();
    for await (const { range, judged } of readAhead(judgedRanges(source))) {
      await addStoredFindings(judged, setup);
      // The changes come first, so that listeners are told of an edit as one.
      yield* changes.readBulk();
      yield;
      const share = range.until === null ? 1 : Math.min(1, range.until / lastRowId);
      const progress = (READING_SHARE * (position + share)) / uids.length;
      const stored = await entriesInRange(pool, range);
      await updater.update([{ source, stored: unchanged(stored), judged: unchanged(judged) }], {
        cause: 'rebuild',
        alongside: (sql) => updateState(sql, { progress }),
      });
    }
  }
  await lease.write(async (sql) => {
    // An entry that a rebuild changes keeps its id, so the jobs must look at all entries again.
    await sql.table('cursors').delete();
    // This was a comparison too. One that only compares takes about half of the time.
    await updateState(sql, { compareAt: nextComparisonAt(Date.now(), (Date.now() - start) / 2) });
  });
}
