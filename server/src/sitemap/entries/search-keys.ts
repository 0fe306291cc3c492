import { hash } from 'node:crypto';

import type { ProviderVideo } from '../../video/providers/recognize';
import type { RepairedVideo } from '../../video/repaired-video';

/** What videos are searched, sorted and grouped by. Two videos that share a value have the same hash of it. */
export interface SearchKeys {
  provider: string | null;
  titleKey: string;
  descriptionKey: string;
  titleHash: number | null;
  descriptionHash: number | null;
  thumbnailHash: number | null;
  /** The same for one file, and for any two URLs of one video at a provider. `null` if there is nothing to play. */
  videoHash: number | null;
}

/** A text without case and accents, so that every database searches and sorts it alike. */
export function searchKeyOf(text: string): string {
  const isPlain = !/[^ -~]/.test(text);
  const bare = isPlain
    ? text
    : text
        .normalize('NFD')
        .replace(/[\u0300-\u036f]/g, '')
        .normalize();
  return bare.toLowerCase();
}

/** 52 bits, which a double holds exactly. With 32, a million videos would give a hundred false pairs. */
const hashOf = (text: string | null | undefined): number | null =>
  text ? parseInt(hash('sha1', text).slice(0, 13), 16) : null;

export function searchKeysOf(video: RepairedVideo, known: ProviderVideo | null): SearchKeys {
  const [titleKey, descriptionKey] = [searchKeyOf(video.title ?? ''), searchKeyOf(video.description ?? '')];
  const played = video.contentUrl ?? video.playerUrl ?? video.members?.contentUrl;
  return {
    provider: known?.provider.key ?? null,
    titleKey,
    descriptionKey,
    titleHash: hashOf(titleKey),
    descriptionHash: hashOf(descriptionKey),
    thumbnailHash: hashOf(video.thumbnailUrl),
    videoHash: hashOf(known?.id ? `${known.provider.key} ${known.parts.account} ${known.id}` : played),
  };
}
