import type { Recognition } from '../../contracts/recognition';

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

declare module '../../contracts/admin-api' {
  interface AdminApi {
    'POST /entries/:uid/recognition': { input: { text: string }; output: Recognition };
    'POST /entries/:uid/lookup': { input: LookupRequest; output: LookupResult };
  }
}
