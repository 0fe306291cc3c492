import { chunk } from 'es-toolkit';

import { batchesOf } from '../import';
import { ADAPTERS } from './adapters';
import type { ListedVideo } from './adapters/adapter';
import { completeVideos } from './complete';
import type { ListingSize } from './contract';
import { findFormerIds } from './feed-identity';
import { createChangeFinder } from './find-changes';
import type { ChangedVideo } from './find-changes';
import { LINKS_AT_ONCE, unlinkLocales } from './links-table';
import { openListing } from './listing';
import { findMissing } from './missing';
import { recordOtherListings } from './other-listings';
import { prepareVideos, valuesOf } from './prepare';
import type { PreparedVideo } from './prepare';
import type { Run } from './run';
import { saveChanges } from './save-changes';
import { claimLinks, formerNamesOf } from './source';
import { withSpool } from './spool';
import { reportWithheld, withdrawMissing, withdrawWithheld } from './withdraw';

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
  const { core, library, connection, task } = run;
  const listing = openListing(library.provider, connection);
  const finder = createChangeFinder(run);
  const isPartial = ADAPTERS[library.provider].isPartial?.(connection.secret) ?? false;
  const isSample = firstVideos !== Infinity;
  if (task.step === 'run') await unlinkLocales(core.database.pool, (locale) => !run.locales.includes(locale));

  let listed = 0;
  task.advance({ phase: 'listing' });
  await withSpool<ChangedVideo>(async (changed) => {
    const take = async (videos: ListedVideo[], formerIds?: Map<string, string>): Promise<void> =>
      changed.add(await finder.changesIn(videos, formerIds));
    // Which video of a feed is which can be told only from all of them.
    const ofFeed: ListedVideo[] = [];
    for await (const page of listing.pages()) {
      const videos = page.slice(0, firstVideos - listed);
      if (library.provider === 'feed') ofFeed.push(...videos);
      else await take(videos);
      listed += videos.length;
      task.advance({ done: listed, total: listing.total() });
      if (listed >= firstVideos) break;
    }
    task.report.notices.push(...listing.notices);

    const formerNames = await formerNamesOf(run, listing.ids);
    await claimLinks(run, formerNames);
    const names = [library.name, ...formerNames];
    const formerIds = ofFeed.length > 0 ? await findFormerIds(run, ofFeed, names) : undefined;
    for (const videos of chunk(ofFeed.splice(0), LINKS_AT_ONCE)) await take(videos, formerIds);
    const options = { names, listedIds: listing.ids, isAgreed: Boolean(allowWithdrawals), onFound: take };
    const missing = isSample ? null : await findMissing(run, options);

    // Saving takes the turn of all tasks that add videos, so nothing is asked of the provider by then.
    await withSpool<PreparedVideo>(async (prepared) => {
      const videos = prepareVideos(run, completeVideos(run, changed.read(), finder.nextReread()));
      for await (const { batch } of batchesOf(videos, valuesOf)) await prepared.add(batch);
      if (prepared.count() > 0) await saveChanges(run, prepared, listing.ids);
    });
    if (!missing) return reportWithheld(run);

    const isWhole = listing.isComplete();
    await recordOtherListings(run, isWhole && !isPartial);
    await withdrawWithheld(run);
    await withdrawMissing(run, missing, {
      isWhole,
      isPartial,
      isEmpty: listing.ids.size === 0,
      allowed: allowWithdrawals,
    });
    await claimLinks(run, [library.name]);
  });
  return { listed, total: listing.total() };
}
