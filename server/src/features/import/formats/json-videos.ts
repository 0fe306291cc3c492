import { omit, once, pick, pickBy } from 'es-toolkit';

import { IMPORT_LIMITS } from '../../../contracts/import';
import type { Remark } from '../../../contracts/import';
import { ImportRefusal } from '../rows/refusal';
import type { Cells, FileItem } from '../rows/row';
import { jsonObjectsOf } from './json-objects';
import { rowOf, statusOfList } from './json-rows';
import type { JsonRow } from './json-rows';
import { isObject, textOfValue } from './json-values';
import type { Fields } from './json-values';
import { savedItemFields } from './saved-replies';
import { isStatusColumn } from './status-columns';
import type { TableColumn } from './table-columns';
import { plays, readRow } from './table-rows';
import { createPostCounter } from './wordpress-posts';
import { isWordPressReply, videosOfWordPressReply } from './wordpress-reply';
import { isYtDlp, ytDlpFields } from './yt-dlp';

const KEYS_REPORTED = 100;
const MOST_CHECKBOXES = 20;
/** Keys that yt-dlp and the providers use in another sense than our columns, or that their readers have judged. */
const TOOLS_OWN = [
  'url',
  'link',
  'language',
  'uploader_url',
  'embedCode',
  'status',
  'availability',
  'isPublic',
];

const isAirtable = ({ fields, createdTime }: Fields): boolean => isObject(fields) && Boolean(createdTime);

/** What only the whole file tells of its objects. */
interface Survey {
  /** By position, the status of the list that an object stands in. It may follow the list. */
  statuses: Map<number, string>;
  /** Airtable leaves a box that is not checked out of its record. */
  unchecked: Fields;
}

async function surveyOf(pieces: AsyncIterable<string>): Promise<Survey> {
  const statuses = new Map<number, string>();
  const checkboxes = new Set<string>();
  for await (const { object, position, firstWithin } of jsonObjectsOf(pieces)) {
    const status = firstWithin < position && statusOfList(object);
    if (status) for (let within = firstWithin; within < position; within += 1) statuses.set(within, status);
    for (const [name, value] of isAirtable(object) ? Object.entries(object.fields as Fields) : [])
      if (value === true && isStatusColumn(name) && checkboxes.size < MOST_CHECKBOXES) checkboxes.add(name);
  }
  return { statuses, unchecked: Object.fromEntries([...checkboxes].map((name) => [name, null])) };
}

/** The cells of an item of yt-dlp or of a provider's API. `null` if it is no video, `undefined` if it is neither's. */
function toolCellsOf(object: Fields): Cells | null | undefined {
  const fields = isYtDlp(object) ? ytDlpFields(object) : savedItemFields(object);
  if (!fields) return fields;
  // What a user has added to the item counts too.
  const isPlain = (value: unknown): boolean => typeof value === 'string' || typeof value === 'boolean';
  const added = rowOf(pickBy(omit(object, TOOLS_OWN), isPlain)).cells;
  const texts = Object.entries(fields).map(([name, value]) => [
    name,
    textOfValue(value, name as TableColumn),
  ]);
  return { ...omit(added, ['content']), ...Object.fromEntries(texts.filter(([, text]) => text)) };
}

/**
 * The rows of an object: itself, or else the videos somewhere within it. One of those that has no title is a part
 * of the entry around it, as a component of Strapi's is.
 */
function rowsOf(object: Fields, around: Cells, isNested: boolean): JsonRow[] {
  const isNotions = object.object === 'page' && isObject(object.properties);
  const own = rowOf(isNotions ? pick(object, ['properties', 'archived', 'in_trash']) : object);
  const { title, status = around.status } = own.cells;
  const inherited = title ? {} : omit(around, ['documentId']);
  const row = { ...own, cells: { ...inherited, ...own.cells, status } };
  if (plays(own.cells) || own.isOurs) return [row];

  const hasPage = title && (own.cells.pageUrl || own.cells.slug);
  const within = hasPage ? row.cells : { status: statusOfList(object) ?? around.status };
  const nested = own.rest
    .flat(IMPORT_LIMITS.nesting)
    .flatMap((inner) => (isObject(inner) ? rowsOf(inner, within, true) : []))
    .filter(({ cells }) => !hasPage || plays(cells));
  if (nested.length > 0) return nested;
  // Menus and people have names and links too.
  return !isNested || (hasPage && 'title' in (isObject(object.node) ? object.node : object)) ? [row] : [];
}

/** The keys of an object are a table's columns, and it is a row. A `line` counts the videos. */
export async function* readJson(open: () => AsyncIterable<string>): AsyncGenerator<FileItem> {
  const survey = once(() => surveyOf(open()));
  const reported = new Set<string>();
  const skippedPosts = createPostCounter();
  let line = 0;
  let hasVideos = false;

  function nextLine(): number {
    if (++line > IMPORT_LIMITS.rows) throw new ImportRefusal('file-rows', { limit: IMPORT_LIMITS.rows });
    return line;
  }

  function* firstOf(warnings: Remark[]): Generator<FileItem> {
    for (const warning of warnings) {
      const key = `${warning.kind} ${warning.values?.name ?? ''}`;
      if (reported.has(key) || reported.size >= KEYS_REPORTED) continue;
      reported.add(key);
      yield { line, warning };
    }
  }

  function* itemsOfRow({ cells, warnings, known, isOurs, uploadPaths }: JsonRow): Generator<FileItem> {
    nextLine();
    hasVideos ||= known > 1 || plays(cells);
    yield* firstOf(warnings);
    yield* readRow(line, cells, { isPlainText: isOurs, isForeign: !isOurs, uploadPaths });
  }

  for await (const { object, position, isWrapped, hasList } of jsonObjectsOf(open())) {
    if (hasList && !plays(rowOf(object).cells)) continue;
    if (isWordPressReply(object)) {
      const videos = videosOfWordPressReply(object);
      if (nextLine() && videos.length === 0) skippedPosts.add(line);
      hasVideos ||= videos.length > 0;
      yield* videos.map((cells) => ({ line, cells, isPlainText: true }));
      continue;
    }
    const cells = toolCellsOf(object);
    if (cells === null) yield { line: nextLine(), warning: { kind: 'item-no-video' } };
    if (cells) yield* readRow(nextLine(), cells, { isPlainText: true });
    hasVideos ||= Boolean(cells);
    if (cells !== undefined) continue;

    const { statuses, unchecked } =
      isWrapped || isAirtable(object) ? await survey() : ({} as Partial<Survey>);
    const whole = isAirtable(object) ? { fields: { ...unchecked, ...(object.fields as Fields) } } : object;
    for (const row of rowsOf(whole, { status: statuses?.get(position) }, false)) yield* itemsOfRow(row);
  }
  if (!hasVideos)
    throw new ImportRefusal(
      skippedPosts.warnings().length > 0 ? 'file-no-videos.wordpress' : 'file-no-videos.json',
    );
  yield* skippedPosts.warnings();
}
