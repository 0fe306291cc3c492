import { unescape } from 'node:querystring';
import { Parser } from 'htmlparser2';
import LinkHeader from 'http-link-header';

import { LIMITS } from '../../../contracts/limits';
import type { LiveKind } from '../contract';
import type { WebAnswer } from '../../../platform/http/web-answer';
import { providerVideoOf } from '../../../video/providers/recognize';
import { readAddress, withoutFragment } from '../../../video/addresses';
import { hasExpired, isAddressedTo, readRobotsDirectives } from '../../../video/robots-directives';
import { PagePlayers } from './page-players';

/** As much of a page as Googlebot reads. */
export const PAGE_BYTES = 2 * 2 ** 20;
/** As deep as browsers nest. Each tag costs the parser time in step with its depth, so reading ends there. */
const DEEPEST = 512;

/** What a page that answered 200 tells. It is read once for all of its videos. */
export interface PageReading {
  faults: LiveKind[];
  /** The source with its escapes undone, and the addresses that it embeds. `null` if it was not read to its end. */
  text: string | null;
  /** The part of it that can play a video. `null` where a script may play any. */
  playerText: string | null;
}

function directiveFaults(text: string, noindex: LiveKind, now: number): LiveKind[] {
  const directives = readRobotsDirectives(text);
  if (directives.noindex) return [noindex];
  if (hasExpired(directives, now)) return ['live-page-expired'];
  return directives.nosnippet ? ['live-page-nosnippet'] : [];
}

function canonicalsInHeader(header: string | undefined): string[] {
  try {
    return LinkHeader.parse(header ?? '')
      .rel('canonical')
      .map(({ uri }) => uri);
  } catch {
    // Crawlers ignore a malformed header too.
    return [];
  }
}

/** Frameworks hand addresses to their scripts in JSON, or inside other addresses. */
function unescapeAddresses(text: string): string {
  return text
    .replace(/\\{1,8}(?:\/|u002f)/gi, '/')
    .replace(/(?:%[0-9a-f]{2}){1,1024}/gi, (encoded) => unescape(encoded));
}

export function readPage({ url, headers, body, cut }: WebAnswer, now: number): PageReading {
  const faults = new Set(directiveFaults(headers['x-robots-tag'] ?? '', 'live-page-noindex.header', now));
  const canonicals = canonicalsInHeader(headers.link);
  const texts: string[] = [];
  const players = new PagePlayers();
  let base = url;
  let depth = 0;

  const parser = new Parser({
    onclosetag(tag) {
      depth--;
      players.close(tag);
    },
    ontext(text) {
      texts.push(text);
      players.text(text);
    },
    onopentag(tag, attributes) {
      if (++depth > DEEPEST) return parser.pause();
      const { name = '', content = '', rel = '', href } = attributes;
      if (tag === 'base' && href && href.length <= LIMITS.urlLength)
        base = URL.parse(href, url)?.href ?? base;
      if (tag === 'link' && href && /(?:^|\s)canonical(?:$|\s)/i.test(rel)) canonicals.push(href);
      if (tag === 'meta' && isAddressedTo(name, 'Googlebot-Video')) {
        for (const kind of directiveFaults(content, 'live-page-noindex', now)) faults.add(kind);
      }
      if (
        tag === 'meta' &&
        attributes['http-equiv']?.toLowerCase() === 'refresh' &&
        /url\s*=/i.test(content)
      ) {
        faults.add('live-page-redirect');
      }
      texts.push(` ${Object.values(attributes).join(' ')} `);
      players.open(tag, attributes, base);
    },
  });
  parser.end(body.toString());

  const isElsewhere = (href: string): boolean => {
    const canonical = readAddress(URL.parse(href, base)?.href, null);
    return canonical !== null && unescape(withoutFragment(canonical)) !== unescape(url);
  };
  if (canonicals.some(isElsewhere)) faults.add('live-page-canonical');
  const playerText = unescapeAddresses(players.texts.join(' '));
  return {
    faults: [...faults],
    text: cut || depth > DEEPEST ? null : `${unescapeAddresses(texts.join(''))} ${playerText}`,
    playerText: players.hasScriptedVideo ? null : playerText,
  };
}

/** A provider's id, or else the path: a site may well serve the same file from another host. */
export function mentions(text: string, address: string): boolean {
  const url = new URL(address);
  const mark = providerVideoOf(url)?.id ?? (url.pathname === '/' ? url.host : url.pathname);
  return text.includes(unescapeAddresses(mark));
}
