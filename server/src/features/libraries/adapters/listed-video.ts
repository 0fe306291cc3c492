import { LIBRARY_PROVIDERS } from '../contract';
import type { LibraryProvider } from '../contract';
import type { ProviderItem } from '../../../video/provider-items/item';
import type { ListedVideo } from './adapter';

export function unreadable(
  provider: LibraryProvider,
  id?: string | null,
  title?: string | null,
): ListedVideo {
  const values = { provider: LIBRARY_PROVIDERS[provider].label };
  return { id, title, failure: { kind: 'video-unreadable', values } };
}

/** A library keeps nothing but the title of a video that is not to be shown. */
export function listedOf(provider: LibraryProvider, { id, withheld, ...video }: ProviderItem): ListedVideo {
  const { title } = video.values;
  if (!id || withheld === 'unknown') return unreadable(provider, id, title);
  return withheld ? { id, title, unavailable: withheld } : { id, ...video };
}
