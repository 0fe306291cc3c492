import { actionOf } from '../../contracts/permissions';
import { oncePerCore } from '../feature';
import type { Feature } from '../feature';
import { tasksOf } from '../tasks';
import { forbiddenChanges, mayReadReports, missingRight } from './access';
import { createCredentials } from './credentials';
import { createLibraryEditor } from './editor';
import { unlinkUndone, watchLocales, watchUnpublishing } from './editors-actions';
import { libraryEndpoints } from './endpoints';
import { createLibraryJob } from './job';
import { linkSchema } from './links-table';
import { createRunner } from './runner';
import { LIBRARY_TABLES } from './runs-table';
import { createLibrariesService } from './service';
import { librariesSchema } from './settings';
import { libraryWarnings } from './status';
import { libraryFilter } from './video-filter';

export { LINKS_TABLE } from './links-table';

const partsOf = oncePerCore((core) => {
  const credentials = createCredentials(core);
  const runner = createRunner(core, credentials);
  const job = createLibraryJob(core, runner);
  const editor = createLibraryEditor(core, { credentials, runner, wakeJob: () => job.wake() });
  return { credentials, runner, job, editor };
});

export const libraries: Feature = {
  contentTypes: { 'library-link': { schema: linkSchema } },
  tables: LIBRARY_TABLES,
  permissions: ['libraries'],
  settings: { libraries: librariesSchema },
  services: { libraries: (core) => createLibrariesService(core, partsOf(core).runner) },
  endpoints: (core) => libraryEndpoints(core, partsOf(core).credentials, partsOf(core).editor),
  hooks: (core) => ({
    videoFilters: { library: libraryFilter },
    setupWarnings: ({ settings }) => libraryWarnings(core, settings.libraries),
    checkUserSettings: (user, next, current) =>
      forbiddenChanges(core, user, next.libraries, current.libraries),
  }),
  jobs: (core) => [partsOf(core).job],
  bootstrap(core) {
    watchUnpublishing(core);
    watchLocales(core);
    tasksOf(core).definitions.library = {
      mayManage: async (ability) =>
        ability.can(actionOf('libraries')) && !(await missingRight(core, ability)),
      mayReadAll: async (ability) => ability.can(actionOf('libraries')) && mayReadReports(core, ability),
      afterUndo: unlinkUndone,
    };
  },
};
