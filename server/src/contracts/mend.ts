import type { VideoResult, VideoWhere } from './all-videos';
import { FIELDS } from './fields';
import type { FieldChange } from './import';
import type { SkipReason } from './mend-texts';
import type { MessageValues } from './messages';
import { VIDEO_FIELDS } from './video';
import type { VideoField } from './video';

export const MEND_LIMITS = {
  undoDays: 30,
  /** Of a template, and of the texts of a replacement. */
  patternLength: 4_000,
  valueLength: 100_000,
  samples: 25,
  skippedInPanel: 200,
  skippedInService: 10_000,
  filesPerPage: 50,
} as const;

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
export type PanelAction = MendAction | { capture: true } | { repair: RepairableCode };

export interface MendOptions {
  where: VideoWhere;
  action: MendAction;
  /** Without it, only drafts change. */
  publish?: boolean;
  dryRun?: boolean;
}

export type MendedVideo = Pick<VideoResult, 'uid' | 'documentId' | 'locale' | 'title'>;

export interface Skip {
  reason: SkipReason;
  values?: MessageValues;
}

export interface UndoResult {
  changed: number;
  /** The first 10,000 of `skippedCount`. */
  skipped: (MendedVideo & { reason: SkipReason; message: string })[];
  skippedCount: number;
}

export interface MendResult extends UndoResult {
  /** For `undo`. A dry run has none. */
  id: number | null;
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

/** Where a source's entries store a video's field. */
export interface WrittenAttribute {
  field: VideoField;
  /** Its display name. */
  contentType: string;
  path: string;
}

export interface MendReport extends Pick<MendResult, 'changed' | 'skippedCount' | 'listed' | 'leftOut'> {
  total: number;
  done: number;
  /** The last video that the counts include, after which an interrupted mend goes on. */
  cursor: number;
  skipped: (MendedVideo & Skip)[];
  /** With `capture`, `fileUrl` is what the values will be read from. */
  samples: (MendedVideo & FieldChange & { fileUrl?: string })[];
  /** Each one that a change goes to. Absent where only Videos change. */
  attributes?: WrittenAttribute[];
}

export type MendStep = 'preview' | 'run' | 'undo';

export interface Mend extends Pick<MendRequest, 'action' | 'publish'> {
  id: number;
  startedAt: number;
  step: MendStep;
  state: 'running' | 'done' | 'stopped' | 'interrupted' | 'failed';
  /** Of the present step. */
  report: MendReport;
  failure?: string;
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

/** A user sees only their own mends. */
export interface MendApi {
  'GET /mends': { input: undefined; output: Mend[] };
  /** Starts a preview. */
  'POST /mends': { input: MendRequest; output: Mend };
  'GET /mends/:id': { input: undefined; output: Mend };
  /** Confirms a preview, or goes on with a mend that ended early. */
  'POST /mends/:id/run': { input: undefined; output: Mend };
  'POST /mends/:id/stop': { input: undefined; output: Mend };
  'POST /mends/:id/undo': { input: undefined; output: Mend };
  'GET /mends/:id/files': { input: { after: number }; output: FileToCapture[] };
  'POST /mends/:id/captures': { input: Capture; output: null };
}
