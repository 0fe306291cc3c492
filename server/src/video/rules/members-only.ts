import { cleanText, excerpt, isBlank } from '../../platform/text';
import { fileTypeOf } from '../file-types';
import type { RepairedVideo } from '../repaired-video';
import type { Subject } from './subject';
import { readFlag } from './values';

/** As sites name the levels of access in an enumeration. */
const LEVELS = new Map([
  ...['free', 'public', 'everyone', 'none'].map((word) => [word, false] as const),
  ...['premium', 'paid', 'members', 'subscribers'].map((word) => [word, true] as const),
]);

/** A value that cannot be read counts as yes, because ignoring it would give a paid video away. */
export function subscriptionRule({ video: { requiresSubscription: typed }, report }: Subject): boolean {
  if (isBlank(typed)) return false;
  const value = readFlag(typed) ?? LEVELS.get(cleanText(typed).toLowerCase());
  if (value === undefined)
    report('value-dropped.subscription', 'requiresSubscription', { value: excerpt(typed) });
  return value ?? true;
}

/** An image service makes a frame of a file under a URL that holds the file's own. */
function revealsFile(thumbnailUrl: string | null, contentUrl: string): boolean {
  const file = new URL(contentUrl);
  return fileTypeOf(file) === 'video' && thumbnailUrl !== null && thumbnailUrl.includes(file.pathname);
}

/** Moves what only members may have to `members`, which no public output reads. */
export function withholdFromPublic({ sites, report }: Subject, video: RepairedVideo): RepairedVideo {
  const { contentUrl, captions, transcript } = video;
  const shown = { ...video, captions: [], transcript: null, members: { contentUrl, captions, transcript } };
  if (contentUrl === null || sites.listSubscriptionFiles) return shown;

  const playerUrl = video.playerUrl === contentUrl ? null : video.playerUrl;
  const thumbnailUrl = revealsFile(video.thumbnailUrl, contentUrl) ? null : video.thumbnailUrl;
  if (playerUrl === null) report('subscription-file', 'playerUrl');
  else if (thumbnailUrl !== video.thumbnailUrl) report('subscription-file.thumbnail', 'thumbnailUrl');
  return { ...shown, contentUrl: null, playerUrl, thumbnailUrl };
}
