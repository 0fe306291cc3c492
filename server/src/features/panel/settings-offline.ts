import { groupBy, uniq } from 'es-toolkit';

import type { Settings } from '../../contracts/settings';
import type { PluginCore } from '../../sitemap/core';
import type { Entry } from '../../sitemap/entries/entry';
import { keyOf } from '../../sitemap/entries/entry-rows';
import { sourceOf } from '../../sitemap/setup';
import type { Setup } from '../../sitemap/setup';
import { MAIN_INDEX_NAME, resolveSites } from '../../video/sites';
import type { Host } from '../../video/sites';

const SAMPLE_SIZE = 25;

type Sampled = Pick<Entry, 'uid' | 'locale' | 'documentId'>;

/**
 * Whether `setup` lists any of the host's videos in that host's index. The rules judge a sample, and another for as long as
 * a content type or a locale has been in none.
 */
async function fillsIndex({ database, inspector }: PluginCore, host: Host, setup: Setup): Promise<boolean> {
  const sql = await database.current();
  const name = setup.sites.hosts.find(({ indexName }) => indexName === host.indexName)?.name;
  const untried = sql.table('entries').where({ host_key: keyOf(host.name) });
  for (;;) {
    const sample: Sampled[] = await untried
      .clone()
      .select('uid', 'locale', { documentId: 'document_id' })
      .limit(SAMPLE_SIZE);
    if (sample.length === 0) return false;
    for (const [uid, entries] of Object.entries(groupBy(sample, (entry) => entry.uid))) {
      const source = sourceOf(setup, uid);
      const videos = await source.read(
        await source.rowIdsOf(uniq(entries.map(({ documentId }) => documentId))),
      );
      const judged = await inspector.inspect(videos, setup);
      if (judged.some(({ page, xml }) => page && xml && new URL(page).host === name)) return true;
      for (const locale of uniq(entries.map((entry) => entry.locale)))
        untried.whereNot((tried) => void tried.where({ uid, locale }));
    }
  }
}

/** The URLs of the indexes that would lose all their videos under the `next` settings, and so no longer be served. */
export async function indexesGoingOffline(core: PluginCore, next: Settings): Promise<string[]> {
  const current = await core.setupReader.read();
  if (!current) return [];
  const sites = resolveSites(next, core.setupReader.publicUrl);
  const sources = current.hooks.flatMap((hooks) => hooks.sources?.(next) ?? []);
  const trial = sites && { ...current, settings: next, sites, sources };

  async function goesOffline(host: Host, before: Setup): Promise<boolean> {
    // Without a site the watch pages' routes stop too, so that counts even while nothing is listed.
    if (!trial && host.indexName === MAIN_INDEX_NAME) return true;
    return !(trial && (await fillsIndex(core, host, trial))) && fillsIndex(core, host, before);
  }

  const urls: string[] = [];
  for (const host of current.sites.hosts)
    if (await goesOffline(host, current)) urls.push(`${host.sitemapUrl}/${host.indexName}`);
  return urls;
}
