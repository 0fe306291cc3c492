// A video belongs to the first library that lists it. Its link names the others, one of which takes it over when it leaves.
import { isDeepStrictEqual } from 'node:util';
import { chunk } from 'es-toolkit';

import type { Sql } from '../../platform/database/database';
import { LINKS_AT_ONCE, LINKS_TABLE } from './links-table';
import type { LinkSummary } from './links-table';
import type { Run } from './run';

type Listing = Pick<LinkSummary, 'library' | 'provider' | 'item'>;

interface Row {
  id: number;
  documentId: string;
  listings: string | null;
}

const mainLinks = (sql: Sql) =>
  sql
    .table(LINKS_TABLE)
    .select({ id: 'id', documentId: 'video_document_id', listings: 'listings' })
    .where({ translation: 0 });

const listingsIn = ({ listings }: Row): Listing[] => JSON.parse(listings ?? '[]');

/** Stores which videos of other libraries this one lists too. Only a listing that `isWhole` tells which it no longer does. */
export async function recordOtherListings(
  { core, library, task, othersVideos }: Run,
  isWhole: boolean,
): Promise<void> {
  if (task.step !== 'run') return;
  const { pool } = core.database;

  async function record(row: Row): Promise<void> {
    const before = listingsIn(row);
    const item = othersVideos.get(row.documentId);
    const own = item === undefined ? undefined : { library: library.name, provider: library.provider, item };
    if (
      isDeepStrictEqual(
        own,
        before.find((one) => one.library === library.name),
      )
    )
      return;
    const after = [...before.filter((one) => one.library !== library.name), ...(own ? [own] : [])];
    await pool
      .table(LINKS_TABLE)
      .where({ id: row.id })
      .update({ listings: after.length > 0 ? JSON.stringify(after) : null });
  }

  for (const some of chunk([...othersVideos.keys()], LINKS_AT_ONCE))
    for (const row of await mainLinks(pool).whereIn('video_document_id', some)) await record(row);
  for (const row of isWhole ? await mainLinks(pool).whereNotNull('listings') : []) await record(row);
}

/** Gives each of these videos to another library that lists it, and returns those for which there is none. */
export async function handOver(
  { core, library, libraryNames, task }: Run,
  links: LinkSummary[],
): Promise<LinkSummary[]> {
  const { pool } = core.database;
  const handed = new Set<string>();
  for (const some of chunk(
    links.map(({ documentId }) => documentId),
    LINKS_AT_ONCE,
  )) {
    for (const row of (await mainLinks(pool)
      .whereIn('video_document_id', some)
      .whereNotNull('listings')) as Row[]) {
      const heir = listingsIn(row).find(
        (one) => one.library !== library.name && libraryNames.includes(one.library),
      );
      if (!heir) continue;
      handed.add(row.documentId);
      if (task.step !== 'run') continue;
      await pool
        .table(LINKS_TABLE)
        .where({ video_document_id: row.documentId, library: library.name })
        .update({ ...heir, source: null, fingerprint: null });
    }
  }
  return links.filter(({ documentId }) => !handed.has(documentId));
}
