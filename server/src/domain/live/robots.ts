import robotsParser from 'robots-parser';

import type { PoliteOutcome } from '../web-answer';

/** As much of a robots.txt as Google reads. */
export const ROBOTS_BYTES = 500 * 1024;

export type Crawler = 'Googlebot' | 'Googlebot-Image' | 'Googlebot-Video';

export interface Robots {
  /** The rule that keeps Googlebot, or the crawler that fetches this kind of file for it, from an address. */
  ruleAgainst(url: string, crawler: Crawler): { crawler: Crawler; line: number } | null;
  sitemaps: string[];
}

export const robotsUrlOf = (url: string): string => new URL('/robots.txt', url).href;

const AGENTS = ['*', 'googlebot', 'googlebot-image', 'googlebot-video'];

/**
 * Empties the `User-agent` lines that are repeated or not about Google, and keeps the lines' numbers.
 * The parser copies each rule for every agent of its group, which one file could make fill the memory.
 */
function forGoogleOnly(text: string): { text: string; named: Set<string> } {
  const named = new Set<string>();
  const group = new Set<string>();
  const lines = text.split(/\r\n|\r|\n/).map((line) => {
    const [, name, value = ''] =
      /^([^#:]*):([^#/]*)/.exec(line)?.map((part) => part.trim().toLowerCase()) ?? [];
    if (name !== 'user-agent') {
      if (name) group.clear();
      return line;
    }
    if (!AGENTS.includes(value) || group.has(value)) return 'user-agent:';
    group.add(value);
    named.add(value);
    return line;
  });
  return { text: lines.join('\n'), named };
}

function parseRobots(robotsUrl: string, source: string): Robots {
  const { text, named } = forGoogleOnly(source);
  const robots = robotsParser(robotsUrl, text);
  return {
    sitemaps: robots.getSitemaps(),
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
export function readRobots(robotsUrl: string, outcome: PoliteOutcome): RobotsReading {
  if (outcome.failure === 'busy') return { state: 'busy', until: outcome.until };
  if (outcome.failure === 'refused') return { state: 'refused' };
  if (outcome.failure === 'timeout' || outcome.failure === 'unreachable') return { state: 'silent' };
  if (!outcome.failure && outcome.status >= 500) return { state: 'down', status: outcome.status };
  const text = !outcome.failure && outcome.status < 300 ? outcome.body.toString() : '';
  return { state: 'read', robots: parseRobots(robotsUrl, text) };
}
