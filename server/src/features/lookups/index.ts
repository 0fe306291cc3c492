import { z } from 'zod';

import { renameColumns } from '../../platform/database/migrations';
import { withoutUnset, endpoint, because, flag } from '../../settings/value-schemas';
import { OEMBED_PROVIDERS } from '../../video/providers/providers';
import { oncePerCore } from '../feature';
import type { Feature } from '../feature';
import { lookupEndpoints } from './endpoints';
import { createLookups } from './lookups';
import { LOOKUP_TABLES } from './lookups-table';
import { createCompleteVideos } from './stored-answers';

export { createAskProvider } from './ask-provider';
export { questionAbout } from './oembed';
export type { OembedEndpoints, Reply } from './oembed';

const oembedEndpoints = z.preprocess(
  withoutUnset,
  z
    .strictObject(Object.fromEntries(OEMBED_PROVIDERS.map((name) => [name, endpoint])), because('object'))
    .partial(),
);

export const lookupsOf = oncePerCore(createLookups);

export const lookups: Feature = {
  tables: LOOKUP_TABLES,
  settings: { providerLookups: flag },
  config: { oembedEndpoints },
  listingKeys: ['providerLookups'],
  endpoints: (core) => lookupEndpoints(lookupsOf(core), core.setupReader),
  hooks: (core) => ({ completeVideos: createCompleteVideos(core.database) }),
  register: ({ strapi }) => renameColumns(strapi, 'lookups', { fresh_until: 'due_at', setbacks: 'failures' }),
  jobs: (core) => [lookupsOf(core).job],
};
