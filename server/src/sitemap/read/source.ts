import type { VideoField } from '../../contracts/video';
import type { TextBudget } from '../../platform/content/text-budget';
import type { SourceVideo } from '../../video/source-video';

export interface RowRef {
  uid: string;
  rowId: number;
}

export const keyOfRow = ({ uid, rowId }: RowRef): string => `${uid} ${rowId}`;

/** The rows of a content type above one id and up to another. `until: null` has no end. */
export interface RowRange {
  uid: string;
  after: number;
  until: number | null;
}

/** An entry as it stands in the Content Manager's form. */
export interface EntryForm {
  /** Absent until the entry is first saved. */
  documentId: string | undefined;
  locale: string | null;
  /** Any attribute may be absent, or hold anything. */
  values: Record<string, unknown>;
  /** Told of each file or related entry that the form links to, and the saved entry does not. */
  onLink?: (row: RowRef) => void;
}

/** What is read of one content type. */
export interface FieldRead {
  uid: string;
  /** As a role's permissions name it: `title`, `seo.summary`. `null` where the right to read the entry is enough. */
  path: string | null;
  /** How the type is reached, unless it is the source's own. */
  link?: 'relation' | 'media' | 'alias';
}

/** The published videos of one content type. It reads in the caller's transaction, if there is one. */
export interface Source {
  uid: string;
  /** Up to `limit` published rows above an id, in the order of their ids. */
  rowIdsAfter(after: number, limit: number): Promise<number[]>;
  /** A row that is gone, or is a draft, gives nothing. To read many rows, call it through `readInParts`. */
  read(rowIds: number[], budget?: TextBudget): Promise<SourceVideo[]>;
  /** The published rows of these documents, in every locale. */
  rowIdsOf(documentIds: string[]): Promise<number[]>;
  /** The highest id of the table, by which progress is told. */
  lastRowId(): Promise<number>;
  /** The videos that the entry would have if this form were published. */
  preview(form: EntryForm): Promise<SourceVideo[]>;
  /** The attributes from which a field is made. */
  readsOf(field: VideoField): FieldRead[];
}

/** Stands in for a source that was removed, so that its entries are. */
export function emptySource(uid: string): Source {
  return {
    uid,
    rowIdsAfter: async () => [],
    read: async () => [],
    rowIdsOf: async () => [],
    lastRowId: async () => 0,
    preview: async () => [],
    readsOf: () => [],
  };
}
