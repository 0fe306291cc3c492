import type { Comparison } from './contract';
import { yieldToEventLoop } from '../../platform/jobs/event-loop';
import { cleanText } from '../../platform/text';
import type { PluginCore } from '../../sitemap/core';
import { entriesOnPages } from '../../sitemap/entries/entries-table';
import { isListed } from '../../sitemap/entries/entry';
import { readAddress, withoutFragment } from '../../video/addresses';
import type { Values } from '../import';
import { explain } from './explain';
import type { Caller } from './explain';
import { currentOf, matchOnPages, mediaOf, spellingsOf } from './matching';
import type { EarlierVideo } from './matching';
import { readEarlier } from './read-earlier';
import type { Earlier } from './read-earlier';
import { refusalOf, textOf } from './texts';

/** A batch ends with a page, unless that page has far more videos than a sitemap allows. */
const BATCH = { least: 500, most: 5_000 };

/** Holds the lost videos and the ids of the kept, and of all else one batch. */
export async function compareWith(core: PluginCore, earlier: Earlier, caller: Caller): Promise<Comparison> {
  const { signal, language } = caller;
  const { siteUrl } = await core.setupReader.settings();
  const { state, builtAt } = await core.sitemap.status();
  if (state === 'unconfigured' || builtAt === null) throw refusalOf('unbuilt', language);
  const sql = await core.database.current();
  const kept = new Set<number>();
  const unmatched: EarlierVideo[] = [];
  const batch: EarlierVideo[] = [];
  let skipped = 0;

  async function matchBatch(): Promise<void> {
    const pages = new Set(batch.flatMap(({ page }) => spellingsOf(page)));
    const listed = (await entriesOnPages(sql, pages, 'shown')).filter(isListed);
    unmatched.push(...matchOnPages(batch.splice(0), listed.map(currentOf), kept));
    await yieldToEventLoop(signal);
  }

  async function onVideo(values: Values | null): Promise<void> {
    const url = readAddress(values?.pageUrl, siteUrl);
    if (!values || !url) {
      skipped += 1;
      return;
    }
    const page = withoutFragment(url);
    if (batch.length >= (batch.at(-1)?.page === page ? BATCH.most : BATCH.least)) await matchBatch();
    batch.push({ page, title: cleanText(values.title), media: mediaOf(values.contentUrl, values.playerUrl) });
  }

  const { hosts = [] } = (await core.setupReader.read())?.sites ?? {};
  const ownHosts = hosts.flatMap(({ name, sitemapUrl }) => [name, new URL(sitemapUrl).host]);
  const { downloaded } = await readEarlier(earlier, { web: core.web, signal, language, ownHosts, onVideo });
  await matchBatch();
  if (kept.size + unmatched.length === 0) throw refusalOf('empty', language);
  const { listed } = await core.sitemap.status();
  return {
    kept: kept.size,
    added: Math.max(0, listed - kept.size),
    lost: await explain(core, unmatched, kept, caller),
    warnings: [
      ...(skipped > 0 ? [textOf('skipped', language, { count: skipped })] : []),
      ...(downloaded > 0 ? [textOf('downloaded', language, { count: downloaded })] : []),
    ],
  };
}
