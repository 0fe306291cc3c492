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
  url: string;
  mime?: string | null;
  width?: number | null;
  height?: number | null;
  provider?: string | null;
}

/** A video under the attribute names of the Video content type. */
export interface Video {
  title?: string | null;
  slug?: string | null;
  pageUrl?: string | null;
  description?: string | null;
  file?: MediaFile | null;
  contentUrl?: string | null;
  playerUrl?: string | null;
  thumbnail?: MediaFile | null;
  thumbnailUrl?: string | null;
  duration?: number | null;
  publicationDate?: string | Date | null;
  expirationDate?: string | Date | null;
  tags?: string[] | null;
  familyFriendly?: boolean | null;
  rating?: number | null;
  viewCount?: string | number | null;
  countries?: string[] | null;
  countriesRule?: Relationship | null;
  platforms?: string[] | null;
  platformsRule?: Relationship | null;
  requiresSubscription?: boolean | null;
  live?: boolean | null;
  uploader?: string | null;
  uploaderUrl?: string | null;
  chapters?: Chapter[] | null;
  excludeFromSitemap?: boolean | null;
}

export type VideoField = keyof Video;

export const VIDEO_FIELDS = [
  'title',
  'slug',
  'pageUrl',
  'description',
  'file',
  'contentUrl',
  'playerUrl',
  'thumbnail',
  'thumbnailUrl',
  'duration',
  'publicationDate',
  'expirationDate',
  'tags',
  'familyFriendly',
  'rating',
  'viewCount',
  'countries',
  'countriesRule',
  'platforms',
  'platformsRule',
  'requiresSubscription',
  'live',
  'uploader',
  'uploaderUrl',
  'chapters',
  'excludeFromSitemap',
] as const satisfies VideoField[];

/** A video as it was stored or typed: any field may hold anything. */
export type UncheckedVideo = Partial<Record<VideoField, unknown>>;

export interface TransformContext {
  entry: Record<string, unknown>;
  uid: string;
  locale: string | null;
}

/** Changes a video before the rules run. `null` keeps it out of the sitemap. */
export type Transform = (video: Video, context: TransformContext) => Video | null;
