import type { z } from 'zod';

import type { ProviderItem } from './item';
import { count, flag, id, itemOf, listOf, part, seconds, text, widest } from './schemas';

export const muxItem = itemOf({
  id,
  status: text,
  duration: seconds,
  created_at: count,
  is_live: flag,
  test: flag,
  resolution_tier: text,
  meta: part({ title: text }),
  playback_ids: listOf({ id, policy: text }),
  static_renditions: part({ status: text, files: listOf({ name: text, status: text, width: count }) }),
});
type Asset = z.output<typeof muxItem>;

function withheldOf(asset: Asset, isPublic: boolean): ProviderItem['withheld'] {
  const { status } = asset;
  if (!status) return 'unknown';
  if (status !== 'ready') return status === 'errored' ? 'failed' : 'unfinished';
  if (!isPublic) return asset.playback_ids?.length ? 'signed' : 'private';
  if (asset.resolution_tier === 'audio-only') return 'audio-only';
  return asset.test ? 'test' : undefined;
}

/** The files of the older `mp4_support` have no status of their own, but one for them all. */
function mp4Of({ static_renditions: renditions }: Asset): string | null | undefined {
  const files = renditions?.files?.filter(({ name }) => name?.endsWith('.mp4')) ?? [];
  const older = renditions?.status === 'ready' ? files.filter(({ status }) => !status) : [];
  return (files.find(({ status }) => status === 'ready') ?? widest(older))?.name;
}

export function readMuxItem(asset: Asset): ProviderItem {
  const publicId = asset.playback_ids?.find(({ policy }) => policy === 'public')?.id;
  const playbackId = publicId ?? asset.playback_ids?.[0]?.id;
  const file = mp4Of(asset);
  return {
    id: asset.id,
    withheld: withheldOf(asset, Boolean(publicId)),
    values: {
      title: asset.meta?.title,
      description: null,
      playerUrl: playbackId && `https://player.mux.com/${playbackId}`,
      contentUrl: playbackId && `https://stream.mux.com/${playbackId}${file ? `/${file}` : '.m3u8'}`,
      thumbnailUrl: playbackId && `https://image.mux.com/${playbackId}/thumbnail.jpg`,
      // A stream's duration grows while it lasts.
      duration: asset.is_live ? null : asset.duration,
      publicationDate: asset.created_at ? new Date(asset.created_at * 1_000).toJSON() : undefined,
      live: asset.is_live || null,
    },
  };
}
