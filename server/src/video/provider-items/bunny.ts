import type { z } from 'zod';

import type { ProviderItem } from './item';
import { count, id, itemOf, listOf, seconds, text, time, toChapters } from './schemas';

export const BUNNY_FINISHED = 4;
const FAILED = [5, 6];

export const bunnyItem = itemOf({
  guid: id,
  title: text,
  description: text,
  length: seconds,
  dateUploaded: time,
  views: count,
  status: count,
  thumbnailFileName: text,
  chapters: listOf({ title: text, start: count }),
});
type Item = z.output<typeof bunnyItem>;

/** What holds for all the videos of a library. */
export interface BunnyDelivery {
  /** The origin of its files. */
  zone?: string;
  isSigned?: boolean;
}

/** `isPublic` is not read: it is false for an ordinary upload, which anyone can watch. */
function withheldOf({ status }: Item, delivery: BunnyDelivery): ProviderItem['withheld'] {
  if (typeof status !== 'number') return 'unknown';
  if (status !== BUNNY_FINISHED) return FAILED.includes(status) ? 'failed' : 'unfinished';
  return delivery.isSigned ? 'signed' : undefined;
}

export function readBunnyItem(item: Item, library: string, delivery: BunnyDelivery): ProviderItem {
  const { guid, title } = item;
  return {
    id: guid,
    withheld: withheldOf(item, delivery),
    values: {
      title,
      description: item.description,
      playerUrl: `https://player.mediadelivery.net/embed/${library}/${guid}`,
      thumbnailUrl: delivery.zone && `${delivery.zone}/${guid}/${item.thumbnailFileName || 'thumbnail.jpg'}`,
      duration: item.length,
      publicationDate: item.dateUploaded,
      viewCount: item.views,
      chapters: item.chapters && toChapters(item.chapters.map(({ title: name, start }) => ({ name, start }))),
    },
  };
}
