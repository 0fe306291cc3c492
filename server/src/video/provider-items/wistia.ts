import type { z } from 'zod';

import { plainLinesOf } from '../embeds/plain-text';
import type { ProviderItem } from './item';
import { flag, id, itemOf, listOf, part, seconds, text, time } from './schemas';

export const wistiaItem = itemOf({
  hashed_id: id,
  name: text,
  description: text,
  duration: seconds,
  created: time,
  updated: text,
  archived: flag,
  status: text,
  thumbnail: part({ url: text }),
  tags: listOf({ name: text }),
});
type Media = z.output<typeof wistiaItem>;

function fullSize(thumbnail: string): string | undefined {
  const url = URL.parse(thumbnail);
  url?.searchParams.delete('image_crop_resized');
  return url?.href;
}

function withheldOf({ status, archived }: Media): ProviderItem['withheld'] {
  if (!status) return 'unknown';
  if (archived) return 'archived';
  if (status === 'ready') return undefined;
  return status === 'failed' ? 'failed' : 'unfinished';
}

export function readWistiaItem(media: Media): ProviderItem {
  return {
    id: media.hashed_id,
    withheld: withheldOf(media),
    revision: media.updated,
    values: {
      title: media.name,
      // It is HTML. Its lines are kept, because they may list chapters.
      description: media.description && plainLinesOf(media.description).join('\n'),
      playerUrl: `https://fast.wistia.net/embed/iframe/${media.hashed_id}`,
      thumbnailUrl: fullSize(media.thumbnail?.url ?? ''),
      duration: media.duration,
      publicationDate: media.created,
      tags: media.tags?.flatMap(({ name }) => name ?? []),
    },
  };
}
