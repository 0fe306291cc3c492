import { z } from 'zod';

import { cleanText } from '../../../platform/text';
import { readLink } from '../../../video/links';
import { recognizeProvider } from '../../../video/providers/recognize';
import { readNumber } from '../../../video/rules/values';
import { playbackAt } from '../rows/addresses';
import { isPublic } from '../rows/statuses';
import type { Fields } from './json-values';

const ADULT_AGE = 18;
const PAID: unknown[] = ['premium_only', 'subscriber_only'];
const TYPES: unknown[] = ['url', 'url_transparent', 'playlist', 'multi_video'];
const thumbnails = z.array(z.object({ url: z.string() }));

export const isYtDlp = (object: Fields): boolean =>
  ['webpage_url', 'extractor', 'ie_key'].some((key) => key in object) || TYPES.includes(object._type);

const isForAdults = (age: unknown): boolean => (readNumber(age) ?? 0) >= ADULT_AGE;

/** A playlist has a file of its own, and a flat listing of a channel names its tabs. */
function isList({ _type: type }: Fields, page: unknown): boolean {
  const url = readLink(page, null);
  return (
    type === 'playlist' || (url !== null && recognizeProvider(url)?.form === 'other' && !playbackAt(page))
  );
}

function statusOf({ availability, age_limit: age, playable_in_embed: isEmbeddable }: Fields): unknown {
  // An age limit needs a login too.
  if (availability === 'needs_auth' && !isForAdults(age)) return 'private';
  if (availability && ![...PAID, 'needs_auth'].includes(availability) && !isPublic(cleanText(availability)))
    return availability;
  return isEmbeddable === false ? 'not-embeddable' : null;
}

function dateOf(seconds: unknown): string | undefined {
  const date = new Date(typeof seconds === 'number' ? seconds * 1_000 : NaN);
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString();
}

/**
 * What yt-dlp says of a video, under the names of our columns. Its `language` is that of the sound, and no locale.
 * Its `url` is the watch page in a flat playlist, and otherwise a file whose address, at a provider, soon expires.
 */
export function ytDlpFields(info: Fields): Fields | null {
  const page = info.webpage_url ?? info.url;
  if (isList(info, page)) return null;
  const hasOwnFile = playbackAt(page) === null && playbackAt(info.url) === 'file';
  return {
    title: info.title ?? info.fulltitle,
    description: info.description,
    // A user may have added the page of the site.
    ...(info.pageUrl && playbackAt(page) ? { playerUrl: page } : { pageUrl: page }),
    contentUrl: hasOwnFile ? info.url : null,
    // The best one comes last.
    thumbnailUrl: info.thumbnail ?? thumbnails.safeParse(info.thumbnails).data?.at(-1)?.url,
    duration: typeof info.duration === 'number' ? Math.round(info.duration) : info.duration,
    publicationDate: dateOf(info.release_timestamp ?? info.timestamp) ?? info.upload_date,
    tags: info.tags,
    viewCount: info.view_count,
    uploader: info.uploader ?? info.channel,
    familyFriendly: isForAdults(info.age_limit) ? false : null,
    live: info.is_live === true || info.live_status === 'is_live' || null,
    requiresSubscription: PAID.includes(info.availability) || null,
    chapters: info.chapters,
    status: statusOf(info),
  };
}
