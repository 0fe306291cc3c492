import type { z } from 'zod';

import type { ProviderItem } from './item';
import { count, flag, id, itemOf, listOf, part, seconds, text } from './schemas';

export const muxItem = itemOf({
  id,
  status: text,
  duration: seconds,
  created_at: count,
  is_live: flag,
  meta: part({ title: text }),
  playback_ids: listOf({ id, policy: text }),
  static_renditions: part({ files: listOf({ name: text, status: text }) }),
});
type Asset = z.output<typeof muxItem>;

function withheldOf({ status, playback_ids: playbacks }: Asset, isPublic: boolean): ProviderItem['withheld'] {
  if (!status) return 'unknown';
  if (status !== 'ready') return status === 'errored' ? 'failed' : 'unfinished';
  if (isPublic) return undefined;
  return playbacks?.length ? 'signed' : 'private';
}

export function readMuxItem(asset: Asset): ProviderItem {
  const publicId = asset.playback_ids?.find(({ policy }) => policy === 'public')?.id;
  const playbackId = publicId ?? asset.playback_ids?.[0]?.id;
  const file = asset.static_renditions?.files?.find(
    ({ name, status }) => status === 'ready' && name?.endsWith('.mp4'),
  );
  return {
    id: asset.id,
    withheld: withheldOf(asset, Boolean(publicId)),
    values: {
      title: asset.meta?.title,
      description: null,
      playerUrl: playbackId && `https://player.mux.com/${playbackId}`,
      contentUrl: playbackId && `https://stream.mux.com/${playbackId}${file ? `/${file.name}` : '.m3u8'}`,
      thumbnailUrl: playbackId && `https://image.mux.com/${playbackId}/thumbnail.jpg`,
      // A stream's duration grows while it lasts.
      duration: asset.is_live ? null : asset.duration,
      publicationDate: asset.created_at ? new Date(asset.created_at * 1_000).toJSON() : undefined,
      live: asset.is_live || null,
    },
  };
}
