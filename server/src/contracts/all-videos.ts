import type { Finding, FindingCode, Severity } from './findings';

export const VIDEO_STATES = ['listed', 'left-out'] as const;
export type VideoState = (typeof VIDEO_STATES)[number];

export const REPEATED_VALUES = ['title', 'description', 'thumbnail', 'video'] as const;
export type RepeatedValue = (typeof REPEATED_VALUES)[number];

export const VIDEO_SORT_KEYS = [
  'title',
  'page',
  'locale',
  'provider',
  'state',
  'publicationDate',
  'expirationDate',
] as const;
export type VideoSortKey = (typeof VIDEO_SORT_KEYS)[number];
export type VideoSort = VideoSortKey | `${VideoSortKey}:${'asc' | 'desc' | 'ASC' | 'DESC'}`;

/** As a `provider`, it finds the videos that are at no known one. */
export const NO_PROVIDER = 'none';

export const VIDEO_LIMITS = { pageSize: 1_000, documentIds: 10_000, videos: 500, days: 36_500 } as const;

/** A video must pass every filter that is given. */
export interface VideoWhere {
  /** A part of the title or the description, whatever its case and accents; a part of the page's URL; or a document's id. */
  search?: string;
  uid?: string;
  documentIds?: string[];
  /** Just these, such as some results of an earlier call. */
  videos?: Pick<VideoResult, 'uid' | 'documentId' | 'locale' | 'item'>[];
  locale?: string;
  state?: VideoState;
  /** Finds a muted warning too. */
  code?: FindingCode;
  severity?: Severity;
  hasFindings?: boolean;
  /** Of the page, such as `www.example.com`. */
  host?: string;
  /** Such as `youtube`, or `none`. */
  provider?: string;
  /** The name of the library that they came from. */
  library?: string;
  /** Those that have expired are among them. */
  expiresBefore?: string | Date;
  /** In days from now, without those that have expired. */
  expiresWithin?: number;
  repeated?: RepeatedValue;
  /** Such as `IMG_4821` or `harbour.mp4`. */
  hasFileNameTitle?: boolean;
}

export interface VideosQuery {
  page?: number;
  pageSize?: number;
  where?: VideoWhere;
  /** By default, the last one published comes first. */
  sort?: VideoSort;
}

export interface VideoResult {
  uid: string;
  documentId: string;
  locale: string | null;
  /** Tells apart the videos of one entry; `null` where the entry is the video. */
  item: string | null;
  title: string;
  page: string | null;
  state: VideoState;
  /** Gravest first. A muted warning is among them only if `where.code` asks for it. */
  codes: FindingCode[];
  provider: string | null;
  thumbnailUrl: string | null;
  expirationDate: string | null;
  /** With `where.repeated`. The videos that share a value have the same `key`, and follow each other. */
  group?: { key: string; size: number };
}

/** A value that the user may not read is `null`. */
export interface VideoRow extends VideoResult {
  id: number;
  findings: Finding[];
  providerName: string | null;
  /** Where the admin can load the thumbnail itself, or `null` if it must ask `GET /thumbnail`. */
  thumbnailSrc: string | null;
  /** With `where.repeated`, what the group has in common. */
  shared?: string | null;
}
