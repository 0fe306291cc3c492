import type { Unavailability } from '../../contracts/video';
import type { Video } from '../../contracts/video';

/** A field that is `undefined` is one that the provider says nothing of. `null` says that it is empty. */
export type ProviderValues = Omit<Video, 'file' | 'thumbnail' | 'captions'>;

/** What one item of a provider's reply says, whether a library has fetched it or a user has saved it. */
export interface ProviderItem {
  id: string | null | undefined;
  values: ProviderValues;
  /** Why the video is not to be shown. `unknown`: the item does not say whether it is public. */
  withheld: Unavailability | 'unknown' | undefined;
  /** Changes with anything that takes a request of its own, such as chapters. */
  revision?: string | null;
  /** By language tag. */
  translations?: Record<string, Pick<ProviderValues, 'title' | 'description'>>;
}
