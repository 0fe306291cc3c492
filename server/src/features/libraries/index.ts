import { oncePerCore } from '../feature';
import type { Feature } from '../feature';
import { forbiddenChanges } from './access';
import { createCredentials } from './credentials';
import { createLibraryEditor } from './editor';
import { libraryEndpoints } from './endpoints';
import { createLibraryJob } from './job';
import { linkSchema } from './links-table';
import { createRunner } from './runner';
import { LIBRARY_TABLES } from './runs-table';
import { createLibrariesService } from './service';
import { librariesSchema } from './settings';
import { libraryWarnings } from './status';
import { createUnpublisher } from './unpublishing';
import { libraryFilter } from './video-filter';

export { LINKS_TABLE } from './links-table';

const partsOf = oncePerCore((core) => {
  const credentials = createCredentials(core);
  const unpublisher = createUnpublisher(core);
  const runner = createRunner(core, credentials, unpublisher);
  const job = createLibraryJob(core, runner);
  const editor = createLibraryEditor(core, { credentials, runner, wakeJob: () => job.wake() });
  return { credentials, unpublisher, runner, job, editor };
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
  bootstrap: (core) => partsOf(core).unpublisher.watchOthers(),
};
