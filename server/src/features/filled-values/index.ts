import type { Feature } from '../feature';
import { filledValueEndpoints } from './endpoints';
import { filledValueSchema } from './filled-values-table';
import { watchOrigins, withOutdatedValues } from './outdated';

export { digestOf, findFilled, saveFilled } from './filled-values-table';

export const filledValues: Feature = {
  contentTypes: { 'filled-value': { schema: filledValueSchema } },
  endpoints: filledValueEndpoints,
  hooks: (core) => ({ completeVideos: (videos) => withOutdatedValues(core, videos) }),
  bootstrap: watchOrigins,
};
