import { hash } from 'node:crypto';
import type { Knex } from 'knex';

import { whereIdIn } from '../../platform/content/tables';
import type { Sql } from '../../platform/database/database';
import type { ListedEntry } from '../../sitemap/entries/entry';
import { keyOf } from '../../sitemap/entries/entry-rows';
import { dueFirst } from '../../sitemap/queues/queue-job';
import { isIndexed } from './inspection';
import type { Inspection } from './inspection';
import type { Priority, Turn } from './schedule';

export const PAGES_PER_STATEMENT = 500;

/** Times are in milliseconds. */
export interface StoredPage {
  url: string;
  /** The earliest time at which the page is known to have been published. */
  publishedAt: number;
  /** The `lastmod` that the page had when Google was last asked about it. */
  changedAt: number;
  inspection: Inspection | null;
  impressions: number;
  clicks: number;
}

export interface Figures {
  impressions: number;
  clicks: number;
}

const nameOf = (property: string, url: string): string => hash('sha1', `${property} ${url}`);

export const pagesOf = (sql: Sql, property: string): Knex.QueryBuilder =>
  sql.table('google_pages').where({ property_key: keyOf(property) });

async function select(query: Knex.QueryBuilder): Promise<StoredPage[]> {
  const rows: (Omit<StoredPage, 'inspection'> & { inspection: string | null })[] = await query.select(
    'url',
    'inspection',
    'impressions',
    'clicks',
    { publishedAt: 'published_at', changedAt: 'changed_at' },
  );
  return rows.map((row) => ({ ...row, inspection: JSON.parse(row.inspection ?? 'null') }));
}

export async function readPages(
  sql: Sql,
  property: string,
  urls: string[],
): Promise<Map<string, StoredPage>> {
  // Without the property, whose index a database might take in place of that of the keys.
  const rows = whereIdIn(sql.table('google_pages'), 'url_key', urls.map(keyOf));
  const pages = await select(rows.whereRaw('property_key + 0 = ?', [keyOf(property)]));
  return new Map(pages.map((page) => [page.url, page]));
}

/** The page of a listed video as it is now, with what is stored of it. */
export const currentPage = (
  { page: url, placement: { lastmod } }: ListedEntry,
  stored?: StoredPage,
): StoredPage => ({
  ...(stored ?? { url, publishedAt: lastmod, inspection: null, impressions: 0, clicks: 0 }),
  changedAt: lastmod,
});

export async function duePage(
  sql: Sql,
  property: string,
  priority: Priority,
): Promise<StoredPage | undefined> {
  return (await select(dueFirst(pagesOf(sql, property).where({ priority }), 1)))[0];
}

const ownCells = (property: string, { url, publishedAt, impressions, clicks }: StoredPage) => ({
  name: nameOf(property, url),
  property_key: keyOf(property),
  url_key: keyOf(url),
  url,
  published_at: publishedAt,
  impressions,
  clicks,
});

/** Stores what an inspection gave, and the page's next turn. */
export function savePage(
  sql: Sql,
  property: string,
  page: StoredPage,
  { priority, dueAt }: Turn,
): Promise<void> {
  const { publishedAt, changedAt, inspection } = page;
  const indexed = inspection && isIndexed(inspection);
  const result = {
    published_at: publishedAt,
    changed_at: changedAt,
    priority,
    due_at: dueAt,
    is_indexed: indexed === null ? null : Number(indexed),
    inspection: inspection && JSON.stringify(inspection),
  };
  return sql.upsert('google_pages', [{ ...ownCells(property, page), ...result }], Object.keys(result));
}

export async function forgetPage(sql: Sql, property: string, url: string): Promise<void> {
  await sql
    .table('google_pages')
    .where({ name: nameOf(property, url) })
    .delete();
}

export function saveFigures(sql: Sql, property: string, pages: StoredPage[], now: number): Promise<void> {
  const rows = pages.map((page) => ({ ...ownCells(property, page), changed_at: 0, figures_at: now }));
  return sql.upsert('google_pages', rows, ['impressions', 'clicks', 'figures_at']);
}

export async function clearFiguresBefore(sql: Sql, time: number): Promise<void> {
  await sql
    .table('google_pages')
    .where('impressions', '>', 0)
    .where('figures_at', '<', time)
    .update({ impressions: 0, clicks: 0 });
}

export async function forgetOtherProperties(sql: Sql, property: string): Promise<void> {
  await sql
    .table('google_pages')
    .whereNot({ property_key: keyOf(property) })
    .delete();
}
