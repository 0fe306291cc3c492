/** The most that the form's box takes. */
export const PASTED_LENGTH = 100_000;

export type AddressField = 'contentUrl' | 'playerUrl' | 'thumbnailUrl' | 'pageUrl';

/** What was pasted as a video. */
export interface Recognition {
  kind:
    | 'provider'
    | 'file'
    | 'player'
    | 'image'
    | 'page'
    | 'unreadable'
    | 'expiring'
    | `no-video.${'type' | 'provider' | 'service' | 'host' | 'page' | 'id' | 'review'}`;
  /** Of the provider, or else the host. */
  name?: string;
  /** Where its address belongs. Without one it is refused. */
  field?: AddressField;
  /** That address, and what else an embed code tells. */
  values: Partial<Record<AddressField | 'title', string>>;
}
