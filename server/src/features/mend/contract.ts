import type { VideoResult, VideoWhere } from '../../contracts/all-videos';
import { FIELDS, fieldsOfType } from '../../contracts/fields';
import { describerOf } from '../../contracts/remarks';
import { VIDEO_FIELDS } from '../../contracts/video';
import type { VideoField } from '../../contracts/video';
import type { UndoResult as TaskUndoResult } from '../tasks/contract';
import { describeWriterRemark } from '../writer/contract';
import type { WriterRemarkKind } from '../writer/contract';
import { en, fr } from './texts';

export const MEND_LIMITS = {
  /** Of a template, and of the texts of a replacement. */
  patternLength: 4_000,
  valueLength: 100_000,
  samples: 25,
  filesPerPage: 50,
} as const;

/** The fields in which text can be replaced. */
export const TEXT_FIELDS: VideoField[] = fieldsOfType('string', 'text', 'uid', 'url');

export const PLACEHOLDER = /\{([^{}]*)\}/g;

const PLACEHOLDER_NAMES: string[] = [
  ...VIDEO_FIELDS.filter((field) => !/^(?:media|captions|chapters)/.test(FIELDS[field].type)),
  'locale',
  'documentId',
];

export const unknownPlaceholderIn = (template: string): string | undefined =>
  [...template.matchAll(PLACEHOLDER)].find(([, name = '']) => !PLACEHOLDER_NAMES.includes(name.trim()))?.[0];

/** The warnings that end once the video holds what the sitemap lists. */
export const REPAIRABLE_CODES = [
  'title-long',
  'description-long',
  'uploader-long',
  'tags-many',
  'duration-range',
  'rating-range',
  'views-range',
  'value-dropped',
  'url-dropped',
  'uploader-foreign',
  'player-rewritten',
  'page-absolute',
] as const;
export type RepairableCode = (typeof REPAIRABLE_CODES)[number];

export type MendAction =
  /** `null` empties a field. A media field takes a file's id, and any other also takes text, as in an imported table. */
  | { set: Partial<Record<VideoField, unknown>> }
  /** Writes only empty fields, from templates such as `A {title} template`. */
  | { fill: Partial<Record<VideoField, string>> }
  /** Plain text, not a pattern. */
  | { replace: { fields: VideoField[]; from: string; to: string } }
  /** Fills an empty title, description, thumbnail and duration with what the video's provider tells. */
  | { lookUp: true };

/** Only a browser can `capture` the thumbnail and the duration of an uploaded file. */
export type PanelAction = MendAction | { capture: true } | { repair: RepairableCode } | { unpublish: true };

export interface MendOptions {
  where: VideoWhere;
  action: MendAction;
  /** Without it, only drafts change. */
  publish?: boolean;
  dryRun?: boolean;
}

export type MendedVideo = Pick<VideoResult, 'uid' | 'documentId' | 'locale' | 'title'>;

export type SkipReason = keyof typeof en | WriterRemarkKind;

export const describeSkip = describerOf({ en, fr }, describeWriterRemark);

export type UndoResult = TaskUndoResult<SkipReason>;

export interface MendResult extends UndoResult {
  /** For `undo`. A dry run has none. */
  id: number | null;
  /** What was passed over in videos that did change. */
  warnings: UndoResult['skipped'];
  /** `path` is the entry's own attribute, which for a source may be named otherwise than the `field`. */
  samples: (MendedVideo & { field: VideoField; path: string; before: unknown; after: unknown })[];
  /** How many videos enter the sitemap, and how many leave it, once the changes are published. */
  listed: number;
  leftOut: number;
}

export interface MendService {
  run(options: MendOptions): Promise<MendResult>;
  undo(id: number): Promise<UndoResult>;
}

export interface MendRequest {
  where: VideoWhere;
  action: PanelAction;
  publish: boolean;
  /** Also takes those of `where.documentIds` that are not published. It never publishes them. */
  withDrafts?: boolean;
}

export interface FileToCapture {
  id: number;
  title: string;
  url: string;
  needsThumbnail: boolean;
}

export interface Capture {
  id: number;
  /** The id of the uploaded frame. */
  thumbnail?: number;
  duration?: number;
}

declare module '../../contracts/admin-api' {
  interface AdminApi {
    /** Starts a preview, and answers with the task's id. */
    'POST /mends': { input: MendRequest; output: { id: number } };
    'GET /mends/:id/files': { input: { after: number }; output: FileToCapture[] };
    'POST /mends/:id/captures': { input: Capture; output: null };
  }
}
