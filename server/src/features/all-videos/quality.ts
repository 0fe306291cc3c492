import { sum, uniq } from 'es-toolkit';
import { LRUCache } from 'lru-cache';

import type { RepeatedValue } from '../../contracts/all-videos';
import type { Ability } from '../../platform/admin/ability';
import type { PluginCore } from '../../sitemap/core';
import { totalOf } from '../../sitemap/entries/counters';
import { readableCounts } from './choices';
import type { VideoQuality } from './contract';
import { groupSizesOf } from './repeats';
import { readScope } from './scope';
import type { Scope } from './scope';

/** An open overview asks again after every build. Above so many videos, it gets the same counts for a while. */
const COUNTED_AT_ONCE = 20_000;
const KEPT_MS = 60_000;

const countRepeats = async (value: RepeatedValue, scope: Scope): Promise<number> =>
  sum([...(await groupSizesOf(value, scope)).values()]);

/** Repeats are counted when someone asks, so that a publish never has to compare a video with the others. */
export function createQualityReader(core: PluginCore): (ability: Ability) => Promise<VideoQuality> {
  const kept = new LRUCache<string, number, () => Promise<number>>({
    max: 100,
    ttl: KEPT_MS,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: count }) => count(),
  });

  function repeatsOf(value: RepeatedValue, scope: Scope): Promise<number> {
    const count = (): Promise<number> => countRepeats(value, scope);
    if (scope.hasOwnership || totalOf(scope.counters) <= COUNTED_AT_ONCE) return count();
    // Users who may read the same videos share a count.
    const readable = scope.counts.filter((one) => scope.mayRead(one, value));
    const key = [value, ...uniq(readable.map(({ uid, locale }) => `${uid} ${locale}`))].join();
    return kept.forceFetch(key, { context: count });
  }

  return async (ability) => {
    const scope = await readScope(core, ability);
    return {
      repeated: {
        title: await repeatsOf('title', scope),
        description: await repeatsOf('description', scope),
        thumbnail: await repeatsOf('thumbnail', scope),
      },
      fileNameTitles: totalOf((await readableCounts(scope)).filter((one) => one.hasFileNameTitle)),
    };
  };
}
