import type { VideoResult, VideosQuery } from './all-videos';
import type { FindingCode, Severity } from './findings';
import type { MistakeReason } from './settings';
import type { VideoField } from './video';

export type SitemapState = 'unconfigured' | 'fresh' | 'stale' | 'building' | 'failed';

export interface FileStatus {
  url: string;
  videos: number;
  /** Before compression. */
  bytes: number;
  lastmod: string;
}

export interface IndexStatus {
  host: string;
  /** The address for the site's robots.txt. */
  url: string;
  /** The host's Media RSS. */
  feedUrl: string;
}

/** By the feature that reports them. A feature's `contract.ts` adds its own. */
export interface SetupWarningCodes {
  core:
    | 'sitemap-url-local'
    | 'media-url-local'
    | 'index-full'
    | 'config-differs'
    | 'source-missing'
    | 'source-stopped'
    | 'source-incomplete'
    | 'switch-paused'
    | 'library-failed'
    | 'library-held'
    | 'library-stale'
    | 'hreflang-unsupported'
    | 'hreflang-shared'
    | MistakeReason;
}

export interface SetupWarning {
  code: SetupWarningCodes[keyof SetupWarningCodes];
  message: string;
  values: Record<string, string>;
  /** Where a live check found it. */
  checkedAt?: string;
}

export interface FailedEvent {
  job: 'build' | 'library' | 'search-console';
  message: string;
}

export interface SitemapStatus {
  state: SitemapState;
  /** Why the last build failed, for as long as the state is `failed`. */
  error: string | null;
  builtAt: string | null;
  /** How far a build that reads every video has come, from 0 to 1. */
  progress: number | null;
  listed: number;
  /** Those of `listed` that have a warning which is not muted. */
  warned: number;
  /** The warnings whose codes are in `mutedFindings`. */
  muted: number;
  leftOut: number;
  indexes: IndexStatus[];
  files: FileStatus[];
  warnings: SetupWarning[];
}

export interface FindingsQuery {
  uid?: string;
  documentId?: string;
  locale?: string;
  severity?: Severity;
  code?: FindingCode;
  page?: number;
  pageSize?: number;
}

export interface FindingResult {
  uid: string;
  documentId: string;
  locale: string | null;
  /** Tells apart the videos of one entry; `null` where the entry is the video. */
  item: string | null;
  title: string;
  code: FindingCode;
  severity: Severity;
  field: VideoField | null;
  message: string;
}

export interface Paged<Result> {
  results: Result[];
  pagination: { page: number; pageSize: number; pageCount: number; total: number };
}

export interface SyncOptions {
  /** In milliseconds. */
  timeout?: number;
}

export interface RebuildOptions extends SyncOptions {
  /** Fill the files anew from the first, where pages would otherwise keep theirs. */
  repack?: boolean;
}

export interface SitemapService {
  sync(options?: SyncOptions): Promise<void>;
  rebuild(options?: RebuildOptions): Promise<void>;
  status(): Promise<SitemapStatus>;
  findings(query?: FindingsQuery): Promise<Paged<FindingResult>>;
  videos(query?: VideosQuery): Promise<Paged<VideoResult>>;
}

export interface StructuredDataService {
  /** The `VideoObject`s of the page at this address or path, as JSON that is safe in a `script` element. */
  forPage(url: string): Promise<string>;
}
