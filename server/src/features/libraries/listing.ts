import { LIBRARY_LIMITS, LIBRARY_PROVIDERS } from './contract';
import type { LibraryProvider, LibraryRemark } from './contract';
import { ADAPTERS } from './adapters';
import type { Connection, ListedVideo } from './adapters/adapter';
import { LibraryFailure } from './failure';

/** One reading of a library. */
export interface Listing {
  /** Gives each video once. Throws a `LibraryFailure` if it cannot reach the end. */
  pages(): AsyncGenerator<ListedVideo[]>;
  /** The ids so far: all that a run keeps in memory of each video. */
  ids: ReadonlySet<string>;
  total(): number | null;
  /** What the adapter has said so far of the whole library. */
  notices: readonly LibraryRemark[];
  /** After the last page: false if a video may be missing from the listing though the provider has it. */
  isComplete(): boolean;
}

/** A provider that pages on without a new video is going round in a circle. */
const MOST_IDLE_PAGES = 20;

export function openListing(provider: LibraryProvider, connection: Connection): Listing {
  const adapter = ADAPTERS[provider];
  const cutShort = (): Error =>
    new LibraryFailure('cut-short', { provider: LIBRARY_PROVIDERS[provider].label });
  const ids = new Set<string>();
  const notices: LibraryRemark[] = [];
  let total: number | null = null;
  let isComplete = true;

  async function* pages(): AsyncGenerator<ListedVideo[]> {
    let [received, idlePages, hadEmptyPage] = [0, 0, false];
    for await (const page of adapter.list(connection)) {
      // Pages are counted from the start, so a deletion meanwhile hides a video that is still there.
      if (total !== null && (page.total ?? total) !== total) isComplete = false;
      if (page.videos.some(({ id }) => !id)) isComplete = false;
      total = page.total ?? total;
      notices.push(...(page.notices ?? []));
      received += page.videos.length;
      hadEmptyPage ||= page.videos.length === 0;

      const known = ids.size;
      const fresh = page.videos.filter(({ id }) => !id || (!ids.has(id) && ids.add(id)));
      idlePages = ids.size > known ? 0 : idlePages + 1;
      if (idlePages > MOST_IDLE_PAGES) throw cutShort();
      if (ids.size > LIBRARY_LIMITS.videos)
        throw new LibraryFailure('library-large', { limit: LIBRARY_LIMITS.videos });
      yield fresh;
    }
    if (total === null || ids.size >= total) return;
    if (isComplete && received < total && !adapter.totalIsEstimate) throw cutShort();
    if (hadEmptyPage || !adapter.totalIsEstimate) isComplete = false;
  }

  return { pages, ids, notices, total: () => total, isComplete: () => isComplete };
}
