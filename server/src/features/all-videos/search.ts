import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { chunk } from 'es-toolkit';
import type { z } from 'zod';

import type { VideoWhere, VideosQuery } from '../../contracts/all-videos';
import type { Paged } from '../../contracts/sitemap';
import type { Ability } from '../../platform/admin/ability';
import { slicesOf } from '../../platform/database/slices';
import { pageOf } from '../../platform/paging';
import type { PluginCore } from '../../sitemap/core';
import { keptTotal, matching } from './filters';
import type { Matching } from './filters';
import { orderOf } from './order';
import type { Match } from './order';
import { groupSizesOf, hashColumnOf } from './repeats';
import { readFound } from './results';
import type { FoundVideo } from './results';
import { readScope } from './scope';
import type { Scope } from './scope';
import { createWhereSchema } from './where';

const VIDEOS_PER_BATCH = 500;

/** With an `ability`, only the videos that this user may read are found. A `where` must have passed `whereSchema`. */
export interface VideoSearch {
  whereSchema: z.ZodObject & z.ZodType<VideoWhere>;
  page(query: VideosQuery, ability?: Ability): Promise<Paged<FoundVideo>>;
  count(where: VideoWhere, ability?: Ability): Promise<number>;
  /**
   * Every match, a batch at a time. A video that is published, or published again, meanwhile is not among them.
   * Memory is flat, but with a `sort` or `repeated` the ids of all matches are read first.
   */
  stream(query: Pick<VideosQuery, 'where' | 'sort'>, ability?: Ability): AsyncGenerator<FoundVideo[]>;
}

/** The first `wanted` matches in their order, and how many there are in all. */
async function find(
  scope: Scope,
  query: VideosQuery,
  matches: Matching,
  wanted: number,
): Promise<{ first: Match[]; total: number }> {
  const { where = {} } = query;
  const known = keptTotal(scope, where);
  if (known === 0 || (known !== null && wanted === 0)) return { first: [], total: known };
  const order = orderOf(query, scope);
  const groups = where.repeated && {
    column: hashColumnOf(where.repeated),
    sizes: await groupSizesOf(where.repeated, scope),
  };
  const largestGroupFirst = (a: Match, b: Match): number =>
    Number(b.group_size) - Number(a.group_size) || Number(a.group_key) - Number(b.group_key);
  const isSliced = Boolean(groups) || scope.needsSlices;
  let [first, total]: [Match[], number] = [[], 0];

  for await (const slice of slicesOf(scope.sql, 'entries', isSliced)) {
    const rows = order.apply(matches().where(slice).select('id', 'row_id'));
    let found: Match[] = await (groups
      ? rows.select({ group_key: groups.column })
      : rows.limit(Math.min(wanted, 2 ** 31)));
    if (groups) {
      for (const match of found) match.group_size = groups.sizes.get(Number(match.group_key));
      found = found.filter((match) => match.group_size);
    }
    const isWhole = groups || known !== null || found.length < wanted;
    if (!isWhole) await yieldToEventLoop();
    total += isWhole ? found.length : Number((await matches().where(slice).count({ total: '*' }))[0].total);
    first = first.concat(found);
    // Two sorted runs are merged in one pass.
    if (isSliced)
      first = first.sort((a, b) => largestGroupFirst(a, b) || order.compare(a, b)).slice(0, wanted);
    if (known !== null && order.isNewestFirst && first.length >= Math.min(wanted, known)) break;
  }
  return { first, total: known ?? total };
}

/** Each publish gives a video a higher id, so going downwards meets none twice. */
async function* newestFirst(scope: Scope, matches: Matching): AsyncGenerator<Match[]> {
  for await (const slice of slicesOf(scope.sql, 'entries', true))
    yield* chunk<Match>(
      await matches().where(slice).select('id', 'row_id').orderBy('id', 'desc'),
      VIDEOS_PER_BATCH,
    );
}

export function createVideoSearch(core: PluginCore): VideoSearch {
  const hooks = core.hooks();

  async function open(where: VideoWhere, ability?: Ability): Promise<{ scope: Scope; matches: Matching }> {
    const scope = await readScope(core, ability);
    return { scope, matches: await matching(scope, where, hooks) };
  }

  return {
    whereSchema: createWhereSchema(hooks) as VideoSearch['whereSchema'],
    async page(query, ability) {
      const { where = {} } = query;
      const { scope, matches } = await open(where, ability);
      const { page = 1, pageSize = 10 } = query;
      const { first, total } = await find(scope, query, matches, page * pageSize);
      return pageOf(query, total, (offset) => readFound(first.slice(offset), where, scope, hooks));
    },
    async count(where, ability) {
      const { scope, matches } = await open(where, ability);
      return (await find(scope, { where }, matches, 0)).total;
    },
    async *stream(query, ability) {
      const { where = {}, sort } = query;
      const { scope, matches } = await open(where, ability);
      const batches =
        sort || where.repeated
          ? chunk((await find(scope, query, matches, Infinity)).first, VIDEOS_PER_BATCH)
          : newestFirst(scope, matches);
      for await (const batch of batches) {
        const found = await readFound(batch, where, scope, hooks);
        if (found.length > 0) yield found;
        await yieldToEventLoop();
      }
    },
  };
}
