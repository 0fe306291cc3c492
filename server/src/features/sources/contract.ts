import type { InspectedVideo } from '../../contracts/admin-api';
import type { SettingProblem } from '../../contracts/settings';
import type { SourceSetting } from '../../contracts/sources';

export interface SourceType {
  uid: string;
  displayName: string;
  isSingle: boolean;
}

/** `none` maps what it can of a type in which no video was recognized. */
export interface Suggestion {
  kind: 'fields' | 'each' | 'discover' | 'none';
  /** The attributes that hold the video. */
  place: string;
  source: SourceSetting;
}

/** `mayHoldVideos` is judged by the names and types of its attributes. Rich text does not count, since most types have some. */
export interface TypeChoice extends SourceType {
  mayHoldVideos: boolean;
}

/** A suggestion under which published entries give videos. */
export interface FoundVideos extends Suggestion {
  displayName: string;
  videos: number;
  /** Whether `videos` is worked out from a sample of the entries. */
  isEstimate: boolean;
  /** The values that one of those entries has for the placeholders of a page pattern. */
  example: Record<string, string>;
}

export interface PathChoice {
  path: string;
  /** What it can serve as: a field's value, a text to search as well, or the list of `each`. */
  use: 'value' | 'text' | 'items';
  /** Of a dynamic zone. */
  components?: string[];
}

export interface TypeDetails {
  suggestions: Suggestion[];
  paths: PathChoice[];
}

export interface PreviewedVideo extends InspectedVideo {
  documentId: string;
  locale: string | null;
}

export type SourcePreview =
  | { state: 'unconfigured' }
  /** The paths of the problems start below the source. */
  | { state: 'refused'; problems: SettingProblem[] }
  /** `entries` counts the newest published entries that were read to find the videos. */
  | { state: 'read'; entries: number; videos: PreviewedVideo[] };

export interface SourcesApi {
  /** The types that feed the sitemap, as far as the user may read them. */
  'GET /sources/in-use': { input: undefined; output: SourceType[] };
  'GET /sources/types': { input: undefined; output: TypeChoice[] };
  /** The most videos first. Only what the user could save as a source. */
  'GET /sources/found': { input: undefined; output: FoundVideos[] };
  'GET /sources/types/:uid': { input: undefined; output: TypeDetails };
  'POST /sources/preview': { input: { source: unknown }; output: SourcePreview };
}

declare module '../../contracts/admin-api' {
  interface AdminApi extends SourcesApi {}
}
