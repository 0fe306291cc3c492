import { z } from 'zod';

import { readDuration } from '../durations';
import type { ProviderItem, ProviderValues } from './item';
import { count, flag, id, itemOf, maybe, part, text, texts, time, widest } from './schemas';

export const youTubeItem = itemOf({
  id,
  snippet: part({
    title: text,
    description: text,
    publishedAt: time,
    channelId: text,
    channelTitle: text,
    tags: texts,
    defaultLanguage: text,
    liveBroadcastContent: text,
    thumbnails: maybe(z.record(z.string(), z.object({ url: text, width: count }))),
  }),
  contentDetails: part({
    duration: text,
    regionRestriction: part({ allowed: texts, blocked: texts }),
    contentRating: part({ ytRating: text }),
  }),
  status: part({ privacyStatus: text, uploadStatus: text, embeddable: flag, madeForKids: flag }),
  statistics: part({ viewCount: count }),
  liveStreamingDetails: part({
    scheduledStartTime: time,
    scheduledEndTime: time,
    actualStartTime: time,
    actualEndTime: time,
  }),
  localizations: maybe(z.record(z.string(), z.object({ title: text, description: text }))),
});
type Item = z.output<typeof youTubeItem>;

/** YouTube's policies ask for the player without tracking where a video is made for kids. */
export const youTubePlayerOf = (videoId: string, isForKids?: boolean | null): string =>
  `https://www.youtube${isForKids ? '-nocookie' : ''}.com/embed/${videoId}`;

const isBroadcast = ({ snippet }: Item): boolean =>
  /^(?:live|upcoming)$/.test(snippet?.liveBroadcastContent ?? '');

function withheldOf(item: Item): ProviderItem['withheld'] {
  const { privacyStatus, uploadStatus, embeddable } = item.status ?? {};
  if (!item.snippet || !privacyStatus) return 'unknown';
  if (uploadStatus === 'deleted') return 'gone';
  if (uploadStatus === 'failed' || uploadStatus === 'rejected') return 'failed';
  if (privacyStatus !== 'public') return privacyStatus === 'unlisted' ? 'unlisted' : 'private';
  if (embeddable === false || item.contentDetails?.regionRestriction?.allowed?.length === 0)
    return 'not-embeddable';
  if (item.contentDetails?.contentRating?.ytRating === 'ytAgeRestricted') return 'age-restricted';
  // A broadcast is not "processed" until it has ended.
  return uploadStatus === 'uploaded' && !isBroadcast(item) ? 'unfinished' : undefined;
}

function limitsOf({ regionRestriction, contentRating }: NonNullable<Item['contentDetails']>): ProviderValues {
  const { allowed, blocked } = regionRestriction ?? {};
  return {
    countries: allowed ?? blocked ?? null,
    countriesRule: !allowed && blocked?.length ? 'deny' : 'allow',
    familyFriendly: contentRating?.ytRating !== 'ytAgeRestricted',
  };
}

export function readYouTubeItem(item: Item): ProviderItem {
  const { snippet, contentDetails, liveStreamingDetails: broadcast } = item;
  const { title, description, defaultLanguage } = snippet ?? {};
  return {
    id: item.id,
    withheld: withheldOf(item),
    values: {
      title,
      description,
      chapters: description === undefined ? undefined : null,
      playerUrl: item.id && youTubePlayerOf(item.id, item.status?.madeForKids),
      thumbnailUrl: widest(Object.values(snippet?.thumbnails ?? {}))?.url,
      duration: readDuration(contentDetails?.duration) || undefined,
      publicationDate: snippet?.publishedAt,
      tags: snippet?.tags ?? null,
      viewCount: item.statistics?.viewCount,
      uploader: snippet?.channelTitle,
      live: isBroadcast(item) || null,
      liveStart: broadcast?.actualStartTime ?? broadcast?.scheduledStartTime ?? null,
      liveEnd: broadcast?.actualEndTime ?? broadcast?.scheduledEndTime ?? null,
      ...(contentDetails && limitsOf(contentDetails)),
    },
    translations: {
      ...item.localizations,
      ...(defaultLanguage && { [defaultLanguage]: { title, description } }),
    },
  };
}
