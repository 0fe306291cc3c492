import { setImmediate } from 'node:timers/promises';

import type { RowRange, Source } from '../../domain/source';
import type { SourceVideo } from '../../domain/source-video';
import type { Sql } from '../../storage/database';
import { nthRowId } from '../../storage/entries';

/** Rows handled at a time: few enough that no step holds up the event loop, or SQLite's one connection, for long. */
export const BATCH = 500;

/** Lets requests be answered, which awaiting SQLite does not, and ends the work if it was called off. */
export async function breathe(signal: AbortSignal): Promise<void> {
  await setImmediate();
  signal.throwIfAborted();
}

/** Goes through a source in ranges of row ids that leave no gap, and hold a batch of its rows and of our entries at most. */
export async function* walk(
  sql: Sql,
  source: Source,
  signal: AbortSignal,
): AsyncGenerator<{ range: RowRange; videos: SourceVideo[] }> {
  for (let after: number | null = 0; after !== null;) {
    await breathe(signal);
    const batch = await source.scan(after, BATCH);
    const read: RowRange = { uid: source.uid, after, until: batch.until };
    const until = (await nthRowId(sql, read, 2 * BATCH)) ?? read.until;
    await breathe(signal);
    yield {
      range: { ...read, until },
      videos: batch.videos.filter(({ rowId }) => rowId <= (until ?? rowId)),
    };
    after = until;
  }
}
