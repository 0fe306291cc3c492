import type { EmbedHosts } from '../../contracts/video';
import { classifyAddress } from '../classify';
import type { Classified } from '../classify';
import { readLink } from '../links';

/** What a video's markup tells of it. */
export interface Embed {
  contentUrl?: string;
  playerUrl?: string;
  thumbnailUrl?: string;
  title?: string;
}

/** Only to look at an address: a path is kept as typed, for the rules to put on the right site. */
const ANY_SITE = 'https://site.invalid';

export type Target = Classified & { url: URL; address: string };

/** What an address in markup leads to, or `null` if it is none. */
export function targetOf(typed: string | undefined, embedHosts: EmbedHosts, mime?: string): Target | null {
  const url = typed && !typed.includes('<') ? readLink(typed, ANY_SITE) : null;
  if (!typed || !url) return null;
  const address = url.origin === ANY_SITE ? typed.trim() : url.href;
  return { ...classifyAddress(url, embedHosts, mime), url, address };
}

/** The embed of a video file or of a provider's video. A faulty link to one is passed on, so that the rules tell the editor. */
export function embedOf(target: Target | null): Embed | null {
  if (target?.kind === 'file') return { contentUrl: target.address };
  if (target?.kind === 'no-video' && (target.cause === 'id' || target.cause === 'review'))
    return { playerUrl: target.address };
  if (target?.kind !== 'provider') return null;
  const { form, file, player } = target.video;
  return form === 'file' || file
    ? { contentUrl: file ?? target.address }
    : { playerUrl: player ?? target.address };
}

/** As `embedOf`, where nothing but the address says that it is a video. */
export function linkedEmbed(typed: string | undefined, embedHosts: EmbedHosts): Embed | null {
  const target = typed && /^\S+$/.test(typed) ? targetOf(typed, embedHosts) : null;
  return target?.kind === 'provider' && target.video.isAmbiguous ? null : embedOf(target);
}

export function isVideoFile(address: string): boolean {
  return embedOf(targetOf(address, {}))?.contentUrl !== undefined;
}
