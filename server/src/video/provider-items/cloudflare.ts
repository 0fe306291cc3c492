import type { z } from 'zod';

import type { ProviderItem } from './item';
import { flag, id, itemOf, part, seconds, text, time } from './schemas';

export const cloudflareItem = itemOf({
  uid: id,
  created: time,
  duration: seconds,
  thumbnail: text,
  preview: text,
  readyToStream: flag,
  requireSignedURLs: flag,
  scheduledDeletion: time,
  meta: part({ name: text }),
  publicDetails: part({ title: text }),
  playback: part({ hls: text }),
  status: part({ state: text }),
});
type Item = z.output<typeof cloudflareItem>;

const isLive = ({ status }: Item): boolean => status?.state === 'live-inprogress';

function playerOf({ uid, preview, playback }: Item): string {
  const host = URL.parse(preview ?? playback?.hls ?? '')?.host;
  return host?.startsWith('customer-')
    ? `https://${host}/${uid}/iframe`
    : `https://iframe.videodelivery.net/${uid}`;
}

function withheldOf(item: Item): ProviderItem['withheld'] {
  const { readyToStream } = item;
  const state = item.status?.state;
  if (!state && typeof readyToStream !== 'boolean') return 'unknown';
  if (state === 'error') return 'failed';
  if (item.requireSignedURLs) return 'signed';
  const isReady = readyToStream !== false && (state ?? 'ready') === 'ready';
  return isReady || isLive(item) ? undefined : 'unfinished';
}

export function readCloudflareItem(item: Item): ProviderItem {
  return {
    id: item.uid,
    withheld: withheldOf(item),
    values: {
      title: item.publicDetails?.title || item.meta?.name,
      description: null,
      playerUrl: playerOf(item),
      contentUrl: item.playback?.hls,
      thumbnailUrl: item.thumbnail,
      duration: item.duration,
      publicationDate: item.created,
      expirationDate: item.scheduledDeletion ?? null,
      live: isLive(item) || null,
    },
  };
}
