import { LIBRARY_PROVIDERS } from '../contract';
import type { LibraryProvider, Unavailability } from '../contract';
import type { ProviderItem, ProviderValues } from '../../../video/provider-items/item';
import type { Inquiry, ListedVideo, WithheldVideo } from './adapter';

const MOST_SINGLE_REQUESTS = 500;

export function unreadable(
  provider: LibraryProvider,
  id?: string | null,
  title?: string | null,
): ListedVideo {
  const values = { provider: LIBRARY_PROVIDERS[provider].label };
  return { id, title, failure: { kind: 'video-unreadable', values } };
}

export function withheld(id: string, values: ProviderValues, unavailable: Unavailability): WithheldVideo {
  const { title, playerUrl, contentUrl } = values;
  return { id, title, playerUrl, contentUrl, unavailable };
}

export function listedOf(provider: LibraryProvider, item: ProviderItem): ListedVideo {
  const { id, withheld: reason, ...video } = item;
  if (!id || reason === 'unknown') return unreadable(provider, id, video.values.title);
  return reason ? withheld(id, video.values, reason) : { id, ...video };
}

/** For a provider that takes a request for each video. `find` gives `null` for one that it does not know. */
export const oneByOne = (find: (id: string) => Promise<ListedVideo | null>): Inquiry => ({
  perRun: MOST_SINGLE_REQUESTS,
  async *ask(ids) {
    for (const id of ids) {
      const video = await find(id);
      yield [video ? { ...video, id } : { id, absence: 'denied' }];
    }
  },
});
