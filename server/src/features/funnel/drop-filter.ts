import { errors } from '@strapi/utils';
import type { Knex } from 'knex';
import { z } from 'zod';

import { DROP_NAMES, FIGURE_DROPS } from '../../contracts/funnel';
import type { Drop } from '../../contracts/funnel';
import type { VideoContext, VideoFilter } from '../../sitemap/hooks';
import { checkedEntryIds } from '../live-checks';
import { knownVideos, mayReadFigures, outsideVideos } from '../search-console';
import { among, faultyEntryIds } from './page-faults';
import { GOOGLE_DROPS } from './steps';

function conditionOf(drop: Drop, { sql, settings }: VideoContext): Knex.QueryCallback {
  const listed = among(sql, sql.table('entries').select({ entry_id: 'id' }).whereNotNull('file'));
  const faulty = faultyEntryIds(sql, settings);
  if (drop === 'left-out') return (query) => void query.whereNotExists(listed);
  if (drop === 'page-faulty') return (query) => void query.whereIn('id', faulty).whereExists(listed);

  // Without a property, nothing is known of any page.
  const known = knownVideos(sql, settings.searchConsole?.property ?? '').select({ entry_id: 'id' });
  const outside = outsideVideos(sql, settings).select({ entry_id: 'id' });
  return (query) => {
    query.whereNotExists(among(sql, faulty));
    if (drop === 'not-checked')
      query.whereExists(listed).whereNotExists(among(sql, checkedEntryIds(sql, settings)));
    else if (drop === 'not-inspected')
      query.whereExists(listed).whereNotExists(among(sql, known)).whereNotExists(among(sql, outside));
    else if (drop === 'outside-property') query.whereIn('id', outside);
    else query.whereIn('id', known.clone().where({ progress: GOOGLE_DROPS[drop] }));
  };
}

/** Finds just the videos that the funnel counts in a drop. */
export const dropFilter: VideoFilter<Drop> = {
  schema: z.enum(DROP_NAMES),
  condition(drop, context) {
    if (FIGURE_DROPS.includes(drop) && !mayReadFigures(context.ability)) throw new errors.ForbiddenError();
    return conditionOf(drop, context);
  },
};
