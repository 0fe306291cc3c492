import { useSearchParams } from 'react-router-dom';

import type { PageQuery } from '../../../../server/src/contracts/admin-api';
import type { FlatVideosQuery } from '../../../../server/src/features/all-videos/contract';
import type { VideoSort, VideoWhere } from '../../../../server/src/contracts/all-videos';
import { SEARCH_PARAM, paramsOf } from './address';
import { startOfDay } from './days';

export interface VideosView {
  /** Every value is text, as in the URL. */
  where: VideoWhere;
  sort: VideoSort | undefined;
  paging: PageQuery;
  /** Goes back to the first page. `undefined` removes a filter. */
  change: (changes: FlatVideosQuery) => void;
  reset: () => void;
  /** Leaves no trace in the browser's history, so that going back does not come here again. */
  replacePage: (page: number) => void;
}

/** The URL holds the view. All of it goes to the server, which refuses a filter that it does not know. */
export function useVideosView(): VideosView {
  const [params, setParams] = useSearchParams();
  const given = Object.fromEntries(
    [...params]
      .filter(([, value]) => value)
      .map(([key, value]) => [key === SEARCH_PARAM ? 'search' : key, value]),
  );
  const { page, ...query } = given as FlatVideosQuery & PageQuery;
  const { sort, pageSize, ...where } = query;
  if (where.expiresBefore) where.expiresBefore = startOfDay(String(where.expiresBefore));

  return {
    where,
    sort,
    paging: { page, pageSize },
    change: (changes) => setParams(paramsOf({ ...query, ...changes })),
    reset: () => setParams({}),
    replacePage: (next) =>
      setParams({ ...Object.fromEntries(params), page: String(next) }, { replace: true }),
  };
}
