import { chunk, uniq, uniqBy } from 'es-toolkit';

import type { LibraryProvider, Unavailability } from './contract';
import type { Sql } from '../../platform/database/database';
import { hiddenTypeSchema } from '../../platform/database/tables';
import type { Followed } from './plan';

/** Its rows have `library`, `video_document_id` and `video_locale`. Tables of stored data begin as the Video type's does. */
export const LINKS_TABLE = 'videos_library_links';

export const linkSchema = hiddenTypeSchema(LINKS_TABLE, 'library-link', {
  attributes: {
    library: { type: 'string' },
    provider: { type: 'string' },
    source: { type: 'string' },
    listings: { type: 'text' },
    item: { type: 'string' },
    videoDocumentId: { type: 'string' },
    videoLocale: { type: 'string' },
    translation: { type: 'integer' },
    fingerprint: { type: 'string' },
    withdrawn: { type: 'string' },
    toPublish: { type: 'string' },
    viewCount: { type: 'string' },
    syncedAt: { type: 'float' },
    followed: { type: 'text' },
  },
  indexes: { item: ['item'], video: ['video_document_id'], library: ['library', 'id'] },
});

/** Ties one locale of a Video to a provider's video. It outlasts the Video, so that a deleted one does not come back. */
export interface LinkSummary extends Pick<Followed, 'toPublish' | 'syncedAt'> {
  library: string;
  provider: LibraryProvider;
  /** The provider's id of the video. */
  item: string;
  documentId: string;
  locale: string;
  /** 0 for the one link of each video that is no translation. */
  translation: 0 | 1;
  /** Of what the provider listed when all work on the video was done. `null` while some is left. */
  fingerprint: string | null;
  withdrawn: Unavailability | null;
  viewCount: string | null;
}

/** The fingerprints of links whose withdrawal is complete, and of those that no longer hold YouTube's data. */
export const [WITHDRAWN, FORGOTTEN] = ['withdrawn', 'forgotten'];

export type Link = LinkSummary & Followed;

const COLUMNS: Record<keyof LinkSummary, string> = {
  library: 'library',
  provider: 'provider',
  item: 'item',
  documentId: 'video_document_id',
  locale: 'video_locale',
  translation: 'translation',
  fingerprint: 'fingerprint',
  withdrawn: 'withdrawn',
  toPublish: 'to_publish',
  viewCount: 'view_count',
  syncedAt: 'synced_at',
};
export const LINKS_AT_ONCE = 1_000;

const placeOf = ({ documentId, locale }: LinkSummary): object => ({
  video_document_id: documentId,
  video_locale: locale,
});

/** In a transaction, links are written by id: MySQL locks the gaps around any other condition, and two saves then deadlock. */
const idsOf = (sql: Sql, link: LinkSummary): Promise<number[]> =>
  sql.table(LINKS_TABLE).where(placeOf(link)).pluck('id');

/*
 * MySQL compares text without its letter case, and ids and names keep theirs. So rows are filtered again here.
 */

/** Of any library, since a video belongs to the first that lists it. */
export async function findLinkSummaries(
  sql: Sql,
  provider: LibraryProvider,
  items: string[],
): Promise<Map<string, LinkSummary[]>> {
  const links: LinkSummary[] = await sql.table(LINKS_TABLE).select(COLUMNS).whereIn('item', items);
  const byItem = new Map<string, LinkSummary[]>(items.map((item) => [item, []]));
  for (const link of links) if (link.provider === provider) byItem.get(link.item)?.push(link);
  return byItem;
}

export async function readLinks(sql: Sql, documentIds: string[]): Promise<Link[]> {
  const rows: (LinkSummary & { followed: string })[] = await sql
    .table(LINKS_TABLE)
    .select({ ...COLUMNS, followed: 'followed' })
    .whereIn('video_document_id', documentIds);
  return rows.map(({ followed, ...link }) => ({ ...link, ...JSON.parse(followed) }));
}

/** `narrow` adds conditions to the query. */
export async function* linksOf(
  sql: Sql,
  library: string,
  narrow: (query: ReturnType<Sql['table']>) => unknown = () => undefined,
): AsyncGenerator<LinkSummary & { id: number }> {
  for (let after = 0; ;) {
    const links: (LinkSummary & { id: number })[] = await sql
      .table(LINKS_TABLE)
      .select({ ...COLUMNS, id: 'id' })
      .where({ library })
      .where('id', '>', after)
      .modify((query) => void narrow(query))
      .orderBy('id')
      .limit(LINKS_AT_ONCE);
    yield* links.filter((link) => link.library === library);
    if (links.length < LINKS_AT_ONCE) return;
    after = Number(links.at(-1)?.id);
  }
}

/** Not those that are withdrawn, or that an editor has deleted. */
export async function countFollowedVideos(sql: Sql, library: string): Promise<number> {
  const row = await sql
    .table(LINKS_TABLE)
    .where({ library, translation: 0, withdrawn: null })
    .whereIn('video_document_id', sql.table('videos').select('document_id'))
    .count({ count: '*' })
    .first();
  return Number(row.count);
}

/** Strapi deletes a locale's videos with it, which is no editor's wish that they never come back. */
export async function unlinkLocales(sql: Sql, isDeleted: (locale: string) => boolean): Promise<void> {
  const deleted = (await sql.table(LINKS_TABLE).distinct().pluck('video_locale')).filter(isDeleted);
  if (deleted.length === 0) return;
  const inDeleted = () => sql.table(LINKS_TABLE).whereIn('video_locale', deleted);
  const documentIds: string[] = await inDeleted().where({ translation: 0 }).pluck('video_document_id');
  for (const some of chunk(uniq(documentIds), LINKS_AT_ONCE)) {
    const left = (await readLinks(sql, some)).filter(({ locale }) => !isDeleted(locale));
    // A translation takes the place of the main locale.
    for (const link of uniqBy(left, ({ documentId }) => documentId))
      await sql.table(LINKS_TABLE).where(placeOf(link)).update({ translation: 0, fingerprint: null });
  }
  await inDeleted().delete();
}

export async function saveLink(sql: Sql, link: Link, replaced: LinkSummary | undefined): Promise<void> {
  const { values, previous, approved } = link;
  const row = {
    ...Object.fromEntries(
      Object.entries(COLUMNS).map(([name, column]) => [column, link[name as keyof LinkSummary]]),
    ),
    view_count: values?.viewCount ?? null,
    followed: JSON.stringify({ values, previous, approved }),
  };
  const links = sql.table(LINKS_TABLE);
  await (replaced ? links.whereIn('id', await idsOf(sql, replaced)).update(row) : links.insert(row));
}

export async function setFingerprint(sql: Sql, link: LinkSummary, fingerprint: string): Promise<void> {
  await sql.table(LINKS_TABLE).where(placeOf(link)).update({ fingerprint });
}

export async function deleteLink(sql: Sql, link: LinkSummary): Promise<void> {
  await sql
    .table(LINKS_TABLE)
    .whereIn('id', await idsOf(sql, link))
    .delete();
}

/** By id, because this runs in an editor's transaction, where MySQL would lock the gaps around any other condition. */
export async function cancelPublishing(sql: Sql, documentId: string, locales: string[]): Promise<void> {
  const ids = await sql
    .table(LINKS_TABLE)
    .where({ video_document_id: documentId })
    .whereIn('video_locale', locales)
    .whereNotNull('to_publish')
    .pluck('id');
  if (ids.length > 0) await sql.table(LINKS_TABLE).whereIn('id', ids).update({ to_publish: null });
}
