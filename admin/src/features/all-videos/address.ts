import type { FlatVideosQuery } from '../../../../server/src/features/all-videos/contract';
import { PATHS } from '../../paths';

export const SUBPAGE = 'videos';

/** Strapi's paging writes the address anew, and keeps an `&` or `#` only in a text of this name. */
export const SEARCH_PARAM = '_q';

/** `undefined` and an empty text are left out. */
export function paramsOf({ search, ...query }: FlatVideosQuery): URLSearchParams {
  const given = Object.entries({ [SEARCH_PARAM]: search, ...query }).filter(
    ([, value]) => (value ?? '') !== '',
  );
  return new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
}

export function videosPath(query: FlatVideosQuery): string {
  return `${PATHS.overview}/${SUBPAGE}?${paramsOf(query)}`;
}
