import type { Finding } from './findings';
import type { SetupWarning } from './sitemap';

/** The key of a provider that has an oEmbed endpoint, such as `vimeo`. */
export type OembedProvider = string;

/** What a provider tells of a video, under the names of the Video type's attributes. */
export interface ProviderDetails {
  title?: string;
  description?: string;
  thumbnailUrl?: string;
  duration?: number;
  publicationDate?: string;
  /** Only where the link that was asked about gives no player by itself. */
  playerUrl?: string;
}

/** `unknown`: the provider has no such video. `restricted`: it tells nothing about it to this site. */
export type LookupRefusal = 'unknown' | 'restricted' | 'busy' | 'failed';

export type LookupResult =
  | { state: 'found'; provider: string; details: ProviderDetails }
  | { state: LookupRefusal; provider: string }
  | { state: 'unsupported' };

export interface LookupRequest {
  locale?: string;
  playerUrl?: string;
  contentUrl?: string;
}

/** The most that the form's box takes. */
export const PASTED_LENGTH = 100_000;

export type AddressField = 'contentUrl' | 'playerUrl' | 'thumbnailUrl' | 'pageUrl';

/** What was pasted as a video. */
export interface Recognition {
  kind:
    | 'provider'
    | 'file'
    | 'player'
    | 'image'
    | 'page'
    | 'unreadable'
    | 'expiring'
    | `no-video.${'type' | 'provider' | 'service' | 'host' | 'page' | 'id' | 'review'}`;
  /** Of the provider, or else the host. */
  name?: string;
  /** Where its address belongs. Without one it is refused. */
  field?: AddressField;
  /** That address, and what else an embed code tells. */
  values: Partial<Record<AddressField | 'title', string>>;
}

export interface CheckReport {
  /** `null` if nothing has been checked yet. */
  checkedAt: string | null;
  /** Whether a host gave no answer for the first time, or asked for a pause. */
  undecided: boolean;
}

export interface EntryCheckReport extends CheckReport {
  /** The entry's published videos that the rules let through. */
  videos: number;
  /** Those of them that have been checked at their present addresses. */
  checked: number;
  findings: Finding[];
}

/** The settings that make Strapi speak to other hosts by itself. Where they are stored, a copy of the database pauses them. */
export const OUTSIDE_SWITCHES = [
  'indexNow',
  'liveChecks',
  'providerLookups',
  'libraries',
  'searchConsole',
  'alerts',
] as const;
export type OutsideSwitch = (typeof OUTSIDE_SWITCHES)[number];

export interface SetupCheckReport extends CheckReport {
  warnings: SetupWarning[];
}

export interface EntryCheckRequest {
  documentId: string;
  locale?: string;
}

/** A GET reads the last result. A POST makes requests to other hosts. */
export interface WebApi {
  'GET /entries/:uid/live-check': { input: EntryCheckRequest; output: EntryCheckReport };
  'POST /entries/:uid/live-check': { input: EntryCheckRequest; output: EntryCheckReport };
  'GET /live-check': { input: undefined; output: SetupCheckReport };
  'POST /live-check': { input: undefined; output: SetupCheckReport };
  'POST /entries/:uid/recognition': { input: { text: string }; output: Recognition };
  'POST /entries/:uid/lookup': { input: LookupRequest; output: LookupResult };
}
