import { errors } from '@strapi/utils';
import type { Knex } from 'knex';
import { z } from 'zod';

import { DROP_NAMES, FIGURE_DROPS } from './contract';
import type { Drop } from './contract';
import { countedBy } from '../../sitemap/entries/counters';
import { resultsOfEntry } from '../../sitemap/entries/results';
import type { VideoContext, VideoFilter } from '../../sitemap/hooks';
import { completeChecks } from '../live-checks';
import { knownPages, mayReadFigures, outsideProperty } from '../search-console';
import { listedByFault } from './page-faults';
import { GOOGLE_DROPS } from './steps';

function conditionOf(drop: Drop, { sql, settings, counters }: VideoContext): Knex.QueryCallback {
  const { faulty, faultless } = listedByFault(counters, settings);
  if (drop === 'left-out') return countedBy(counters.filter(({ isListed }) => !isListed));
  if (drop === 'page-faulty') return countedBy(faulty);

  const outside = outsideProperty(settings, faultless) ?? countedBy([]);
  return (query) => {
    // Without a property, nothing is known of any page.
    const known = resultsOfEntry(sql, knownPages(sql, settings.searchConsole?.property ?? ''));
    query.where(countedBy(faultless));
    if (drop === 'not-checked') query.whereNotExists(resultsOfEntry(sql, completeChecks(sql, settings)));
    else if (drop === 'not-inspected') query.whereNotExists(known).whereNot(outside);
    else if (drop === 'outside-property') query.where(outside);
    else query.whereExists(known.where({ progress: GOOGLE_DROPS[drop] }));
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
