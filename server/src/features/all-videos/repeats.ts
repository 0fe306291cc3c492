import type { RepeatedValue } from '../../contracts/all-videos';
import { slicesOf } from '../../platform/database/slices';
import { keyOf } from '../../sitemap/entries/entry-rows';
import type { Scope } from './scope';

export const hashColumnOf = (value: RepeatedValue): string => `${value}_hash`;

/**
 * By the hash of each repeated value, how many readable entries have it. The translations of one video share its
 * file and thumbnail by design, so a value is repeated only among two different videos.
 */
export async function groupSizesOf(value: RepeatedValue, scope: Scope): Promise<Map<number, number>> {
  const column = hashColumnOf(value);
  const firstVideos = new Map<number, number>();
  const sizes = new Map<number, number>();
  /** For the values that only one video has so far, in how many locales if in several. */
  const translations = new Map<number, number>();
  for await (const slice of slicesOf(scope.sql, 'entries', true)) {
    const entries = scope.sql.table('entries').where(slice).where(scope.readable(value)).whereNotNull(column);
    for (const { key, document_id: documentId, item } of await entries.select(
      { key: column },
      'document_id',
      'item',
    )) {
      const video = keyOf(`${documentId} ${item}`);
      const first = firstVideos.get(key);
      if (first === undefined) firstVideos.set(key, video);
      else if (first === video && !sizes.has(key)) translations.set(key, (translations.get(key) ?? 1) + 1);
      else sizes.set(key, (sizes.get(key) ?? translations.get(key) ?? 1) + 1);
    }
  }
  return sizes;
}
