import type { Knex } from 'knex';

import { whereIdIn } from '../../platform/content/tables';
import type { Sql } from '../../platform/database/database';
import { hiddenTypeSchema } from '../../platform/database/tables';
import { keyOf } from '../../sitemap/entries/entry-rows';
import type { Sites } from '../../video/sites';
import { versionKeyOf } from './moves';
import type { Redirect, Version } from './moves';
import { pageAt, placeOf } from './places';

const TABLE = 'videos_redirects';

/** Not named after its route, which Strapi's documentation plugin would then describe with these attributes. */
export const redirectSchema = hiddenTypeSchema(TABLE, 'former-page', {
  attributes: {
    fromKey: { type: 'integer' },
    fromSite: { type: 'text' },
    fromPath: { type: 'text' },
    isMoved: { type: 'integer' },
    toSite: { type: 'text' },
    toPath: { type: 'text' },
    entryKey: { type: 'integer' },
    entryUid: { type: 'string' },
    entryDocumentId: { type: 'string' },
    entryLocale: { type: 'string' },
    videoHash: { type: 'string' },
  },
  indexes: { from: ['from_key'], entry: ['entry_key'], moved: ['is_moved', 'id'] },
});

interface Row {
  id: number;
  from_key: number;
  from_site: string | null;
  from_path: string;
  is_moved: number;
  to_site: string | null;
  to_path: string | null;
  entry_key: number;
  entry_uid: string;
  entry_document_id: string;
  entry_locale: string | null;
  video_hash: string;
}

export type StoredRedirect = Redirect & { id: number };

function toRow({ from, to, ...owner }: Redirect, sites: Sites): Omit<Row, 'id'> {
  const [origin, target] = [placeOf(sites, from), to === null ? null : placeOf(sites, to)];
  return {
    from_key: keyOf(origin.path),
    from_site: origin.site,
    from_path: origin.path,
    is_moved: Number(target !== null),
    to_site: target?.site ?? null,
    to_path: target?.path ?? null,
    entry_key: keyOf(versionKeyOf(owner)),
    entry_uid: owner.uid,
    entry_document_id: owner.documentId,
    entry_locale: owner.locale,
    video_hash: String(owner.videoHash),
  };
}

async function select(query: Knex.QueryBuilder, sites: Sites): Promise<StoredRedirect[]> {
  const rows: Row[] = await query;
  return rows.map((row) => ({
    id: row.id,
    from: pageAt(sites, { site: row.from_site, path: row.from_path }),
    to: row.to_path === null ? null : pageAt(sites, { site: row.to_site, path: row.to_path }),
    uid: row.entry_uid,
    documentId: row.entry_document_id,
    locale: row.entry_locale,
    videoHash: Number(row.video_hash),
  }));
}

export const hasRedirects = async (sql: Sql): Promise<boolean> => Boolean(await sql.table(TABLE).first('id'));

/** Those that start at one of the pages, or belong to one of the versions. */
export async function redirectsOf(
  sql: Sql,
  sites: Sites,
  pages: Set<string>,
  versions: Version[],
): Promise<StoredRedirect[]> {
  const versionKeys = new Set(versions.map(versionKeyOf));
  const pathKeys = Array.from(pages, (page) => keyOf(placeOf(sites, page).path));
  const query = sql.table(TABLE);
  if (pages.size > 0) query.orWhere((one) => void whereIdIn(one, 'from_key', pathKeys));
  if (versions.length > 0)
    query.orWhere((one) => void whereIdIn(one, 'entry_key', Array.from(versionKeys, keyOf)));
  const found = pages.size + versions.length > 0 ? await select(query, sites) : [];
  return found.filter((one) => pages.has(one.from) || versionKeys.has(versionKeyOf(one)));
}

export async function replaceRedirects(
  sql: Sql,
  sites: Sites,
  removed: StoredRedirect[],
  added: Redirect[],
): Promise<void> {
  const ids = removed.map(({ id }) => id);
  if (ids.length > 0) await whereIdIn(sql.table(TABLE), 'id', ids).delete();
  const rows = added.map((redirect) => toRow(redirect, sites));
  await sql.insertRows(
    TABLE,
    Object.keys(rows[0] ?? {}),
    rows.map((row) => Object.values(row)),
  );
}

const moved = (sql: Sql): Knex.QueryBuilder => sql.table(TABLE).where({ is_moved: 1 });

export async function countMoved(sql: Sql): Promise<number> {
  const [{ count }] = await moved(sql).count({ count: '*' });
  return Number(count);
}

export const readMoved = (sql: Sql, sites: Sites, offset: number, limit: number): Promise<StoredRedirect[]> =>
  select(moved(sql).orderBy('id').offset(offset).limit(limit), sites);
