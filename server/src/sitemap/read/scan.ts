import { readInParts } from '../../platform/content/text-budget';
import type { Sql } from '../../platform/database/database';
import { yieldToEventLoop } from '../../platform/jobs/event-loop';
import type { SourceVideo } from '../../video/source-video';
import { nthRowId } from '../entries/entries-table';
import type { RowRange, Source } from './source';

/** Rows handled at a time: few enough that no step holds up the event loop, or SQLite's one connection, for long. */
export const BATCH = 500;

interface Step {
  range: RowRange;
  videos: SourceVideo[];
}

/** Goes through a source in ranges of row ids that leave no gap, and hold a batch of its rows and of our entries at most. */
export async function* scanSource(sql: Sql, source: Source, signal: AbortSignal): AsyncGenerator<Step> {
  const { uid } = source;
  for (let after = 0; ;) {
    const [found, crowdedAt] = await Promise.all([
      source.rowIdsAfter(after, BATCH),
      nthRowId(sql, { uid, after, until: null }, 2 * BATCH),
    ]);
    const end = Math.min(found[BATCH - 1] ?? Infinity, crowdedAt ?? Infinity);
    const until = end === Infinity ? null : end;
    const rowIds = found.filter((rowId) => rowId <= end);
    if (rowIds.length === 0) yield { range: { uid, after, until }, videos: [] };
    for await (const { lastRowId, result: videos } of readInParts(rowIds, source.read)) {
      await yieldToEventLoop(signal);
      yield { range: { uid, after, until: lastRowId === rowIds.at(-1) ? until : lastRowId }, videos };
      after = lastRowId;
    }
    if (until === null) return;
    after = until;
    await yieldToEventLoop(signal);
  }
}
