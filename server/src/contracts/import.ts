import type { Finding } from './findings';
import type { ImportNoteKind } from './import-texts/en';
import type { VideoField } from './video';

export const IMPORT_LIMITS = {
  /** After unzipping: ten full sitemaps. */
  bytes: 524_288_000,
  /** A workbook is read whole, and so is an answer from an address. */
  workbookBytes: 104_857_600,
  downloadBytes: 104_857_600,
  /** Of all sheets, with the empty ones above and left of a sheet's last value. */
  workbookCells: 10_000_000,
  workbookParts: 10_000,
  /** Empty ones included: more than a spreadsheet holds. */
  rows: 1_100_000,
  nesting: 64,
  /** Of one video's values together. */
  videoCharacters: 1_000_000,
  rowCharacters: 5_000_000,
  /** Of one `url` or `item`, which is read whole: far more than a page of 1,000 videos takes. */
  entryCharacters: 25_000_000,
  entryElements: 250_000,
  /** An item's videos times its child elements. */
  itemLookups: 2_000_000,
  /** The rows in which a table's header is looked for. */
  headerRows: 50,
  /** Of the failures, and of the warnings. Further ones are only counted. */
  listedNotes: 10_000,
  /** The videos whose changes the panel shows. Further ones are only counted. */
  listedChanges: 1_000,
} as const;

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const DECIMAL_MARKS = ['point', 'comma'] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** What settles the values that can be read in two ways. */
export interface ReadOptions {
  /** A label of the WHATWG Encoding Standard, such as `windows-1252`. UTF-8 by default. */
  encoding?: string;
  dateOrder?: DateOrder;
  decimalMark?: DecimalMark;
}

export interface ImportSettings extends ReadOptions {
  publish?: boolean;
  /** Publishes the changes to videos that are published, and leaves drafts as drafts. */
  republish?: boolean;
  dryRun?: boolean;
  /** For the videos that name none, and whose page tells none. By default, Strapi's default locale. */
  locale?: string;
}

export interface ImportProgress {
  /** `waiting`: for another import to end. `matching`: reading the videos that exist. */
  phase: 'checking' | 'waiting' | 'matching' | 'importing';
  /** From 0 to 1, within the phase. */
  share: number;
}

export interface ImportOptions extends ImportSettings {
  onProgress?: (progress: ImportProgress) => void;
  /** Stops the import after the current video. What it has saved stays. */
  signal?: AbortSignal;
}

/** What an import has to say, in no language yet. A value named `field` is the name of an attribute. */
export interface Remark {
  kind: ImportNoteKind;
  values?: Record<string, string | number>;
}

/** What a `line` counts: the lines of XML, or rows as a spreadsheet numbers them. */
export type Numbering = 'line' | 'row';

export interface ImportNote extends Remark {
  line: number;
  /** Of the video that it is about. */
  title?: string;
}

export type ImportOutcome = 'created' | 'updated' | 'unchanged';

export interface ImportReport extends Record<ImportOutcome, number> {
  failed: { line: number; message: string }[];
  warnings: { line: number; message: string }[];
}

export interface ExportOptions {
  /** By default, every locale. */
  locale?: string;
  /** From 0 to 1. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

export interface ImporterService {
  importFile(path: string, options?: ImportOptions): Promise<ImportReport>;
  exportFile(path: string, options?: ExportOptions): Promise<{ exported: number }>;
}

/** One of a file's first videos, as it was read. */
export interface SampleVideo {
  line: number;
  title: string | null;
  page: string | null;
  locale: string;
  duration: number | null;
  publicationDate: string | null;
  outcome: ImportOutcome;
}

export interface NoteList {
  total: number;
  /** The first ones. */
  notes: ImportNote[];
}

/** Lists are joined, and of a long text only the part that changes is given. */
export type ShownValue = string | number | boolean | null;

export interface FieldChange {
  field: VideoField;
  /** Absent in a report that an earlier release stored for a user who could not read it. */
  before?: ShownValue;
  after: ShownValue;
}

export interface NamedVideo {
  line: number;
  title: string | null;
  locale: string;
}

export interface ChangedVideo extends NamedVideo {
  isPublished: boolean;
  fields: FieldChange[];
}

export interface LeftOutVideo extends NamedVideo {
  /** Empty for a video of a locale that is switched off. */
  findings: Finding[];
}

export interface VideoList<Video> {
  total: number;
  /** The first ones. */
  videos: Video[];
}

/** What the sitemap's rules make of a file's videos, as the import leaves them. */
export interface Listing {
  listed: number;
  /** Drafts, and changes that stay in one. */
  listedOncePublished: number;
  leftOut: VideoList<LeftOutVideo>;
}

/** The report with all that the panel shows. */
export interface ImportDetails extends Record<ImportOutcome, number> {
  numbering: Numbering;
  published: number;
  changed: VideoList<ChangedVideo>;
  /** `null` until the site's address is set. */
  listing: Listing | null;
  sample: SampleVideo[];
  failed: NoteList;
  warnings: NoteList;
}

/** A user's latest import in the panel. `interrupted`: the instance that ran it is gone. */
export interface ImportJob {
  id: number;
  state: 'running' | 'done' | 'stopped' | 'refused' | 'interrupted';
  fileName: string;
  settings: ImportSettings;
  progress: ImportProgress;
  details: ImportDetails | null;
  refusal: Remark | null;
}

export interface ImportPage {
  job: ImportJob | null;
  /** Those in which the user may create or change videos. */
  locales: { code: string; name: string; isDefault: boolean }[];
}
