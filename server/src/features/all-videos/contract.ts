import type { PageQuery } from '../../contracts/admin-api';
import type { FindingCode } from '../../contracts/findings';
import type { Paged } from '../../contracts/sitemap';
import type { VideoRow, VideosQuery, VideoWhere } from '../../contracts/all-videos';

/** What there is to filter by, among the videos that the user may read. */
export interface VideoChoices {
  sources: { uid: string; name: string }[];
  locales: string[];
  hosts: string[];
  providers: { key: string; name: string }[];
  /** How many videos have each code. */
  codes: Partial<Record<FindingCode, number>>;
  muted: FindingCode[];
  /** Whether `config/plugins` sets them. */
  isMutingLocked: boolean;
  /** Whether there are further findings, of videos that the user may not read. */
  hasHiddenFindings: boolean;
  /** Whether a list may lack videos because the user may not read them, or a value that they are found by. */
  isLimited: boolean;
}

/** How many of the videos that the user may read have each weakness. None of them is a finding. */
export interface VideoQuality {
  /** The totals of the filter `repeated`. */
  repeated: Record<'title' | 'description' | 'thumbnail', number>;
  /** The total of the filter `hasFileNameTitle`. */
  fileNameTitles: number;
}

/** A query string is flat, so the filters stand beside the rest. */
export type FlatVideosQuery = VideoWhere & Pick<VideosQuery, 'sort'>;

export interface AllVideosApi {
  'GET /videos': { input: FlatVideosQuery & PageQuery; output: Paged<VideoRow> };
  'GET /videos/choices': { input: undefined; output: VideoChoices };
  'GET /videos/quality': { input: undefined; output: VideoQuality };
}

declare module '../../contracts/admin-api' {
  interface AdminApi extends AllVideosApi {}
}
