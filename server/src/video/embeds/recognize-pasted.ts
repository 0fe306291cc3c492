import { LIMITS } from '../../contracts/limits';
import type { Recognition } from '../../contracts/recognition';
import { isExpiring } from '../signed-urls';
import type { Sites } from '../sites';
import { fileTypeOf } from '../file-types';
import { embedOf, targetOf } from './embed';
import { findEmbeds } from './find-embeds';
import { readVideoAddress } from './pasted';

const LINK_IN_TEXT = /https?:\/\/[^\s<>"]*[^\s<>".,;:!?)\]]/i;

/** What an editor has pasted as the video, and the attributes that it belongs in. */
export function recognizePasted(pasted: string, sites: Pick<Sites, 'embedHosts' | 'origins'>): Recognition {
  const text = pasted.trim();
  const isCode = /^(?:<(?!https?:)|[[{])/i.test(text);
  const [embed] = isCode ? findEmbeds(text, sites.embedHosts) : [];
  const typed =
    embed?.contentUrl ??
    embed?.playerUrl ??
    readVideoAddress(text, null)?.href ??
    (text.startsWith('/') ? text : LINK_IN_TEXT.exec(text)?.[0]);
  const target = targetOf(typed, sites.embedHosts);
  if (!target || target.url.href.length > LIMITS.urlLength) return { kind: 'unreadable', values: {} };

  const { url, address } = target;
  if (isExpiring(url)) return { kind: 'expiring', values: {} };
  if (!isCode && fileTypeOf(url) === 'image')
    return { kind: 'image', field: 'thumbnailUrl', values: { thumbnailUrl: address } };
  if (target.kind === 'no-video')
    return { kind: `no-video.${target.cause}`, name: target.provider ?? url.hostname, values: {} };

  const linked = embedOf(target);
  if (embed?.contentUrl ?? linked?.contentUrl)
    return { kind: 'file', field: 'contentUrl', values: embed ?? linked ?? {} };
  if (target.kind === 'provider')
    return {
      kind: 'provider',
      field: 'playerUrl',
      name: target.video.provider.name,
      values: embed ?? { playerUrl: address },
    };
  if (!isCode && sites.origins.includes(url.origin) && !/embed|player/i.test(url.pathname))
    return { kind: 'page', field: 'pageUrl', values: { pageUrl: address } };
  return { kind: 'player', field: 'playerUrl', name: url.hostname, values: embed ?? { playerUrl: address } };
}
