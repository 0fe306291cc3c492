import type { Knex } from 'knex';

import type { PageReport } from './contract';
import type { Settings } from '../../contracts/settings';
import type { Sql } from '../../platform/database/database';
import { countedBy } from '../../sitemap/entries/counters';
import type { Counter } from '../../sitemap/entries/counters';
import { keyOf } from '../../sitemap/entries/entry-rows';
import { listedWith } from '../../sitemap/entries/results';
import type { Results } from '../../sitemap/entries/results';
import { resolveSites } from '../../video/sites';
import { findingsOfPage, isInGrace, isIndexed } from './inspection';
import { readPages } from './pages-table';
import type { StoredPage } from './pages-table';
import { readPropertyState } from './properties-table';
import { coverageOf } from './property';

export type PageProgress = 'not-indexed' | 'indexed' | 'seen' | 'clicked';

export interface ClickedVideo {
  uid: string;
  documentId: string;
  locale: string | null;
  title: string;
  page: string;
  impressions: number;
  clicks: number;
}

/** A page that Google has shown is indexed, unless an inspection says that it no longer is. */
const PROGRESS = `case when is_indexed = 0 then 'not-indexed' when clicks > 0 then 'clicked' when impressions > 0 then 'seen' else 'indexed' end`;

const spell = (time: number | null | undefined): string | null =>
  time ? new Date(time).toISOString() : null;

/** The pages of which Google has said anything, with `is_indexed`, their figures, and a `PageProgress` as `progress`. */
export function knownPages(sql: Sql, property: string): Results {
  return {
    rows: sql
      .table('google_pages')
      // With the plus, no database takes the index of properties in place of that of the pages' keys.
      .whereRaw('property_key + 0 = ?', [keyOf(property)])
      .where((known) => known.whereIn('is_indexed', [0, 1]).orWhere('impressions', '>', 0))
      .select(
        'url',
        'url_key',
        'is_indexed',
        'impressions',
        'clicks',
        sql.knex.raw(`${PROGRESS} as progress`),
      ),
    match: 'url_key = page_key and url = page',
  };
}

const knownVideos = (sql: Sql, property: string): Knex.QueryBuilder =>
  listedWith(sql, knownPages(sql, property));

/** Holds for the entries whose page is not in the property. `null` if the property holds every host whole. */
export function outsideProperty(settings: Settings, counters: Counter[]): Knex.QueryCallback | null {
  const property = settings.searchConsole?.property ?? '';
  const covers = coverageOf(property);
  const origins = resolveSites(settings, '')?.origins ?? [];
  const hosts = origins.filter((origin) => !covers(`${origin}/`)).map((origin) => new URL(origin).host);
  const doubtful = counters.filter(({ host }) => hosts.includes(String(host)));
  if (doubtful.length === 0) return null;
  return (query) =>
    void query.where(countedBy(doubtful)).whereRaw(`substr(page, 1, ${property.length}) <> ?`, [property]);
}

export async function countInspectedVideos(sql: Sql, property: string): Promise<number> {
  const [{ videos }] = await knownVideos(sql, property).whereIn('is_indexed', [0, 1]).count({ videos: '*' });
  return Number(videos);
}

/** By the clicks of the last `FIGURE_DAYS`. The videos of one page share its figures. */
export function mostClickedVideos(sql: Sql, property: string, limit: number): Promise<ClickedVideo[]> {
  return knownVideos(sql, property)
    .where('clicks', '>', 0)
    .select('uid', { documentId: 'document_id' }, 'locale', 'title', 'page', 'impressions', 'clicks')
    .orderBy([{ column: 'clicks', order: 'desc' }, 'id'])
    .limit(limit);
}

function reportOf(
  { inspection = null, publishedAt = 0, impressions = 0, clicks = 0 }: Partial<StoredPage>,
  hasFigures: boolean,
): PageReport {
  return {
    verdict: inspection?.verdict ?? null,
    coverage: inspection?.coverage ?? null,
    crawledAt: spell(inspection?.crawledAt),
    impressions: hasFigures ? impressions : null,
    clicks: hasFigures ? clicks : null,
    isIndexed: (inspection && isIndexed(inspection)) ?? (impressions > 0 || null),
    inspectedAt: spell(inspection?.inspectedAt),
    isNew: inspection !== null && isInGrace(inspection, publishedAt),
    link: inspection?.link ?? null,
    findings: findingsOfPage(inspection, publishedAt),
  };
}

/** By page. One that is not in the property has no report. */
export async function pageReports(
  sql: Sql,
  property: string,
  pages: string[],
  withFigures: boolean,
): Promise<Map<string, PageReport>> {
  const hasFigures = withFigures && (await readPropertyState(sql, property)).state.figuresAt !== null;
  const stored = await readPages(sql, property, pages);
  return new Map(
    pages.filter(coverageOf(property)).map((page) => [page, reportOf(stored.get(page) ?? {}, hasFigures)]),
  );
}
