import type { LibraryRemark, Unavailability } from '../contract';
import type { ProviderItem, ProviderValues } from '../../../video/provider-items/item';
import type { ProviderClient } from './provider-client';

interface Named {
  id: string;
  /** Where a feed names the video's locale, or its page's language. */
  locale?: string;
  hreflang?: string;
  /** For a feed's video that has a guid: the id that it would have without one. */
  plainId?: string;
}

export type AvailableVideo = Named & Omit<ProviderItem, 'id' | 'withheld'>;

/** Of a video that is not to be shown, a library keeps only what tells which video it is. */
export interface WithheldVideo
  extends
    Named,
    Pick<ProviderValues, 'title' | 'playerUrl' | 'contentUrl' | 'pageUrl' | 'slug' | 'publicationDate'> {
  unavailable: Unavailability;
}

export type ListedVideo =
  | AvailableVideo
  | WithheldVideo
  /** Without an `id`, it may be any of the library's videos. */
  | { id?: string | null; title?: string | null; failure: LibraryRemark };

/** `denied`: the provider knows no such video. `elsewhere`: it has the video, but not in this library. */
export type Absence = 'denied' | 'elsewhere';

export type Answer = ListedVideo | { id: string; absence: Absence };

export interface ListedPage {
  videos: ListedVideo[];
  /** How many videos the provider says that the library holds. */
  total?: number | null;
  /** What there is to say of the whole library. */
  notices?: LibraryRemark[];
}

/** What one run of a library leaves to the next. It can be lost, at the cost of some requests. */
export interface Memory {
  /** A YouTube channel's, once its handle or name has been resolved. */
  channelId?: string;
  /** When the provider's rate limit is reset, if the run has used it up. */
  pausedUntil?: number;
  /** The ids in a partial listing, and those that have left it and are still to be asked about. */
  recent?: string[];
  /** The id after which the next run goes on asking about missing videos. */
  lastAsked?: string;
  /** How many unchanged videos the next run passes before it reads again whether they have a password. */
  rereadFrom?: number;
  /** How far the site's own videos were searched for those that are withheld. */
  searched?: { digest: string; rowId: number };
}

export interface Connection {
  /** As `readAddress` gave it. */
  address: string;
  secret: string | null;
  client: ProviderClient;
  /** Changed in place. */
  memory: Memory;
}

/** How a provider is asked about the videos that its listing lacks. */
export interface Inquiry {
  perRun: number;
  /** Set where the listing may not reach a video that returns. */
  includesWithdrawn?: boolean;
  /** `listedId` names a video of the listing. Throws a `LibraryFailure` when it cannot go on. */
  ask(ids: string[], listedId?: string): AsyncIterable<Answer[]>;
}

export interface Adapter {
  /** The part of a pasted URL that names the library, or `null`. Absent where the secret alone names it. */
  readAddress?(typed: string): string | null;
  /** Throws a `LibraryFailure` when it cannot go on. A video may come twice. */
  list(connection: Connection): AsyncIterable<ListedPage>;
  /** Whether the listing holds only some of the videos, so that one that is missing from it may still exist. */
  isPartial?(secret: string | null): boolean;
  /** Set where `total` may count videos that are never listed. */
  totalIsEstimate?: boolean;
  /** `null` where the listing is the last word, as a playlist's is: a video that it lacks has been taken out. */
  inquiryOf?(connection: Connection): Inquiry | null;
  /** Asks for what the listing does not say of one video: its chapters and, with `hidesPasswords`, its password. */
  complete?(video: AvailableVideo, connection: Connection): Promise<AvailableVideo | WithheldVideo>;
  hidesPasswords?: boolean;
}
