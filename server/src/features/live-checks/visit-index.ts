import type { SetupWarning } from '../../contracts/sitemap';
import type { PoliteClient } from '../../platform/http/polite-client';
import { hashOfTargets } from './rules/check';
import type { Observation } from './rules/check';
import type { RobotsReading } from './rules/robots';
import {
  INDEX_BYTES,
  URLSET_BYTES,
  filesToFetch,
  isOurIndex,
  isUrlset,
  seeAnnouncement,
  seeSitemap,
  seeSitemapRobots,
} from './rules/setup';
import type { ListedFile, SetupSeen } from './rules/setup';

/** One host's index, with the sites whose pages it lists, and its files. */
export interface IndexTargets {
  indexUrl: string;
  siteUrls: string[];
  files: ListedFile[];
}

interface Collaborators {
  web: PoliteClient;
  signal: AbortSignal;
  robotsFor(url: string): Promise<RobotsReading>;
}

/** Stops at the first fault or doubt, since one wrong rewrite or rule would otherwise be reported for each file. */
async function firstProblem<Item>(
  items: Iterable<Item>,
  see: (item: Item) => Promise<SetupSeen>,
): Promise<SetupSeen> {
  for (const item of items) {
    const seen = await see(item);
    if (seen.faults.length > 0 || seen.doubt) return seen;
  }
  return { faults: [] };
}

/** Goes a crawler's way: from each site's robots.txt to the index, and from there to the files. */
export async function visitIndex(
  { indexUrl, siteUrls, files }: IndexTargets,
  { web, signal, robotsFor }: Collaborators,
): Promise<Observation<SetupWarning>[]> {
  const announcements = await Promise.all(
    siteUrls.map(async (siteUrl) => ({
      subject: hashOfTargets('announcement', siteUrl, indexUrl),
      ...seeAnnouncement(siteUrl, indexUrl, await robotsFor(siteUrl)),
    })),
  );

  // robots.txt must also allow each URL to which one of these redirects.
  const crawled = new Set([indexUrl, ...files.map(({ url }) => url)]);
  const requests = [
    { url: indexUrl, maxBytes: INDEX_BYTES, isOurs: (xml: string) => isOurIndex(xml, files, Date.now()) },
    ...filesToFetch(files).map(({ url }) => ({ url, maxBytes: URLSET_BYTES, isOurs: isUrlset })),
  ];
  // Until a video is listed, there is no index to fetch.
  const answers: SetupSeen =
    files.length === 0
      ? { faults: [], doubt: 'busy' }
      : await firstProblem(requests, async ({ url, maxBytes, isOurs }) => {
          const outcome = await web.request({ url, maxBytes, signal });
          if (!outcome.failure) crawled.add(outcome.url);
          return seeSitemap(url, outcome, isOurs);
        });
  const robots = await firstProblem(crawled, async (url) => seeSitemapRobots(url, await robotsFor(url)));
  return [
    ...announcements,
    { subject: hashOfTargets('index', indexUrl), ...answers },
    { subject: hashOfTargets('robots', indexUrl), ...robots },
  ];
}
