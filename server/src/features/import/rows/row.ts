import { stripVTControlCharacters } from 'node:util';

import { FIELDS } from '../../../contracts/fields';
import { IMPORT_LIMITS } from '../contract';
import type { ReadOptions, Remark } from '../contract';
import { LIMITS } from '../../../contracts/limits';
import type { Video } from '../../../contracts/video';
import { cutText, excerpt, isBlank } from '../../../platform/text';
import { ImportRefusal } from './refusal';
import { FILE_FIELDS, readValue } from './typed-values';
import type { FileField } from './typed-values';

/** The columns that say which entry a video is, and not what it holds. */
export const ENTRY_COLUMNS = ['locale', 'status', 'documentId', 'contentType', 'exportRevision'] as const;
export type Column = FileField | (typeof ENTRY_COLUMNS)[number];

/** One video as a file spells it. A list that the format keeps apart is given as JSON. */
export type Cells = Partial<Record<Column, string>>;
export type Values = Pick<Video, FileField>;

/** What there is to say about a line, with the title of its video if it has one. */
export type ItemNote = { title?: string } & ({ failure: Remark } | { warning: Remark });

export interface CellsItem extends Pick<
  PlainVideo,
  'guid' | 'hreflang' | 'isPartial' | 'isForeign' | 'uploadPaths'
> {
  cells: Cells;
  /** Whether its texts are known to be no HTML, whatever they look like. */
  isPlainText?: boolean;
}

/** What a format's reader finds at a line: that of the text in XML, and otherwise the number of the row. */
export type FileItem = { line: number } & (CellsItem | ItemNote);

/** A video as a file or a library gives it, before it is compared with the site's. A public one has no `status`. */
export interface PlainVideo extends Pick<Cells, (typeof ENTRY_COLUMNS)[number]> {
  /** Only what is given: an empty cell says nothing. */
  values: Values;
  warnings: Remark[];
  /** In a row with a `documentId`, the fields whose column is there, and whose cell is empty. */
  emptyFields?: FileField[];
  /** The id that its feed or table gives it, by which a library knows it again. */
  guid?: string;
  /** The language that a sitemap gives the video's page. */
  hreflang?: string;
  /** Too little for a new video, and enough to change the one that its `documentId` or slug names. */
  isPartial?: boolean;
  /** Only a link and a status, as a playlist has for a video that is private or deleted. */
  isStandIn?: boolean;
  /** Whether a `documentId` of its own is that of another content type, which has other attributes. */
  isForeign?: boolean;
  /** Those of its values that are paths in a Strapi's Media Library. */
  uploadPaths?: string[];
  /** The values that held HTML, as the file has them. */
  htmlValues?: Values;
}

/** What the reading half of an import hands to the saving half. */
export type ImportItem = { line: number } & ({ video: PlainVideo } | ItemNote);

export interface CellOptions extends ReadOptions {
  /** Whether a spreadsheet may have shown any time without its seconds. */
  hidesSeconds?: boolean;
  /** The only fields to read, so that a fault in another refuses no video. */
  fields?: FileField[];
}

/** Strapi's `string`, on PostgreSQL and MySQL. */
export const STRING_LENGTH = 255;

const EXAMPLES: Cells = {
  duration: '125, 2:05',
  rating: '4.5',
  viewCount: '12345',
  chapters: '2:05 Intro',
  tags: 'rope, sailing',
  countries: 'FR DE',
  platforms: 'web tv',
};

/** A spreadsheet takes `45:30` for hours and minutes, and writes `45:30:00`. No video in a sitemap is that long. */
function shiftedTime(text: string, { hidesSeconds }: CellOptions): Remark | null {
  const [, hours, minutes] = /^(\d{1,3}):([0-5]\d):00$/.exec(text) ?? [];
  const seconds = Number(hours) * 3_600 + Number(minutes) * 60;
  if (!(seconds > (hidesSeconds ? 0 : LIMITS.durationSeconds))) return null;
  const values = { field: 'duration', value: text, typed: `${hours}:${minutes}`, seconds: seconds / 60 };
  return { kind: 'duration-ambiguous', values };
}

export function readVideo(cells: Cells, options: CellOptions): PlainVideo {
  const characters = Object.values(cells).reduce((sum, cell) => sum + (cell?.length ?? 0), 0);
  if (characters > IMPORT_LIMITS.videoCharacters)
    throw new ImportRefusal('row-large', { limit: IMPORT_LIMITS.videoCharacters });

  const values: Record<string, unknown> = {};
  const warnings: Remark[] = [];
  for (const field of options.fields ?? FILE_FIELDS) {
    // A tool's output may keep a terminal's colours, and PostgreSQL stores no NUL.
    const text = stripVTControlCharacters(cells[field] ?? '')
      .replaceAll('\0', ' ')
      .trim();
    if (isBlank(text)) continue;
    const drop = (part: string): unknown =>
      warnings.push({
        kind: 'value-dropped',
        values: { field, value: excerpt(part), example: EXAMPLES[field] ?? '' },
      });
    const value = readValue(text, field, options, drop);
    const doubt = field === 'duration' && shiftedTime(text, options);
    if (doubt) {
      warnings.push(doubt);
    } else if (value === undefined) {
      drop(text);
    } else if (FIELDS[field].type === 'string') {
      values[field] = cutText(String(value), STRING_LENGTH);
      if (values[field] !== value)
        warnings.push({ kind: 'value-cut', values: { field, limit: STRING_LENGTH } });
    } else if (!Array.isArray(value) || value.length > 0) {
      values[field] = value;
    }
  }
  const [locale, status, documentId, , exportRevision] = ENTRY_COLUMNS.map(
    (column) => cells[column] || undefined,
  );
  const emptyFields = documentId && FILE_FIELDS.filter((field) => cells[field] === '');
  return {
    values,
    warnings,
    locale,
    status,
    documentId,
    ...(emptyFields && { emptyFields, exportRevision }),
  };
}
