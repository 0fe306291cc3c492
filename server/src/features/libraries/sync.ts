import { batchesOf } from '../import';
import { ADAPTERS } from './adapters';
import type { ListingSize } from './contract';
import { createChangeFinder } from './find-changes';
import type { ChangedVideo } from './find-changes';
import { openListing } from './listing';
import { prepareVideos, valuesOf } from './prepare';
import type { PreparedVideo } from './prepare';
import type { Run } from './run';
import { saveChanges } from './save-changes';
import { withSpool } from './spool';
import { withdrawVideos } from './withdraw';

export interface SyncOptions {
  allowWithdrawals?: number;
  /** For a preview: ends the listing after so many videos, and withdraws none. */
  firstVideos?: number;
}

/**
 * Lists the library to its end before it stores anything. Then it saves what has changed, and withdraws what is gone.
 * Each step can be cut off and repeated.
 */
export async function syncLibrary(
  run: Run,
  { allowWithdrawals, firstVideos = Infinity }: SyncOptions,
): Promise<ListingSize> {
  const { library, connection, task } = run;
  const { notices } = task.report;
  const listing = openListing(library.provider, connection);
  const finder = createChangeFinder(run);
  const isPartial = ADAPTERS[library.provider].isPartial?.(connection.secret) ?? false;
  if (isPartial && library.provider === 'youtube') notices.push({ kind: 'newest-only' });

  let listed = 0;
  task.advance({ phase: 'listing' });
  await withSpool<ChangedVideo>(async (changed) => {
    for await (const page of listing.pages()) {
      const videos = page.slice(0, firstVideos - listed);
      await changed.add(await finder.changesIn(videos));
      listed += videos.length;
      task.advance({ done: listed, total: listing.total() });
      if (listed >= firstVideos) break;
    }
    // Saving takes the turn of all tasks that add videos, so nothing is asked of the provider by then.
    await withSpool<PreparedVideo>(async (prepared) => {
      for await (const { batch } of batchesOf(prepareVideos(run, changed.read()), valuesOf))
        await prepared.add(batch);
      if (prepared.count() > 0) await saveChanges(run, prepared, listing.ids);
    });
  });

  const size = { listed, total: listing.total() };
  if (firstVideos !== Infinity) return size;
  if (listing.ids.size === 0) notices.push({ kind: 'listing-empty' });
  else if (!listing.isComplete()) notices.push({ kind: 'listing-incomplete' });
  else
    await withdrawVideos(
      run,
      { ids: listing.ids, unavailable: finder.unavailable, isPartial },
      allowWithdrawals,
    );
  return size;
}
