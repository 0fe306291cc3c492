import { oncePerCore } from '../feature';
import type { Feature } from '../feature';
import { createCountReader } from './counts';
import { dropFilter } from './drop-filter';
import { funnelEndpoints } from './endpoints';
import { createTrend } from './trend';

const partsOf = oncePerCore((core) => {
  const readCounts = createCountReader(core.database);
  return { readCounts, trend: createTrend(core, readCounts) };
});

export const funnel: Feature = {
  endpoints: (core) => funnelEndpoints(core, partsOf(core)),
  hooks: () => ({ videoFilters: { drop: dropFilter } }),
  jobs: (core) => [partsOf(core).trend.job],
};
