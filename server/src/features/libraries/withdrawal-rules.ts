import type { Unavailability } from './contract';

export interface ListingState {
  /** False if it changed while it was read, or lacks some videos. */
  isWhole?: boolean;
  /** Whether it is meant to hold only some of the videos. */
  isPartial?: boolean;
  isEmpty?: boolean;
  /** How many withdrawals somebody has agreed to. */
  allowed?: number;
}

const SMALLEST_GUARDED_LIBRARY = 10;

/** A video that is being processed again, as after its file was replaced, goes on playing. */
export const withdraws = (reason: Unavailability): boolean => reason !== 'unfinished';

/** So many missing at once, or all, are more likely a wrong URL or key, or a fault at the provider. */
export function needsConsent(
  count: number,
  librarySize: number,
  { isEmpty, isPartial, allowed = 0 }: ListingState,
): boolean {
  const isGuarded = librarySize >= SMALLEST_GUARDED_LIBRARY || (isEmpty === true && !isPartial);
  return isGuarded && count * 5 > librarySize && count > allowed;
}
