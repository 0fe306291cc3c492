import { chunk } from 'es-toolkit';
import type { Knex } from 'knex';

import { whereIdIn } from '../../platform/content/tables';
import type { Sql } from '../../platform/database/database';
import type { FileUsage } from '../place/layout';
import type { RowRange, RowRef, Source } from '../read/source';
import { hasPage } from './entry';
import type { Entry, ListedVideo, PageEntry, StoredEntry } from './entry';
import { keyOf, toEntry } from './entry-rows';
import type { EntryRow } from './entry-rows';

export type StoredPageEntry = StoredEntry & PageEntry;

export async function selectEntries(query: Knex.QueryBuilder): Promise<StoredEntry[]> {
  const rows: EntryRow[] = await query;
  return rows.map(toEntry);
}

function inRange(sql: Sql, { uid, after, until }: RowRange): Knex.QueryBuilder {
  const query = sql.table('entries').where({ uid }).where('row_id', '>', after);
  return until === null ? query : query.where('row_id', '<=', until);
}

export function entriesInRange(sql: Sql, range: RowRange): Promise<StoredEntry[]> {
  return selectEntries(inRange(sql, range));
}

export type Checksums = Pick<Entry, 'uid' | 'rowId' | 'item' | 'checksum' | 'countsChecksum'>;

export function checksumsInRange(sql: Sql, range: RowRange): Promise<Checksums[]> {
  return inRange(sql, range).select('uid', 'item', 'checksum', {
    rowId: 'row_id',
    countsChecksum: 'counts_checksum',
  });
}

/** The row id of the range's `count`th entry, if it has that many. */
export async function nthRowId(sql: Sql, range: RowRange, count: number): Promise<number | null> {
  const row = await inRange(sql, range)
    .orderBy('row_id')
    .offset(count - 1)
    .first('row_id');
  return row?.row_id ?? null;
}

export async function entriesOfRows(sql: Sql, uid: string, rowIds: number[]): Promise<StoredEntry[]> {
  return rowIds.length === 0
    ? []
    : selectEntries(whereIdIn(sql.table('entries').where({ uid }), 'row_id', rowIds));
}

/** In every locale. They are found by the source's rows, since the source has an index of documents. */
export async function entriesOfDocuments(
  sql: Sql,
  source: Source,
  documentIds: string[],
): Promise<StoredEntry[]> {
  return entriesOfRows(sql, source.uid, await source.rowIdsOf(documentIds));
}

export function entriesWithIds(sql: Sql, ids: number[]): Promise<StoredEntry[]> {
  return selectEntries(whereIdIn(sql.table('entries'), 'id', ids));
}

/** A page pattern without a placeholder puts every video on one page. Only the oldest can ever be listed. */
const HIDDEN_PER_PAGE = 5_000;

async function hiddenEntries(sql: Sql, keys: number[]): Promise<StoredEntry[]> {
  const query = whereIdIn(sql.table('entries'), 'page_key', keys).whereNull('position');
  const found = await selectEntries(query.orderBy('created_at').limit(HIDDEN_PER_PAGE));
  if (found.length < HIDDEN_PER_PAGE || keys.length === 1) return found;
  const halves: StoredEntry[][] = [];
  for (const half of chunk(keys, Math.ceil(keys.length / 2))) halves.push(await hiddenEntries(sql, half));
  return halves.flat();
}

/** `shown` gives the videos that the pages show to visitors, listed or not, and `hidden` their other videos. */
export async function entriesOnPages(
  sql: Sql,
  pages: Set<string>,
  which: 'shown' | 'hidden',
): Promise<StoredPageEntry[]> {
  if (pages.size === 0) return [];
  const keys = [...new Set(Array.from(pages, keyOf))];
  const found = await (which === 'hidden'
    ? hiddenEntries(sql, keys)
    : selectEntries(whereIdIn(sql.table('entries'), 'page_key', keys).whereNotNull('position')));
  return found.filter(hasPage).filter(({ page }) => pages.has(page));
}

/** The pages that these documents are the translation keys of, and by chance a few others. */
export async function pagesWithTranslationKeys(sql: Sql, documentIds: string[]): Promise<string[]> {
  if (documentIds.length === 0) return [];
  return whereIdIn(sql.table('entries'), 'translation_key', documentIds.map(keyOf)).pluck('page');
}

export async function hasTranslationKeys(sql: Sql): Promise<boolean> {
  const [{ key }] = await sql.table('entries').max({ key: 'translation_key' });
  return key !== null;
}

/** SQLite joins 500 queries at most. */
const LISTS_PER_UNION = 200;

/** The entries of some lists, newest first. Each list is read along its index, so the site's size does not count. */
export async function newestEntries(
  sql: Sql,
  listIds: number[],
  offset: number,
  limit: number,
): Promise<StoredEntry[]> {
  const newest = (query: Knex.QueryBuilder): Knex.QueryBuilder =>
    query.select('id', 'publication_date').orderByRaw('publication_date desc, id desc');
  function merged(queries: Knex.QueryBuilder[]): Knex.QueryBuilder {
    if (queries[0] && queries.length === 1) return queries[0];
    const heads = queries.map((query) => sql.knex.from(query.limit(offset + limit).as('head')));
    return newest(sql.knex.from(sql.knex.unionAll(heads).as('heads')));
  }
  if (listIds.length === 0) return [];
  const lists = [...new Set(listIds)].map((id) => newest(sql.table('entries').where({ list_id: id })));
  const ids = merged(chunk(lists, LISTS_PER_UNION).map(merged)).offset(offset).limit(limit);
  const entries = await selectEntries(
    sql.table('entries').whereIn('id', sql.knex.select('id').from(ids.as('ids'))),
  );
  return entries.sort((a, b) => b.publicationDate - a.publicationDate || b.id - a.id);
}

export function dueRows(sql: Sql, now: number, limit: number): Promise<RowRef[]> {
  return sql
    .table('entries')
    .select('uid', { rowId: 'row_id' })
    .where('due_at', '<=', now)
    .orderBy('due_at')
    .limit(limit);
}

export async function nextDueAt(sql: Sql): Promise<number | null> {
  const [{ time }] = await sql.table('entries').min({ time: 'due_at' });
  return time;
}

/** A file's videos in their order, a batch at a time. */
export async function* videosOfFile(
  sql: Sql,
  { number, firstSlot }: FileUsage,
  batch: number,
): AsyncGenerator<ListedVideo[]> {
  for (let from = firstSlot; ;) {
    const videos: ListedVideo[] = await sql
      .table('entries')
      .select('slot', 'page', 'lastmod', 'alternates', 'xml')
      .where({ file: number })
      .where('slot', '>=', from)
      .orderBy('slot')
      .limit(batch);
    yield videos;
    const last = videos[batch - 1];
    if (!last) return;
    from = last.slot + 1;
  }
}
