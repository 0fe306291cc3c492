import type { LiveSetupCode } from '../contract';
import type { SetupWarning } from '../../../contracts/sitemap';
import type { PoliteOutcome } from '../../../platform/http/web-answer';
import { writeDate } from '../../../sitemap/write/sitemap-xml';
import type { ServedFile } from '../../../sitemap/serve/served-file';
import type { Observation } from './check';
import { robotsUrlOf } from './robots';
import type { RobotsReading } from './robots';

type Values = Record<string, string>;
export type SetupSeen = Omit<Observation<SetupWarning>, 'subject'>;

/** The start of an index is enough to tell whose it is. */
export const INDEX_BYTES = 256 * 1024;
export const URLSET_BYTES = 1024;
/** Each fetch makes the user wait, and a rewrite that passes on this many files passes on all. */
const FILES_FETCHED = 10;
/** How long a cache may go on serving the index from before a change. */
const CACHE_LAG_MS = 3_600_000;

export type ListedFile = Pick<ServedFile, 'url' | 'lastmod'>;

const MESSAGES: Record<LiveSetupCode, (values: Values) => string> = {
  'sitemap-unannounced': ({ robots, url }) =>
    `${robots} does not name the sitemap. Add the line "Sitemap: ${url}" there, or have the site serve the sitemap and set sitemapUrl to the site.`,
  'sitemap-unreachable': ({ url, status }) =>
    `The sitemap's address ${url} answered with status ${status}. Correct sitemapUrl, or the site's rewrite to Strapi, which must cover all of /video-sitemap*.`,
  'sitemap-silent': ({ url }) =>
    `The sitemap's address ${url} gave no answer, twice in a row. Correct sitemapUrl, or check the server and its firewall.`,
  'sitemap-foreign': ({ url }) =>
    `${url} does not lead to this Strapi's present sitemap. Correct sitemapUrl, or the site's cache or its rewrite to Strapi, which must cover all of /video-sitemap*.`,
  'sitemap-blocked': ({ robots, line, url }) =>
    `Line ${line} of ${robots} forbids Googlebot to fetch the sitemap ${url}. Allow that address there.`,
  'address-private': ({ url }) =>
    `${url} leads to a private network, so it was not checked. If it is public for everyone but this server, add its host to allowHosts.`,
  'robots-unreachable': ({ robots }) =>
    `${robots} fails to answer, and Google crawls nothing there meanwhile. Make it answer with the file, or with status 404.`,
};

const warn = (code: LiveSetupCode, values: Values): SetupSeen => ({
  faults: [{ code, message: MESSAGES[code](values), values }],
});

function seeUnreadRobots(robots: string, reading: RobotsReading): SetupSeen {
  if (reading.state === 'busy') return { faults: [], doubt: 'busy', until: reading.until };
  if (reading.state === 'refused') return warn('address-private', { url: robots });
  return {
    ...warn('robots-unreachable', { robots }),
    doubt: reading.state === 'silent' ? 'silent' : undefined,
  };
}

/** A sitemap may list a site's pages if it lies in their folder or above, or if the site's robots.txt names it. */
export function seeAnnouncement(siteUrl: string, indexUrl: string, reading: RobotsReading): SetupSeen {
  const robots = robotsUrlOf(siteUrl);
  if (reading.state !== 'read') return seeUnreadRobots(robots, reading);
  const isServedBySite = `${siteUrl}/`.startsWith(new URL('.', indexUrl).href);
  return isServedBySite || reading.robots.namesSitemap(indexUrl)
    ? { faults: [] }
    : warn('sitemap-unannounced', { robots, url: indexUrl });
}

/** `reading` is the robots.txt of the host of `url`, which is that of an index or of one of its files. */
export function seeSitemapRobots(url: string, reading: RobotsReading): SetupSeen {
  const robots = robotsUrlOf(url);
  // The request for the sitemap itself reports a host that is private or silent.
  if (reading.state === 'refused' || reading.state === 'silent') return { faults: [] };
  if (reading.state !== 'read') return seeUnreadRobots(robots, reading);
  const rule = reading.robots.ruleAgainst(url, 'Googlebot');
  return rule ? warn('sitemap-blocked', { robots, url, line: String(rule.line) }) : { faults: [] };
}

/**
 * An index is ours if it lists some of our files, with their dates. Another Strapi's index, or an old copy of ours, has
 * other dates.
 */
export function isOurIndex(xml: string, files: ListedFile[], now: number): boolean {
  const listed = xml.matchAll(/<sitemap>\s*<loc>([^<]*)<\/loc>\s*<lastmod>([^<]*)</g);
  const dates = new Map(Array.from(listed, ([, loc = '', date]) => [loc.replaceAll('&amp;', '&'), date]));
  const ours = files.filter(({ url }) => dates.has(url));
  const hasItsDate = ({ url, lastmod }: ListedFile): boolean =>
    now - lastmod < CACHE_LAG_MS || dates.get(url) === writeDate(lastmod);
  return ours.length > 0 && ours.every(hasItsDate);
}

export const isUrlset = (xml: string): boolean => xml.includes('<urlset');

/** Evenly spread from the first file to the last. */
export function filesToFetch(files: ListedFile[]): ListedFile[] {
  const step = (files.length - 1) / (FILES_FETCHED - 1);
  const positions = new Set(Array.from({ length: FILES_FETCHED }, (_, count) => Math.round(count * step)));
  return files.filter((_, position) => positions.has(position));
}

/** What the answer for an index, or for one of its files, shows. */
export function seeSitemap(url: string, outcome: PoliteOutcome, isOurs: (xml: string) => boolean): SetupSeen {
  if (outcome.failure === 'busy') return { faults: [], doubt: 'busy', until: outcome.until };
  if (outcome.failure === 'refused') return warn('address-private', { url });
  if (outcome.failure === 'redirects') return warn('sitemap-foreign', { url });
  if (outcome.failure) return { ...warn('sitemap-silent', { url }), doubt: 'silent' };
  if (outcome.status !== 200) return warn('sitemap-unreachable', { url, status: String(outcome.status) });
  return isOurs(outcome.body.toString()) ? { faults: [] } : warn('sitemap-foreign', { url });
}
