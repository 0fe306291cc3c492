import type { z } from 'zod';

import type { ProviderItem } from './item';
import { count, flag, itemOf, listOf, part, seconds, text, texts, time, widest } from './schemas';

const shape = {
  uri: text,
  name: text,
  description: text,
  duration: seconds,
  release_time: time,
  modified_time: text,
  player_embed_url: text,
  status: text,
  is_playable: flag,
  is_copyright_restricted: flag,
  has_chapters: flag,
  content_rating: texts,
  pictures: part({ sizes: listOf({ width: count, link: text }) }),
  privacy: part({ view: text, embed: text }),
  tags: listOf({ name: text }),
  stats: part({ plays: count }),
  user: part({ name: text }),
  live: part({ status: text }),
};
export const vimeoItem = itemOf(shape);
type Item = z.output<typeof vimeoItem>;

export const VIMEO_FIELDS = Object.keys(shape);
const MATURE_RATINGS = ['drugs', 'language', 'nudity', 'violence'];

function withheldOf(video: Item): ProviderItem['withheld'] {
  const { privacy, status, live } = video;
  if (!privacy?.view) return 'unknown';
  // `disable` hides a video on vimeo.com, so that it is seen only where it is embedded.
  if (privacy.view !== 'anybody' && privacy.view !== 'disable')
    return privacy.view === 'unlisted' ? 'unlisted' : 'private';
  if (privacy.embed === 'private') return 'not-embeddable';
  if (live?.status === 'streaming') return undefined;
  if (status === 'unavailable' || video.is_copyright_restricted) return 'unplayable';
  if (status && status !== 'available') return /error|exceeded|failed/.test(status) ? 'failed' : 'unfinished';
  return video.is_playable === false ? 'unplayable' : undefined;
}

export function readVimeoItem(video: Item): ProviderItem {
  const id = /^\/videos\/(\d+)/.exec(video.uri ?? '')?.[1];
  return {
    id,
    withheld: withheldOf(video),
    revision: video.modified_time,
    values: {
      title: video.name,
      description: video.description,
      playerUrl: video.player_embed_url ?? `https://player.vimeo.com/video/${id}`,
      thumbnailUrl: widest(video.pictures?.sizes ?? [])?.link,
      duration: video.duration,
      publicationDate: video.release_time,
      chapters: video.has_chapters === false ? [] : undefined,
      tags: video.tags?.flatMap(({ name }) => name ?? []),
      viewCount: video.stats?.plays,
      uploader: video.user?.name,
      familyFriendly: video.content_rating?.every((rating) => !MATURE_RATINGS.includes(rating)),
      live: video.live?.status === 'streaming' || null,
    },
  };
}
