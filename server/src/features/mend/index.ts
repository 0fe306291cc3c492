import { z } from 'zod';

import type { VideoWhere } from '../../contracts/all-videos';
import { mayUpdateAnyType } from '../../platform/admin/ability';
import { deleteInParts } from '../../platform/database/delete-in-parts';
import type { PluginCore } from '../../sitemap/core';
import { videoSearchOf } from '../all-videos';
import type { Feature } from '../feature';
import { tasksOf } from '../tasks';
import { withoutBlankFilters } from './action-schema';
import { contextOf } from './context';
import { mendEndpoints } from './endpoints';
import { mendTargets } from './mend-targets';
import { createMendService } from './service';
import { MEND_TABLES, targetsOf } from './targets-table';

const whereSchemaOf = (core: PluginCore): z.ZodType<VideoWhere> =>
  withoutBlankFilters<VideoWhere>(z.lazy(() => videoSearchOf(core).whereSchema));

export const mend: Feature = {
  tables: MEND_TABLES,
  services: { mend: (core) => createMendService(core, whereSchemaOf(core)) },
  endpoints: (core) => mendEndpoints(core, whereSchemaOf(core)),
  bootstrap(core) {
    tasksOf(core).definitions.mend = {
      mayManage: (ability) => mayUpdateAnyType(core.strapi, ability),
      resume: async (task) => mendTargets(await contextOf(core, task)),
      release: (taskId) => deleteInParts(() => targetsOf(core.database.pool, taskId)),
    };
  },
};
