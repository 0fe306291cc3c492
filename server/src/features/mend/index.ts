import { z } from 'zod';

import type { VideoWhere } from '../../contracts/all-videos';
import type { PluginCore } from '../../sitemap/core';
import { videoSearchOf } from '../all-videos';
import { oncePerCore } from '../feature';
import type { Feature } from '../feature';
import { withoutBlankFilters } from './action-schema';
import { mendEndpoints } from './endpoints';
import { createMends } from './mends';
import { createMendService } from './service';
import { MEND_TABLES } from './tables';

const mendsOf = oncePerCore(createMends);

const whereSchemaOf = (core: PluginCore): z.ZodType<VideoWhere> =>
  withoutBlankFilters<VideoWhere>(z.lazy(() => videoSearchOf(core).whereSchema));

export const mend: Feature = {
  tables: MEND_TABLES,
  services: { mend: (core) => createMendService(core, () => mendsOf(core), whereSchemaOf(core)) },
  endpoints: (core) => mendEndpoints(core, () => mendsOf(core), whereSchemaOf(core)),
  destroy: (core) => mendsOf(core).settled(),
};
