import { FIELDS } from './fields/descriptions';

export const PLATFORMS = ['web', 'mobile', 'tv'] as const;
export type Platform = (typeof PLATFORMS)[number];

export type Relationship = 'allow' | 'deny';

export interface Chapter {
  name: string;
  /** Seconds from the start of the video. */
  start: number;
}

/** A file of the Media Library. */
export interface MediaFile {
  id?: number;
  url: string;
  name?: string | null;
  mime?: string | null;
  width?: number | null;
  height?: number | null;
  provider?: string | null;
}

/** What a field of each type holds. */
export interface FieldValues {
  string: string;
  text: string;
  uid: string;
  url: string;
  media: MediaFile;
  mediaList: MediaFile[];
  datetime: string | Date;
  boolean: boolean;
  rating: number;
  count: string | number;
  relationship: Relationship;
  duration: number;
  tags: string[];
  countries: string[];
  platforms: string[];
  chapters: Chapter[];
}

export type FieldType = keyof FieldValues;
export type VideoField = keyof typeof FIELDS;

export const VIDEO_FIELDS = Object.keys(FIELDS) as VideoField[];

type VideoValues = { [Field in VideoField]?: FieldValues[(typeof FIELDS)[Field]['type']] | null };

/** A video under the attribute names of the Video content type. It is an interface, so that apps can add to it. */
export interface Video extends VideoValues {}

/** A video as it was stored or typed: any field may hold anything. */
export type UncheckedVideo = Partial<Record<VideoField, unknown>>;

export interface TransformContext {
  entry: Record<string, unknown>;
  uid: string;
  locale: string | null;
}

/** Changes a video before the rules run. `null` keeps it out of the sitemap. */
export type Transform = (video: Video, context: TransformContext) => Video | null;

/** By host, with its subdomains: whether its embeds are video players. */
export type EmbedHosts = Record<string, boolean>;

/** Why a provider's video is not to be shown. `gone`: it is no longer listed. `double`: another Video is the same one. */
export type Unavailability =
  | 'gone'
  | 'private'
  | 'password'
  | 'unlisted'
  | 'not-embeddable'
  | 'age-restricted'
  | 'signed'
  | 'archived'
  | 'failed'
  | 'unplayable'
  | 'audio-only'
  | 'test'
  | 'double'
  | 'unfinished';
