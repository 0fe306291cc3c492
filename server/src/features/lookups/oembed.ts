import { Parser } from 'htmlparser2';

import { LIMITS } from '../../contracts/limits';
import type { UncheckedVideo } from '../../contracts/video';
import type { LookupRefusal, ProviderDetails } from './contract';
import type { OembedProvider } from '../../contracts/settings';
import type { PoliteOutcome } from '../../platform/http/web-answer';
import { cleanText, cutText } from '../../platform/text';
import { readUsableAddress } from '../../video/addresses';
import { readVideoAddress } from '../../video/embeds/pasted';
import type { Oembed, Parts } from '../../video/providers/provider';
import { PROVIDERS } from '../../video/providers/providers';
import { providerVideoOf } from '../../video/providers/recognize';
import { isExpiring } from '../../video/signed-urls';

export const OEMBED_BYTES = 256 * 1024;
/** Enough of a description in HTML to give all the text that a sitemap takes. */
const LONGEST_MARKUP = 10 * LIMITS.descriptionLength;

export type OembedEndpoints = Partial<Record<OembedProvider, string>>;

/** All that decides a provider's answer. */
export interface Question {
  provider: string;
  key: OembedProvider;
  address: string;
  parameters?: Parts;
  /** The field that holds the link, where that gives no player by itself. */
  playerFor?: 'playerUrl' | 'contentUrl';
  /** A video that is locked to a domain is described only to that site. */
  referer?: string;
}

/** `isGone`: the provider denies the video itself, and not just the form of the request. */
export type Reply =
  { state: 'found'; details: ProviderDetails } | { state: LookupRefusal; until?: number; isGone?: boolean };

const oembedOf = ({ key }: Question): Oembed | undefined =>
  PROVIDERS.find((provider) => provider.key === key)?.oembed;

export const tellsThumbnails = (question: Question): boolean => oembedOf(question)?.givesThumbnail === true;

/** `null` unless the video's player, or else its file, is at a provider that has an oEmbed endpoint. */
export function questionAbout(given: UncheckedVideo, siteUrl: string | undefined): Question | null {
  for (const field of ['playerUrl', 'contentUrl'] as const) {
    const url = readVideoAddress(given[field], null);
    const video = url && providerVideoOf(url);
    const oembed = video?.provider.oembed;
    if (!oembed || (video.form === 'file' && !video.id)) continue;
    const { provider, id, parts, link, player } = video;
    return {
      provider: provider.name,
      key: provider.key,
      address: (id && oembed.address?.(parts)) || link.href,
      parameters: oembed.parameters?.(parts),
      playerFor: player === null ? field : undefined,
      referer: siteUrl && `${siteUrl}/`,
    };
  }
  return null;
}

export function requestUrlOf(question: Question, endpoints: OembedEndpoints): string {
  const { key, address, parameters } = question;
  const own = oembedOf(question)?.endpoint.replace('{origin}', new URL(address).origin);
  const url = new URL(endpoints[key] ?? own ?? '');
  for (const [name, value] of Object.entries({ url: address, format: 'json', ...parameters }))
    if (value) url.searchParams.set(name, value);
  return url.href;
}

/** The player in an answer's embed code, if it is the provider's own. */
function playerIn(html: unknown, { key }: Question): string | undefined {
  const url = readVideoAddress(html, null);
  const video = url && providerVideoOf(url);
  return (video?.provider.key === key && video.player) || undefined;
}

function withoutMarkup(html: string): string {
  const texts: string[] = [];
  new Parser({
    ontext: (text) => texts.push(text),
    onclosetag: (name) => texts.push(name === 'br' || name === 'p' ? ' ' : ''),
  }).end(html);
  return texts.join('');
}

function detailsIn(answer: Record<string, unknown>, question: Question): ProviderDetails {
  const description = cleanText(answer.description).slice(0, LONGEST_MARKUP);
  const duration = Math.round(Number(cleanText(answer.duration)));
  // Vimeo's date names no time zone. Read as UTC it is a few hours early, and so never in the future.
  const uploaded = Date.parse(cleanText(answer.upload_date).replace(/^([\d-]{10}) ([\d:]{8})$/, '$1T$2Z'));
  const thumbnail = readUsableAddress(answer.thumbnail_url ?? answer.thumbnailUrl, null);
  const details = {
    title: cutText(cleanText(answer.title), LIMITS.titleLength),
    description: cutText(
      oembedOf(question)?.hasHtmlDescription ? cleanText(withoutMarkup(description)) : description,
      LIMITS.descriptionLength,
    ),
    thumbnailUrl: thumbnail && !isExpiring(thumbnail) ? thumbnail.href : undefined,
    playerUrl: question.playerFor && playerIn(answer.html, question),
    duration: duration > 0 && duration <= LIMITS.durationSeconds ? duration : undefined,
    publicationDate: uploaded > 0 ? new Date(uploaded).toISOString() : undefined,
  };
  return Object.fromEntries(Object.entries(details).filter(([, value]) => value));
}

function objectIn(body: Buffer): Record<string, unknown> | null {
  try {
    const value: unknown = JSON.parse(new TextDecoder().decode(body));
    return typeof value === 'object' ? (value as Record<string, unknown> | null) : null;
  } catch {
    return null;
  }
}

/** The status comes first, since an error's body may be anything. */
export function readReply(outcome: PoliteOutcome, question: Question): Reply {
  if (outcome.failure === 'busy') return { state: 'busy', until: outcome.until };
  if (outcome.failure) return { state: 'failed' };
  if (outcome.status === 404 || outcome.status === 410) return { state: 'unknown', isGone: true };
  if (outcome.status === 400) return { state: 'unknown' };
  if (outcome.status === 401 || outcome.status === 403) return { state: 'restricted' };
  const answer = outcome.status === 200 ? objectIn(outcome.body) : null;
  if (!answer) return { state: 'failed' };
  const details = detailsIn(answer, question);
  if (Object.keys(details).length > 0) return { state: 'found', details };
  if ('domain_status_code' in answer) return { state: 'restricted' };
  // Facebook answers with an embed code alone, which still says that the video is there.
  return cleanText(answer.html) ? { state: 'found', details } : { state: 'failed' };
}
