import { createHash } from 'node:crypto';

import { LIMITS } from '../../contracts/limits';
import { readCounters } from '../../sitemap/entries/counters';
import { newestEntries } from '../../sitemap/entries/entries-table';
import { isListed } from '../../sitemap/entries/entry';
import type { HostFile } from '../../sitemap/hooks';
import { readVideo } from '../../sitemap/write/video-xml';
import { isComplete } from '../../video/complete-video';
import { siteUrlOf } from '../../video/sites';
import type { Host } from '../../video/sites';
import { stableKeyOf } from '../../video/source-video';
import { writeFeed } from './media-rss';

const nameOf = ({ indexName }: Host): string => indexName.replace(/xml$/, 'rss');

export const feedUrlOf = (host: Host): string => `${host.sitemapUrl}/${nameOf(host)}`;

/** Media RSS of the newest videos that a host lists. */
export const feedFile: HostFile = {
  kind: 'feed',
  nameOf,
  async render(sql, host, setup) {
    const counters = (await readCounters(sql)).filter((one) => one.isListed && one.host === host.name);
    const listIds = counters.map(({ listId }) => listId);
    const entries = await newestEntries(sql, listIds, 0, LIMITS.videosPerFeed);
    return writeFeed(
      { host: host.name, siteUrl: siteUrlOf(setup.sites, host.name), url: feedUrlOf(host) },
      entries.filter(isListed).flatMap((entry) => {
        const video = readVideo(entry.xml);
        const id = createHash('sha1').update(stableKeyOf(entry)).digest('hex');
        return isComplete(video) ? { id, page: entry.page, video } : [];
      }),
    );
  },
};
