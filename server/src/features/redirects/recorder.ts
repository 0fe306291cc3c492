import type { BuildListener } from '../../sitemap/hooks';
import type { Setup } from '../../sitemap/setup';
import { movesOf } from './moves';
import { hasRedirects, redirectsOf, replaceRedirects } from './redirects-table';

/** Stores where pages went, in the transaction that stores their entries. */
export function createRecorder({ sites }: Setup): BuildListener {
  return {
    async entriesStored(sql, before, after) {
      // A first build has nothing to move, and no redirect to end.
      if (before.length === 0 && (after.length === 0 || !(await hasRedirects(sql)))) return;
      const moves = movesOf(before, after, sites);
      if (!moves) return;
      const stored = await redirectsOf(sql, sites, moves.pages, moves.versions);
      const changes = stored
        .map((old) => ({ old, next: moves.follow(old) }))
        .filter(({ old, next }) => next !== old);
      await replaceRedirects(
        sql,
        sites,
        changes.map(({ old }) => old),
        [...changes.flatMap(({ next }) => next ?? []), ...moves.added],
      );
    },
  };
}
