import { fieldsOfType } from '../../../contracts/fields';
import { VIDEO_UID } from '../../../contracts/ids';
import type { Remark } from '../contract';
import { cleanText, excerpt } from '../../../platform/text';
import { playbackAt } from '../rows/addresses';
import type { Cells, CellsItem, FileItem } from '../rows/row';
import { readList, LIST_SEPARATOR } from '../rows/typed-lists';
import { meaningsOf } from '../rows/typed-numbers';
import { isNoValue } from '../rows/typed-values';
import { embedsOfPost, textOfPost, videosOfPost } from './post-videos';
import { hintIn, looksLikeDate, statusOf } from './status-columns';
import type { NamedText } from './status-columns';
import { columnNamed, columnsOfHeader, isYouTubesHeader } from './table-columns';
import type { TableColumn } from './table-columns';
import { unescapeCell } from './video-csv';

type Columns = (TableColumn | undefined)[];

interface Table {
  header: string[];
  columns: Columns;
}

/** `content` is the text of a post, in which its videos may be. */
export type RowCells = Cells & { content?: string };

/** A row that is not empty, numbered as a spreadsheet shows it. */
export interface Row {
  line: number;
  cells: string[];
  /** Why its cells cannot be told apart. */
  fault?: Remark | null;
}

/** There, a word such as `None` may be meant. */
const FREE_TEXT: TableColumn[] = fieldsOfType('string', 'uid', 'text', 'tags');
const YOUTUBE_ID = /^[\w-]{11}$/;
/** Words and numbers can have the shape of YouTube's ids too. */
const MIXED_CASE = /^(?=.*[a-z]).+[A-Z]/;

/** A row's own id, whatever else its column is read as. */
export function guidOf(header: string[], texts: unknown[]): string | undefined {
  const named = [/^guid$/i, /^(?:_?id|uuid)$/i].map(
    (id) => texts[header.findIndex((name) => id.test(name.trim()))],
  );
  return named.map(cleanText).find(Boolean);
}

export const isFilled = (cell: string): boolean => cell.trim() !== '';

/** The row that has the most known column names, if one has two. */
export function findHeader(rows: string[][]): { position: number; known: number } | null {
  const counts = rows.map((cells) => new Set(columnsOfHeader(cells).filter(Boolean)).size);
  const known = Math.max(0, ...counts);
  return known > 1 ? { position: counts.indexOf(known), known } : null;
}

export function* unreadColumns(header: string[], columns: Columns): Generator<Remark> {
  for (const [position, name] of header.entries()) {
    if (columns[position] || !isFilled(name)) continue;
    const named = columnNamed(name);
    const kind = named && columns.includes(named) ? 'column-repeated' : 'column-unknown';
    yield { kind, values: { name: excerpt(name) } };
  }
}

function playerOf(youtubeId: string | undefined, videoId = ''): string | undefined {
  const id = youtubeId ?? (YOUTUBE_ID.test(videoId) && MIXED_CASE.test(videoId) ? videoId : '');
  if (YOUTUBE_ID.test(id)) return `https://www.youtube.com/watch?v=${id}`;
  return [id, videoId].find((text) => text.includes('/'));
}

/** A column that the row leaves empty is there as `''`. */
export function cellsOf({ header, columns }: Table, texts: string[], status: string | undefined): RowCells {
  const given: Partial<Record<TableColumn, string>> = {};
  const numberedTags: string[] = [];
  let hint: string | undefined;
  columns.forEach((column, position) => {
    const text = unescapeCell(texts[position]?.trim() ?? '');
    if (!column || column === 'contentType') hint ??= hintIn(header[position] ?? '', text);
    if (column === 'numberedTag') numberedTags.push(text);
    else if (column && column !== 'report')
      given[column] = FREE_TEXT.includes(column) || !isNoValue(text) ? text : '';
  });
  const { youtubeId, videoId, milliseconds, published = '', content = '', ...rest } = given;
  const isOneWord = /^[^\s<]*$/.test(content);
  const cells: RowCells = { ...rest, status: status ?? hint, content: isOneWord ? undefined : content };
  const player = playerOf(youtubeId, videoId ?? (isOneWord ? content : ''));
  if (player && !cells.playerUrl) cells.playerUrl = player;
  if (milliseconds && !cells.duration) {
    // Milliseconds have no decimals, so of two meanings it is the larger.
    const whole = meaningsOf(milliseconds.replace(/ ?ms$/i, '')).at(-1);
    cells.duration = whole ? String(Math.round(Number(whole) / 1_000)) : `${milliseconds} (ms)`;
  }
  // The standard's codes for a language that is unknown, and for none.
  if (/^(?:und|zxx)$/i.test(cells.locale ?? '')) cells.locale = '';
  if (looksLikeDate(published)) cells.publicationDate ||= published;
  if (numberedTags.some(isFilled))
    cells.tags = JSON.stringify([...readList(cells.tags ?? '', LIST_SEPARATOR), ...numberedTags]);
  return cells;
}

