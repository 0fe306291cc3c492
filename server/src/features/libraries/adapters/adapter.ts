import type { LibraryRemark, Unavailability } from '../contract';
import type { Chapter } from '../../../contracts/video';
import type { ProviderItem } from '../../../video/provider-items/item';
import type { ProviderClient } from './provider-client';

export interface AvailableVideo extends Omit<ProviderItem, 'withheld'> {
  id: string;
  /** Where a feed names the video's locale, or its page's language. */
  locale?: string;
  hreflang?: string;
}

export type ListedVideo =
  | AvailableVideo
  | { id: string; title?: string | null; unavailable: Unavailability }
  /** Without an `id`, it may be any of the library's videos. */
  | { id?: string | null; title?: string | null; failure: LibraryRemark };

export interface ListedPage {
  videos: ListedVideo[];
  /** How many videos the provider says that the library holds. */
  total?: number | null;
}

export interface Connection {
  /** As `readAddress` gave it. */
  address: string;
  secret: string | null;
  client: ProviderClient;
}

export interface Adapter {
  /** The part of a pasted address that names the library, or `null`. Absent where the secret alone names it. */
  readAddress?(typed: string): string | null;
  /** Throws a `LibraryFailure` when it cannot go on. A video may come twice. */
  list(connection: Connection): AsyncIterable<ListedPage>;
  /** Whether the listing holds only the newest videos, so that one that is missing from it may still exist. */
  isPartial?(secret: string | null): boolean;
  /** Set where `total` may count videos that are never listed. */
  totalIsEstimate?: boolean;
  /** Where chapters take a request for each video. */
  chaptersOf?(id: string, connection: Connection): Promise<Chapter[]>;
}
