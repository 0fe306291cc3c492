import { flag } from '../../settings/value-schemas';
import { oncePerCore } from '../feature';
import type { Feature } from '../feature';
import { CHECK_TABLES } from './checks-table';
import { liveCheckEndpoints } from './endpoints';
import { createEntryChecks } from './entry-checks';
import { createLiveChecks } from './live-checks';
import { createLiveResults } from './live-results';
import { createSetupCheck } from './setup-check';

export { checkedEntryIds } from './checks-table';
export { fetchRobots } from './rules/robots';

const setupCheckOf = oncePerCore(createSetupCheck);
const liveChecksOf = oncePerCore((core) => createLiveChecks(core, setupCheckOf(core)));

export const liveChecks: Feature = {
  tables: CHECK_TABLES,
  permissions: ['checkSetup'],
  settings: { liveChecks: flag },
  listingKeys: ['liveChecks'],
  endpoints: (core) =>
    liveCheckEndpoints(core, setupCheckOf(core), createEntryChecks(core, liveChecksOf(core))),
  hooks: (core) => ({
    moreFindings: createLiveResults(core.database),
    setupWarnings: async (setup) => (await setupCheckOf(core).report(setup)).warnings,
  }),
  jobs: (core) => [liveChecksOf(core).job],
};
