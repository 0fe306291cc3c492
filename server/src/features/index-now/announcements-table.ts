import { withNumericIds } from '../../platform/database/database';
import type { Sql } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { hostOf } from '../../sitemap/entries/entry';
import { keyOf } from '../../sitemap/entries/entry-rows';
import { dueFirst } from '../../sitemap/queues/queue-job';
import type { Submission } from './protocol';

export const INDEX_NOW_TABLES = {
  announcements: {
    columns: { host: 'string', page_key: 'integer', due_at: 'double', page: 'text' },
    indexes: { due: ['due_at'] },
  },
  announced: {
    columns: { page_key: 'integer', sent_at: 'double' },
    indexes: { page: ['page_key'], sent: ['sent_at'] },
  },
  submissions: {
    columns: {
      host: 'string',
      pages: 'integer',
      outcome: 'string',
      status: 'integer',
      failures: 'integer',
      answered_at: 'double',
      retry_at: 'double',
    },
  },
} as const satisfies Tables;

/**
 * The pages that wait for IndexNow. The builder only adds rows and releases its own, and the sender touches only
 * released ones, so the two never wait for each other.
 */
export interface Announcement {
  id: number;
  page: string;
  /** When the page was last sent, if that is remembered. */
  sentAt: number | null;
}

const withIds = (announcements: Announcement[]): string =>
  `id in (${announcements.map(({ id }) => id).join()})`;

/** They are held until `releaseAnnouncements`. */
export function holdAnnouncements(sql: Sql, pages: string[]): Promise<void> {
  const rows = pages.map((page) => [hostOf(page), keyOf(page), page]);
  return sql.insertRows('announcements', ['host', 'page_key', 'page'], rows);
}

export async function releaseAnnouncements(sql: Sql, dueAt: number): Promise<void> {
  await sql.table('announcements').whereNull('due_at').update({ due_at: dueAt });
}

/** For each host, when its first page is due. */
export function firstAnnouncements(sql: Sql): Promise<{ host: string; dueAt: number }[]> {
  return sql
    .table('announcements')
    .whereNotNull('due_at')
    .select('host')
    .min({ dueAt: 'due_at' })
    .groupBy('host');
}

export function dueAnnouncements(sql: Sql, host: string, limit: number): Promise<Announcement[]> {
  const sentAt = sql.table('announced').max('sent_at').where('page_key', sql.knex.ref('due.page_key'));
  const due = dueFirst(sql.table('announcements').where({ host }), limit);
  return sql.knex
    .from(due.as('due'))
    .select('id', 'page', { sentAt })
    .then(withNumericIds<Announcement>);
}

export async function postponeAnnouncements(
  sql: Sql,
  announcements: Announcement[],
  dueAt: number,
): Promise<void> {
  await sql.table('announcements').whereRaw(withIds(announcements)).update({ due_at: dueAt });
}

export async function removeAnnouncements(sql: Sql, announcements: Announcement[]): Promise<void> {
  await sql.table('announcements').whereRaw(withIds(announcements)).delete();
}

/** Drops what is due for any host but these. */
export async function keepAnnouncementsOf(sql: Sql, hosts: string[], now: number): Promise<void> {
  await sql.table('announcements').where('due_at', '<=', now).whereNotIn('host', hosts).delete();
}

export async function countAnnouncedPages(sql: Sql, host: string): Promise<number> {
  const [{ total }] = await sql.table('announcements').where({ host }).countDistinct({ total: 'page_key' });
  return Number(total);
}

export async function rememberSent(
  sql: Sql,
  pages: string[],
  sentAt: number,
  forgetBefore: number,
): Promise<void> {
  await sql.table('announced').where('sent_at', '<', forgetBefore).delete();
  await sql.insertRows(
    'announced',
    ['page_key', 'sent_at'],
    pages.map((page) => [keyOf(page), sentAt]),
  );
}

export function readSubmissions(sql: Sql): Promise<Submission[]> {
  return sql
    .table('submissions')
    .select('host', 'pages', 'outcome', 'status', 'failures', { at: 'answered_at', retryAt: 'retry_at' });
}

export async function saveSubmission(sql: Sql, submission: Submission): Promise<void> {
  const { host, pages, outcome, status, failures, at, retryAt } = submission;
  await sql.table('submissions').where({ host }).delete();
  await sql
    .table('submissions')
    .insert({ host, pages, outcome, status, failures, answered_at: at, retry_at: retryAt });
}
