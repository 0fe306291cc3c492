import { omit, once, pick, pickBy } from 'es-toolkit';

import { IMPORT_LIMITS } from '../contract';
import type { Remark } from '../contract';
import { ImportRefusal } from '../rows/refusal';
import type { Cells, FileItem } from '../rows/row';
import { isPrivate } from '../rows/statuses';
import { jsonObjectsOf } from './json-objects';
import type { JsonObject } from './json-objects';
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
/** Keys that yt-dlp and the providers use in another sense than our columns. */
const OTHER_SENSE = ['url', 'link', 'language', 'uploader_url', 'embedCode', 'isPublic'];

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

/** The row of an item of yt-dlp or of a provider's API. `null` if it is no video, `undefined` if it is neither's. */
function toolRowOf(object: Fields): JsonRow | null | undefined {
  const fields = isYtDlp(object) ? ytDlpFields(object) : savedItemFields(object);
  if (!fields) return fields;
  const texts = Object.entries(fields).map(([name, value]) => [
    name,
    textOfValue(value, name as TableColumn),
  ]);
  const own: Cells = Object.fromEntries(texts.filter(([, text]) => text));

  // What a user has added to the item counts too, beside the keys that its reader has judged.
  const judged = isYtDlp(object) ? ['availability'] : ['status', ...(object.uri ? ['privacy'] : [])];
  const isRead = (value: unknown, key: string): boolean =>
    typeof value === 'string' || typeof value === 'boolean' || isStatusColumn(key);
  const added = rowOf(pickBy(omit(object, [...OTHER_SENSE, ...judged]), isRead)).cells;
  const status =
    [added.status, own.status].find((given) => given && isPrivate(given)) ?? added.status ?? own.status;
  const cells = { ...omit(added, ['content']), ...own, status };
  return { cells, warnings: [], known: Object.keys(own).length, marks: { isPlainText: true }, rest: [] };
}

function rowsWithin({ rest }: JsonRow, around: Cells): JsonRow[] {
  return rest.flat(IMPORT_LIMITS.nesting).flatMap((inner) => {
    const row = isObject(inner) && toolRowOf(inner);
    return row || (row === undefined ? rowsOf(inner as Fields, around, true) : []);
  });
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
  if (plays(own.cells) || !own.marks.isForeign) return [row];

  const hasPage = title && (own.cells.pageUrl || own.cells.slug);
  const nested = hasPage
    ? rowsWithin(own, row.cells).filter(({ cells }) => plays(cells))
    : rowsWithin(own, { status: statusOfList(object) ?? around.status });
  if (nested.length > 0) return nested;
  // Menus and people have names and links too.
  return !isNested || (hasPage && 'title' in (isObject(object.node) ? object.node : object)) ? [row] : [];
}

/** The rows of an object of the file that is not WordPress's. `null` for a tool's item that is no video. */
async function rowsAt(
  { object, position, isWrapped, hasList }: JsonObject,
  survey: () => Promise<Survey>,
): Promise<JsonRow[] | null> {
  const list = hasList && rowOf(object);
  // The members of its known lists have been read, but it may have others, such as `shorts`.
  if (list && !plays(list.cells))
    return rowsWithin(list, { status: statusOfList(object) }).filter(
      ({ cells }) => cells.title && plays(cells),
    );
  const row = toolRowOf(object);
  if (row !== undefined) return row && [row];
  if (!isWrapped && !isAirtable(object)) return rowsOf(object, {}, false);
  const { statuses, unchecked } = await survey();
  const whole = isAirtable(object) ? { fields: { ...unchecked, ...(object.fields as Fields) } } : object;
  return rowsOf(whole, { status: statuses.get(position) }, false);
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

  for await (const found of jsonObjectsOf(open())) {
    if (isWordPressReply(found.object)) {
      nextLine();
      const videos = videosOfWordPressReply(found.object);
      if (videos.length === 0) skippedPosts.add(line);
      hasVideos ||= videos.length > 0;
      yield* videos.map((cells) => ({ line, cells, isPlainText: true }));
      continue;
    }
    const rows = await rowsAt(found, survey);
    if (!rows) yield { line: nextLine(), warning: { kind: 'item-no-video' } };
    for (const { cells, warnings, known, marks } of rows ?? []) {
      nextLine();
      hasVideos ||= known > 1 || plays(cells);
      yield* firstOf(warnings);
      yield* readRow(line, cells, marks);
    }
  }
  if (!hasVideos)
    throw new ImportRefusal(
      skippedPosts.warnings().length > 0 ? 'file-no-videos.wordpress' : 'file-no-videos.json',
    );
  yield* skippedPosts.warnings();
}
