import { escape, uniq } from 'es-toolkit';

import type { FailedEvent } from '../../contracts/sitemap';
import type { LeftOutEvent, WeeklySummary } from './contract';
import { FINDINGS } from '../../contracts/findings';
import { PLUGIN_ID } from '../../contracts/ids';
import { cleanText, excerpt } from '../../platform/text';
import type { AlertEvent } from './events';
import { EXPIRING_DAYS } from './summary';

/** Plain text. Users' words stand only in `lines`, each within one line. */
export interface Message {
  subject: string;
  lines: string[];
  link: string;
}

export interface Origin {
  /** The main host. A message is about it, unless its videos are on others. */
  site: string;
  adminUrl: string;
}

const VIDEOS_NAMED = 10;
const HOSTS_NAMED = 3;

const FAILURES: Record<FailedEvent['job'], { headline: string; path: string }> = {
  build: { headline: 'the sitemap cannot be built', path: '' },
  library: { headline: 'a channel or feed cannot be read', path: '/libraries' },
  'search-console': { headline: 'Search Console cannot be read', path: '/search-console' },
};

const spell = (count: number): string => count.toLocaleString('en');
const countOf = (count: number, noun: string): string => `${spell(count)} ${noun}${count === 1 ? '' : 's'}`;
const quote = (title: string): string => (title ? `“${excerpt(title)}”` : 'A video without a title');

function listOf(items: string[], total = items.length): string[] {
  const named = items.slice(0, VIDEOS_NAMED);
  const rest = total > named.length ? [`and ${spell(total - named.length)} more`] : [];
  return [...named, ...rest].map((item) => `- ${item}`);
}

/** A video's host is named unless it is `site`. */
function lossesOf({ count, videos }: LeftOutEvent, site: string): string[] {
  const items = videos.map(({ title, locale, host, codes }) => {
    const place = [locale, host !== site && host].filter(Boolean).join(', ');
    const reasons = codes.map((code) => FINDINGS[code].name.en).join(', ');
    return `${quote(title)}${place && ` (${place})`}: ${reasons}`;
  });
  return listOf(items, count);
}

function summaryOf(
  { listed, leftOut, added, lost, expiring, mostClicked }: WeeklySummary,
  site: string,
): string[] {
  const expiries = expiring.videos.map(
    ({ title, expirationDate }) => `${quote(title)}: ${expirationDate?.slice(0, 10)}`,
  );
  const clicks = mostClicked.map((video) => `${quote(video.title)}: ${countOf(video.clicks, 'click')}`);
  return [
    `Listed: ${spell(listed)}. Left out: ${spell(leftOut)}.`,
    `New this week: ${spell(added)}`,
    `Lost to an error this week, and not fixed yet: ${spell(lost.count)}`,
    ...lossesOf(lost, site),
    `Expiring within ${EXPIRING_DAYS} days: ${spell(expiring.count)}`,
    ...listOf(expiries, expiring.count),
    ...(clicks.length > 0 ? ['Most clicked in Google:', ...listOf(clicks)] : []),
  ];
}

/** `null` for `built`, which is for programs. */
export function messageOf({ name, data }: AlertEvent, { site, adminUrl }: Origin): Message | null {
  const message = (headline: string, lines: string[], path = '', about = site): Message => ({
    subject: `Video sitemap of ${about}: ${headline}`,
    lines,
    link: `${adminUrl}/plugins/${PLUGIN_ID}${path}`,
  });
  switch (name) {
    case 'built':
      return null;
    case 'left-out': {
      const headline = `${countOf(data.count, 'video')} ${data.count === 1 ? 'is' : 'are'} no longer listed`;
      const hosts = uniq(data.videos.map(({ host = site }) => host));
      const about = hosts.length > HOSTS_NAMED ? countOf(hosts.length, 'site') : hosts.join(', ') || site;
      return message(headline, lossesOf(data, about), '/videos?severity=error', about);
    }
    case 'failed':
      return message(FAILURES[data.job].headline, [cleanText(data.message)], FAILURES[data.job].path);
    case 'weekly':
      return message('weekly summary', summaryOf(data, site));
    case 'test':
      return message('a test', ['Alerts reach you here.']);
  }
}

/** Without `html`, some of Strapi's providers would send the text as HTML. */
export function mailOf({ subject, lines, link }: Message): object {
  return {
    subject,
    text: [...lines, '', link].join('\n'),
    html: `<p>${lines.map(escape).join('<br>\n')}</p>\n<p><a href="${escape(link)}">${escape(link)}</a></p>`,
  };
}

/** Slack reads `<…>` as a link or a mention. These are the three characters that it asks to have escaped. */
export function slackFieldsOf({ subject, lines, link }: Message): object {
  const text = [subject, ...lines, link].join('\n');
  return {
    text: text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
  };
}
