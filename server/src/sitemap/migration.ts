// Carries over the entries of earlier releases, so that every page keeps its file and its `lastmod`.
import type { Core } from '@strapi/strapi';

import { LIMITS } from '../contracts/limits';
import { dropTables, hasTable, renameColumns } from '../platform/database/migrations';
import { providerVideoOf } from '../video/providers/recognize';
import { pathStartOf } from '../video/sites';
import type { Sites } from '../video/sites';
import type { PluginCore } from './core';
import { selectEntries } from './entries/entries-table';
import type { Entry } from './entries/entry';
import { keyOf } from './entries/entry-rows';
import { openEntryStore } from './entries/entry-store';
import { searchKeysOf } from './entries/search-keys';
import { saveFileUsages } from './place/file-usage-table';
import { BATCH } from './read/scan';
import { readVideo } from './write/video-xml';

export function renameEntryColumns(strapi: Core.Strapi): void {
  renameColumns(strapi, 'entries', { stamp: 'checksum', verdict: 'rejection' });
}

/** What the XML does not tell comes with the rebuild that follows. */
function completed(entry: Entry, sites: Sites | undefined): Entry {
  const { page, placement, title } = entry;
  const xml = entry.xml ?? '';
  const video = readVideo(xml);
  const url = URL.parse(video.playerUrl ?? video.contentUrl ?? '');
  if (placement?.alternates) placement.translationKey = keyOf(entry.documentId);
  return {
    ...entry,
    ...searchKeysOf({ ...video, title }, url && providerVideoOf(url)),
    xml,
    pathStart: page && sites ? pathStartOf(sites, page) : 0,
    publicationDate: video.publicationDate,
    expirationDate: video.expirationDate,
    position: placement && placement.slot % LIMITS.videosPerPage,
  };
}

/** A start that is cut off goes on where it was, since `loads` is dropped last. */
export async function migrateEntries({ strapi, database, setupReader }: PluginCore): Promise<void> {
  if (!(await hasTable(strapi, 'loads'))) return;
  const { pool } = database;
  const sites = (await setupReader.read())?.sites;
  if (!(await pool.table('entries').whereNotNull('counter_id').first('id')))
    await pool.table('counters').delete();
  const replaceEntries = await openEntryStore(pool);
  for (;;) {
    const old = await selectEntries(
      pool
        .table('entries')
        .whereNull('counter_id')
        .limit(4 * BATCH),
    );
    if (old.length === 0) break;
    const entries = old.map((entry) => completed(entry, sites));
    await database.transaction((sql) => replaceEntries(sql, old, entries, 'rebuild'));
  }

  const usages = (await pool.table('loads')).map((row: Record<string, never>) => ({
    ...{ number: row.id, host: row.host, videos: row.videos, bytes: row.bytes },
    ...{ firstSlot: row.first_slot, servedSlot: row.served_slot, nextSlot: row.next_slot },
    ...{ priority: row.dirty, linked: row.dirty === 1, dueAt: null },
  }));
  await pool.table('file_usages').delete();
  await saveFileUsages(pool, usages);
  await dropTables(strapi, ['findings', 'summaries', 'tallies', 'leads', 'caption_flaws', 'loads']);
}
