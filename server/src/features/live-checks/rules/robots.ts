import robotsParser from 'robots-parser';

import type { PoliteClient } from '../../../platform/http/polite-client';
import type { PoliteOutcome } from '../../../platform/http/web-answer';
import type { Crawler } from '../../../video/robots-directives';

/** As much of a robots.txt as Google reads. */
const ROBOTS_BYTES = 500 * 1024;

export interface Robots {
  /** The rule that keeps Googlebot, or the crawler that fetches this kind of file for it, from an address. */
  ruleAgainst(url: string, crawler: Crawler): { crawler: Crawler; line: number } | null;
  namesSitemap(url: string): boolean;
}

export const robotsUrlOf = (url: string): string => new URL('/robots.txt', url).href;

const AGENTS = ['*', 'googlebot', 'googlebot-image', 'googlebot-video'];

/** The keys that Google knows, with the misspellings that it forgives. */
const KEYS = Object.entries({
  agent: /^user[- ]?agent/i,
  allow: /^allow/i,
  disallow: /^(?:diss?all?ow|diasllow|disallaw)/i,
  sitemap: /^site-?map/i,
});

/** A line of two words needs no colon. */
function readLine(line: string): { key: string | undefined; value: string } {
  const text = line.replace(/#.*/s, '').trim();
  const [, name = '', value = ''] = /^([^:]*):(.*)/s.exec(text) ?? /^(\S+)\s+(\S+)$/.exec(text) ?? [];
  return { key: KEYS.find(([, pattern]) => pattern.test(name))?.[0], value: value.trim() };
}

/**
 * Respells a file so that the parser forms Google's groups, and keeps the lines' numbers. Only a rule ends a run of
 * agents, and an agent's name ends with its letters. Repeated agents and those of others are emptied: the parser
 * copies each rule for every agent of its group, which one file could make fill the memory.
 */
function asGoogleReads(text: string): { text: string; named: Set<string>; sitemaps: string[] } {
  const named = new Set<string>();
  const group = new Set<string>();
  const sitemaps: string[] = [];
  const lines = text.split(/\r\n|\r|\n/).map((line) => {
    const { key, value } = readLine(line);
    if (key === 'sitemap') sitemaps.push(value);
    if (key === 'allow' || key === 'disallow') {
      group.clear();
      return `${key}:${value}`;
    }
    if (key !== 'agent') return '';
    const agent = /^(?:\*(?!\S)|[a-z_-]+)/.exec(value.toLowerCase())?.[0] ?? '';
    if (!AGENTS.includes(agent) || group.has(agent)) return 'user-agent:';
    group.add(agent);
    named.add(agent);
    return `user-agent:${agent}`;
  });
  // The empty rule makes a last group count that has none.
  return { text: [...lines, 'allow:'].join('\n'), named, sitemaps };
}

function parseRobots(robotsUrl: string, source: string): Robots {
  const { text, named, sitemaps } = asGoogleReads(source);
  const robots = robotsParser(robotsUrl, text);
  return {
    namesSitemap: (url) => sitemaps.some((named) => URL.parse(named)?.href === url),
    ruleAgainst(url, special) {
      // Without a group of its own a crawler follows Googlebot's, where the parser would turn to that of `*`.
      const crawlers: Crawler[] = named.has(special.toLowerCase()) ? ['Googlebot', special] : ['Googlebot'];
      const crawler = crawlers.find((name) => robots.isAllowed(url, name) === false);
      return crawler ? { crawler, line: robots.getMatchingLineNumber(url, crawler) } : null;
    },
  };
}

export type RobotsReading =
  | { state: 'read'; robots: Robots }
  | { state: 'down'; status: number }
  | { state: 'silent' | 'refused' }
  | { state: 'busy'; until: number };

/** As Google has it: a file that is missing, forbidden or lost in redirects forbids nothing. A failing one halts crawling. */
function readRobots(robotsUrl: string, outcome: PoliteOutcome): RobotsReading {
  if (outcome.failure === 'busy') return { state: 'busy', until: outcome.until };
  if (outcome.failure === 'refused') return { state: 'refused' };
  if (outcome.failure === 'timeout' || outcome.failure === 'unreachable') return { state: 'silent' };
  if (!outcome.failure && outcome.status >= 500) return { state: 'down', status: outcome.status };
  const text = !outcome.failure && outcome.status < 300 ? outcome.body.toString() : '';
  return { state: 'read', robots: parseRobots(robotsUrl, text) };
}

/** The robots.txt of the host of `url`. */
export async function fetchRobots(
  web: PoliteClient,
  url: string,
  signal: AbortSignal,
): Promise<RobotsReading> {
  const robotsUrl = robotsUrlOf(url);
  return readRobots(robotsUrl, await web.request({ url: robotsUrl, maxBytes: ROBOTS_BYTES, signal }));
}
