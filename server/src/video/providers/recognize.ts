import { LIMITS } from '../../contracts/limits';
import { fileTypeOf } from '../file-types';
import { lookUpHost } from '../hosts';
import { cleanLink, readLink } from '../links';
import type { Form, LinkFault, Parts, Provider } from './provider';
import { PROVIDERS } from './providers';

/** One video at a known provider, whichever of its addresses was given. */
export interface ProviderVideo {
  provider: Provider;
  /** The given address, out of any redirect. */
  link: URL;
  /** A watch page, a player to embed, or a true video file. */
  form: 'page' | 'embed' | 'file';
  /** `null` for a short link, which only the provider can resolve. */
  id: string | null;
  /** An address that already is a player stays as typed. `null` if none can be made. */
  player: string | null;
  file?: string;
  thumbnail?: string;
  startTime: string | null;
  /** Whether it may as well be a photo or a document. */
  isAmbiguous: boolean;
  parts: Parts;
}

/** `other` is an address of the provider that shows no single video, such as a channel. */
export type ProviderAddress = ProviderVideo | { provider: Provider; form: 'other'; fault?: LinkFault };

interface Matcher extends Form {
  provider: Provider;
  inAnyCase: RegExp;
}

const MATCHERS: Matcher[] = PROVIDERS.flatMap((provider) => {
  const { player, file, thumbnail, startTime } = provider;
  return provider.forms.map((form) => ({
    ...{ player, file, thumbnail, startTime, ...form },
    provider,
    inAnyCase: new RegExp(form.pattern, 'i'),
  }));
});
const ON_ANY_HOST = MATCHERS.filter(({ onAnyHost }) => onAnyHost);
const BY_DOMAIN = new Map(
  PROVIDERS.flatMap((provider) => {
    const matchers = MATCHERS.filter((matcher) => matcher.provider === provider);
    return provider.domains.map((domain) => [domain, { provider, matchers }] as const);
  }),
);

/** `/`, `:`, `=`, `?` and `@`, as they stand in an address inside another. */
const ENCODED_SIGN = /%(?:2f|3a|3d|3f|40)/gi;

/** An address that is made of a long one may be too long itself. */
const usable = (address: string | undefined): string | undefined =>
  address && address.length <= LIMITS.urlLength ? address : undefined;

function videoOf(
  matcher: Matcher,
  form: ProviderVideo['form'],
  link: URL,
  groups: Parts = {},
): ProviderVideo {
  const parts: Parts = { origin: link.origin, href: link.href, ...groups };
  return {
    provider: matcher.provider,
    link,
    form,
    id: parts.id ?? null,
    player: (form === 'embed' ? parts.href : usable(matcher.player?.(parts))) ?? null,
    file: usable(matcher.file?.(parts)),
    thumbnail: usable(parts.id && matcher.thumbnail?.(parts)),
    startTime: matcher.startTime ?? null,
    isAmbiguous: matcher.isAmbiguous === true && fileTypeOf(link) !== 'video',
    parts,
  };
}

/** What the address alone tells about a video at a known provider. */
export function recognizeProvider(link: URL): ProviderAddress | null {
  const url = cleanLink(link);
  if (url.href.length > LIMITS.urlLength) return null;
  const owner = lookUpHost(url.hostname, (domain) => BY_DOMAIN.get(domain));
  const type = fileTypeOf(url);
  if (!owner && type !== null && type !== 'page') return null;
  const address = (
    url.hostname.replace(/^www\.(?=[^.]+\.[^.]+$)/, '') + url.href.slice(url.origin.length)
  ).replace(ENCODED_SIGN, decodeURIComponent);

  const mayBeVideo = type !== 'image' && type !== 'audio' && type !== 'document';

  for (const matcher of mayBeVideo ? (owner?.matchers ?? ON_ANY_HOST) : []) {
    const match = matcher.inAnyCase.exec(address);
    if (!match) continue;
    const { provider, fault } = matcher;
    if (matcher.kind === 'other') return { provider, form: 'other', fault };
    const id = match.groups?.id;
    if (id && provider.idLength && id.length !== provider.idLength)
      return { provider, form: 'other', fault: 'id' };
    // In another letter case a player's address does not work, so it is made anew.
    const isMistyped = matcher.kind === 'embed' && matcher.player && !matcher.pattern.test(address);
    return videoOf(matcher, isMistyped ? 'page' : matcher.kind, url, match.groups);
  }
  return owner && type !== 'video' ? { provider: owner.provider, form: 'other' } : null;
}

/** As `recognizeProvider`, for those who ask only about single videos. */
export function providerVideoOf(url: URL): ProviderVideo | null {
  const known = recognizeProvider(url);
  return known?.form === 'other' ? null : known;
}

/** The same for every address of one video, such as `youtube:aaaBBBccc11`. `null` if no provider's id is in it. */
export function videoKeyOf(address: string): string | null {
  const url = readLink(address, null);
  const video = url && providerVideoOf(url);
  return video?.id ? [video.provider.key, video.parts.account, video.id].filter(Boolean).join(':') : null;
}

/** A player's address with `{t}` for the second at which it starts, or `null` if it cannot be told one. */
export function playerUrlAt(playerUrl: string): string | null {
  const url = URL.parse(playerUrl);
  const video = url && providerVideoOf(url);
  if (!url || video?.form !== 'embed' || video.startTime === null) return null;
  const { startTime } = video;
  const inFragment = startTime.startsWith('#');
  const parameter = inFragment ? startTime.slice(1) : startTime;
  const name = parameter.slice(0, parameter.indexOf('=') + 1);
  const { optionSeparator = '&' } = video.provider;
  const withStart = (typed: string): string =>
    [...typed.slice(1).split(optionSeparator), parameter]
      .filter((one) => one && (one === parameter || !one.startsWith(name)))
      .join(optionSeparator);
  const rest = inFragment ? `${url.search}#${withStart(url.hash)}` : `?${withStart(url.search)}${url.hash}`;
  return url.origin + url.pathname + rest;
}
