import type { Unavailability } from './contract';

/** What a whole listing says of a library. */
export interface Listed {
  ids: ReadonlySet<string>;
  unavailable: ReadonlyMap<string, Unavailability>;
  /** Whether it holds only the newest videos. */
  isPartial: boolean;
}

const SMALLEST_GUARDED_LIBRARY = 10;

/** A video that is being processed again, as after its file was replaced, goes on playing. */
export function reasonToWithdraw(id: string, { ids, unavailable, isPartial }: Listed): Unavailability | null {
  if (!ids.has(id)) return isPartial ? null : 'gone';
  const reason = unavailable.get(id) ?? null;
  return reason === 'unfinished' ? null : reason;
}

/** So many at once are more likely a wrong address or key, or a fault at the provider. */
export function needsConsent(count: number, librarySize: number, allowed = 0): boolean {
  return librarySize >= SMALLEST_GUARDED_LIBRARY && count * 5 > librarySize && count > allowed;
}
