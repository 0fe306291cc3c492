import { renameColumns } from '../../platform/database/migrations';
import { flag } from '../../settings/value-schemas';
import { oncePerCore } from '../feature';
import type { Feature } from '../feature';
import { CHECK_TABLES } from './checks-table';
import { liveCheckEndpoints } from './endpoints';
import { createEntryChecks } from './entry-checks';
import { createLiveChecks } from './live-checks';
import { liveFindings } from './live-results';
import { createSetupCheck } from './setup-check';

export { completeChecks } from './checks-table';
export { fetchRobots } from './rules/robots';

const setupCheckOf = oncePerCore(createSetupCheck);
const liveChecksOf = oncePerCore((core) => createLiveChecks(core, setupCheckOf(core)));

export const liveChecks: Feature = {
  tables: CHECK_TABLES,
  permissions: ['checkSetup'],
  settings: { liveChecks: flag },
  endpoints: (core) =>
    liveCheckEndpoints(core, setupCheckOf(core), createEntryChecks(core, liveChecksOf(core))),
  hooks: (core) => ({
    storedFindings: liveFindings(core.database),
    setupWarnings: async (setup) => (await setupCheckOf(core).report(setup)).warnings,
  }),
  register: ({ strapi }) =>
    renameColumns(strapi, 'checks', {
      stamp: 'checksum',
      setbacks: 'failures',
      requested: 'is_requested',
      sightings: 'observations',
    }),
  jobs: (core) => [liveChecksOf(core).job],
};
