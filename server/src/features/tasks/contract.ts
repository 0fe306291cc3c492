import type { Finding } from '../../contracts/findings';
import type { Remark } from '../../contracts/remarks';
import type { VideoField } from '../../contracts/video';

/** For how many days each kind of task is kept, and can be undone. YouTube's data may not be kept for long. */
export const TASK_DAYS = { import: 30, mend: 30, library: 7 } as const;
export type TaskKind = keyof typeof TASK_DAYS;

export const TASK_LIMITS = {
  /** Of the failures, and of the warnings, that a service reports. Further ones are only counted. */
  notes: 10_000,
  /** Of each list that is stored for the panel. */
  rows: 1_000,
  history: 200,
} as const;

export type Count =
  | 'created'
  | 'updated'
  | 'unchanged'
  | 'withdrawn'
  | 'published'
  | 'failed'
  | 'warnings'
  | 'listed'
  | 'listedOncePublished'
  | 'leftOut';

export interface NamedVideo {
  title: string | null;
  /** Its row or line in a file. */
  line?: number;
  /** Its id at a provider. */
  id?: string;
  uid?: string;
  documentId?: string;
  locale?: string | null;
}

export type Note = NamedVideo & Remark;

/** Lists are joined, and of a long text only the part that changes is given. */
export type ShownValue = string | number | boolean | null;

export interface FieldChange {
  field: VideoField;
  before: ShownValue;
  after: ShownValue;
}

export interface ChangedVideo extends NamedVideo {
  /** `linked`: a channel or feed has found a video that the site had already. */
  outcome: 'created' | 'updated' | 'withdrawn' | 'linked';
  isPublished?: boolean;
  fields: FieldChange[];
  /** The file from which a browser will read the new values. */
  fileUrl?: string;
}

export interface Progress {
  /** `waiting`: for another task that adds videos. `matching`: reading the videos that exist. */
  phase: 'checking' | 'listing' | 'waiting' | 'matching' | 'saving' | 'withdrawing';
  done: number;
  total: number | null;
}

/** The lists hold the first of what the counts count. */
export interface Report extends Progress {
  counts: Record<Count, number>;
  /** What concerns the whole task. */
  notices: Remark[];
  /** What the `line` of a video counts. */
  numbering?: 'line' | 'row';
  failed: Note[];
  warnings: Note[];
  /** Without findings, a video is of a locale that is switched off. */
  leftOut: (NamedVideo & { findings: Finding[] })[];
  changes: ChangedVideo[];
}

export type TaskStep = 'preview' | 'run' | 'undo';

export interface Task<Request = unknown> {
  id: number;
  kind: TaskKind;
  request: Request;
  step: TaskStep;
  /** `interrupted`: the instance that ran it is gone. */
  state: 'running' | 'done' | 'stopped' | 'interrupted' | 'failed';
  startedAt: number;
  /** Whether all that it needs is stored, so that it can be confirmed or continued. */
  isResumable: boolean;
  failure?: Remark;
  /** Of the present step. Its lists are empty while it runs, and in the history. */
  report: Report;
}

export interface UndoResult<Reason extends string = string> {
  changed: number;
  /** The first 10,000 of `skippedCount`. */
  skipped: {
    uid: string;
    documentId: string;
    locale: string | null;
    title: string;
    reason: Reason;
    message: string;
  }[];
  skippedCount: number;
}

/** A task as the panel follows it. */
export type FollowedTask = Task & { mayManage: boolean; isUndoable: boolean };

declare module '../../contracts/admin-api' {
  interface AdminApi {
    'GET /tasks': { input: undefined; output: (Task & { userName: string | null })[] };
    'GET /tasks/:id': { input: undefined; output: FollowedTask };
    /** Confirms a preview, or continues a task that ended early. */
    'POST /tasks/:id/run': { input: undefined; output: null };
    'POST /tasks/:id/stop': { input: undefined; output: null };
    'POST /tasks/:id/undo': { input: undefined; output: null };
  }
}
