import { groupBy, uniq } from 'es-toolkit';

import type { Settings } from '../../contracts/settings';
import type { PluginCore } from '../../sitemap/core';
import { countedBy, readCounters } from '../../sitemap/entries/counters';
import { hostOf } from '../../sitemap/entries/entry';
import type { Entry } from '../../sitemap/entries/entry';
import { sourceOf } from '../../sitemap/setup';
import type { Setup } from '../../sitemap/setup';
import { MAIN_INDEX_NAME, resolveSites } from '../../video/sites';
import type { Host } from '../../video/sites';

const SAMPLE_SIZE = 25;

/** Whether `setup` lists any of the host's videos in that host's index, judged by a sample of each type and locale. */
async function fillsIndex({ database, inspector }: PluginCore, host: Host, setup: Setup): Promise<boolean> {
  const sql = await database.current();
  const name = setup.sites.hosts.find(({ indexName }) => indexName === host.indexName)?.name;
  const ofHost = (await readCounters(sql)).filter((counter) => counter.host === host.name);
  for (const counters of Object.values(groupBy(ofHost, ({ uid, locale }) => `${uid} ${locale}`))) {
    const sample: Pick<Entry, 'uid' | 'documentId'>[] = await sql
      .table('entries')
      .select('uid', { documentId: 'document_id' })
      .where(countedBy(counters))
      .limit(SAMPLE_SIZE);
    if (!sample[0]) continue;
    const source = sourceOf(setup, sample[0].uid);
    const videos = await source.read(await source.rowIdsOf(uniq(sample.map(({ documentId }) => documentId))));
    const judged = await inspector.inspect(videos, setup);
    if (judged.some(({ page, xml }) => page && xml && hostOf(page) === name)) return true;
  }
  return false;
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