/** Whether a row says where its video plays. */
export const plays = ({ contentUrl, playerUrl, pageUrl }: Cells): boolean =>
  Boolean(contentUrl || playerUrl || playbackAt(pageUrl));

/** A total or a remark below the table fills some cells too. */
export function readRow(
  line: number,
  { content, ...given }: RowCells,
  marks: Omit<CellsItem, 'cells'> = {},
): FileItem[] {
  const cells = content && !given.description ? { ...given, description: textOfPost(content) } : given;
  const embeds = content && !plays(cells) ? embedsOfPost(content) : [];
  if (content && embeds.length > 0)
    return videosOfPost(cells, content, embeds).map((video) => ({ line, cells: video, ...marks }));
  const { title, pageUrl, slug, documentId, contentType: uid = '' } = cells;
  if (/^(?:api|plugin)::/.test(uid) && uid !== VIDEO_UID)
    return [{ line, title, warning: { kind: 'row-of-source', values: { uid: excerpt(uid) } } }];
  if ((title && (pageUrl || slug)) || plays(cells)) return [{ line, cells, ...marks }];
  if (documentId || slug) return [{ line, cells, ...marks, isPartial: true }];
  return [{ line, title, failure: { kind: 'row-no-video' } }];
}

function createRowReader(header: string[], columns: Columns): (line: number, texts: string[]) => FileItem[] {
  const positionOf = (name: RegExp): number => header.findIndex((given) => name.test(given.trim()));
  // In a table from a database, a draft is a row that has no date of publishing.
  const publishedAt = positionOf(/^(?:created|updated)_?at$/i) === -1 ? -1 : positionOf(/^published_?at$/i);
  // YouTube Studio lists private videos among the others, and says nothing of it.
  const isSilent = isYouTubesHeader(header) && !columns.includes('status');

  return (line, texts) => {
    const named = header.map((name, at): NamedText => [
      at === publishedAt ? 'published' : name,
      texts[at] ?? '',
    ]);
    const cells = cellsOf({ header, columns }, texts, statusOf(named) ?? (isSilent ? 'unknown' : undefined));
    const isStudiosTotal = !cells.title && /^total$/i.test(texts[columns.indexOf('youtubeId')]?.trim() ?? '');
    // A row with a `documentId` comes from our export, and holds what editors have typed.
    const marks = { isPlainText: Boolean(cells.documentId), guid: guidOf(header, texts) };
    return isStudiosTotal ? [] : readRow(line, cells, marks);
  };
}

/** The videos of a table. The first of `rows` is its header. */
export async function* readRows(rows: AsyncIterable<Row> | Iterable<Row>): AsyncGenerator<FileItem> {
  let header: Row | undefined;
  let columns: Columns = [];
  let readCells = createRowReader([], []);
  let unnamed = new Set<number>();
  let hasRows = false;

  for await (const row of rows) {
    const { line, cells, fault } = row;
    if (!header) {
      header = row;
      columns = columnsOfHeader(cells);
      readCells = createRowReader(cells, columns);
      unnamed = new Set(cells.flatMap((name, position) => (isFilled(name) ? [] : [position])));
      for (const warning of unreadColumns(cells, columns)) yield { line, warning };
    }
    // Also where joined files repeat it.
    if (header.cells.every((name, at) => name.trim() === cells[at]?.trim())) continue;
    hasRows = true;

    for (const at of unnamed) {
      if (cells[at]?.trim() && unnamed.delete(at))
        yield { line, warning: { kind: 'column-unnamed', values: { number: at + 1 } } };
    }
    if (fault) yield { line, title: cells[columns.indexOf('title')], failure: fault };
    else yield* readCells(line, cells);
  }
  if (header && !hasRows) yield { line: header.line, warning: { kind: 'table-empty' } };
}
