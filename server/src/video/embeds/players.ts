import type { EmbedHosts } from '../../contracts/video';
import { extensionOf } from '../addresses';
import { cleanText } from '../../platform/text';
import { trustIn } from '../hosts';
import { providerNamedIn, wordsOf } from '../providers/providers';
import { embedOf, targetOf } from './embed';
import type { Embed } from './embed';
import type { Attributes } from './html';

/** Lazy loaders and consent managers each keep the address under a name of their own, and put a stand-in into `src`. */
const DEFERRED_SOURCE =
  /^(?!src$)(?!.*(?:poster|thumb|image|placeholder|srcset|srcdoc)).*(?:src|-original$|-lazy$)/;

const VIDEO_WORDS = /\b(?:player|play|videos?|watch|vod|stream|clips?|embed|tv)\b/i;
/** These count as a whole label of the host or a whole folder, and not within a video's slug. */
const OTHER_PART =
  /^(?:maps?|forms?|surveys?|polls?|quiz|calendar|booking|newsletter|subscribe|signup|contact|donate|checkout|docs|slides|charts?|dashboards?|podcasts?|audio|radio|posts?|comments|chat|ads?|tours?|games?)$/i;
const STOCK_WORDS = /^(?:embedded|embed|video|media|player|play|iframe|content|stream|for|from)$/;

function sourcesOf(attributes: Attributes): string[] {
  const deferred = Object.keys(attributes).filter((name) => DEFERRED_SOURCE.test(name));
  return [...deferred, 'src', 'data', 'url', 'data-url'].flatMap((name) => attributes[name]?.trim() || []);
}

/** A frame of an unknown host may be anything, so its permissions and the words of its address decide. */
function looksLikePlayer(
  url: URL,
  { allow = '', allowfullscreen, class: classes = '' }: Attributes,
): boolean {
  const parts = [...url.hostname.split('.').slice(0, -2), ...url.pathname.split('/').slice(1, 3)];
  const namesOther = parts.some(
    (part, at) => OTHER_PART.test(part) && !/^videos?$/.test(parts[at - 1] ?? ''),
  );
  if (namesOther || classes.includes('wp-embedded-content') || url.hash.includes('secret=')) return false;
  return (
    allowfullscreen !== undefined ||
    /autoplay|fullscreen|picture-in-picture/.test(allow) ||
    extensionOf(url) === 'swf' ||
    VIDEO_WORDS.test(url.hostname + url.pathname)
  );
}

/** What an `iframe`, `embed` or `object` shows. */
export function framedEmbed(attributes: Attributes, embedHosts: EmbedHosts): Embed | null {
  const targets = sourcesOf(attributes).flatMap(
    (source) => targetOf(source, embedHosts, attributes.type) ?? [],
  );
  const target = targets.find(({ kind }) => kind === 'provider') ?? targets[0] ?? null;
  if (target?.kind !== 'unknown') return embedOf(target);
  const isPlayer = trustIn(target.url, embedHosts) ?? looksLikePlayer(target.url, attributes);
  return isPlayer ? { playerUrl: target.address } : null;
}

/** What a `video` or its `source` plays. There, any address that is not plainly something else is a file. */
export function playedEmbed(attributes: Attributes, embedHosts: EmbedHosts): Embed | null {
  const source = sourcesOf(attributes).find((one) => !/^(?:blob|data|about):/i.test(one));
  if (source === undefined) return null;
  const target = targetOf(source, embedHosts, attributes.type);
  const isPage = target?.kind === 'no-video' && target.cause === 'page';
  // A page, or what is no web address, is passed on, so that the rules tell the editor.
  return !target || target.kind === 'unknown' || isPage
    ? { contentUrl: target?.address ?? source }
    : embedOf(target);
}

/** The poster and the title, unless that is one which a provider puts into every embed code. */
export function detailsOf(attributes: Attributes): Embed {
  const first = (...names: string[]): string =>
    names.map((name) => cleanText(attributes[name])).find(Boolean) ?? '';
  const thumbnailUrl = first('data-poster', 'data-lazy-poster', 'poster');
  const title = first('title', 'videotitle', 'video-title', 'metadata-video-title', 'aria-label');
  const isStock =
    /^[ -~]*$/.test(title) && wordsOf(title).every((word) => STOCK_WORDS.test(word) || providerNamedIn(word));
  return {
    ...(thumbnailUrl && !thumbnailUrl.startsWith('data:') && { thumbnailUrl }),
    ...(!isStock && { title }),
  };
}
