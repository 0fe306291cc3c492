import { z } from 'zod';

import { PAGING, offsetOf, paged, readQuery } from '../../platform/content/paging';
import type { PluginCore } from '../../sitemap/core';
import type { PageService } from '../watch-page/contract';
import { countMoved, readMoved } from './redirects-table';

const QUERY = z.object(PAGING);

export function createRedirectList({ database, setupReader }: PluginCore): PageService['redirects'] {
  return async (options) => {
    const paging = readQuery(QUERY, options);
    const setup = await setupReader.read();
    const sql = await database.current();
    const total = setup ? await countMoved(sql) : 0;
    const offset = offsetOf(paging);
    const found = setup && offset < total ? await readMoved(sql, setup.sites, offset, paging.pageSize) : [];
    return paged(
      found.map(({ from, to }) => ({ from, to: String(to) })),
      paging,
      total,
    );
  };
}
