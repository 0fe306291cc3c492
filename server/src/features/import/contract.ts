import type { ContentLocale } from '../../contracts/admin-api';
import { languageOf } from '../../contracts/messages';
import { describerOf } from '../../contracts/remarks';
import type { Describe, Remark as AnyRemark } from '../../contracts/remarks';
import type { FlatVideosQuery } from '../all-videos/contract';
import type { UndoResult } from '../tasks/contract';
import { describeWriterRemark } from '../writer/contract';
import { en, enStatuses } from './texts/en';
import { fr, frStatuses } from './texts/fr';

/** The form field of the file. It is the one whose uploads Strapi removes again. */
export const IMPORT_FILE_FIELD = 'files';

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
  /** Stops the import after the videos that are being saved. What it has saved stays. */
  signal?: AbortSignal;
}

export type Remark = AnyRemark<keyof typeof en>;

const describe = describerOf({ en, fr }, describeWriterRemark);

export const describeRemark: Describe = ({ kind, values = {} }, locale = 'en') => {
  const statuses = { en: enStatuses, fr: frStatuses }[languageOf(locale)];
  const status = Object.hasOwn(statuses, values.status ?? '') && statuses[values.status as string];
  return describe({ kind, values: { ...values, ...(status && { status }) } }, locale);
};

export interface ImportReport {
  /** For `undo`. A dry run has none. */
  id: number | null;
  created: number;
  updated: number;
  unchanged: number;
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
  undo(id: number): Promise<UndoResult>;
}

export interface ImportRequest {
  fileName: string;
  settings: ImportSettings;
  /** The size of the file, where it is stored so that the import can be continued. */
  bytes?: number;
}

export interface ExportQuery extends FlatVideosQuery {
  /** Of the sentences about issues. */
  language?: string;
  /** As JSON, a list of `[documentId, locale, item]`: only these videos. */
  selected?: string;
}

declare module '../../contracts/admin-api' {
  interface AdminApi {
    /** The locales in which the user may create or change videos. */
    'GET /import': { input: undefined; output: { locales: ContentLocale[] } };
    /** A multipart form: the file, and `settings` as JSON. It answers with the task's id. */
    'POST /import': { input: { settings: string }; output: { id: number } };
    /** Every Video, with the drafts. */
    'GET /export': { input: { locale?: string }; output: unknown };
    /** The published videos that All videos finds. */
    'GET /export/found': { input: ExportQuery; output: unknown };
  }
}
