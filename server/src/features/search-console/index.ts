import { oncePerCore } from '../feature';
import type { Feature } from '../feature';
import { createAccount } from './connection';
import { searchConsoleEndpoints } from './endpoints';
import { addGoogleFindings } from './page-findings';
import { createRefresher } from './refresher';
import { searchConsoleSetting } from './settings';
import { searchConsoleWarnings } from './status';
import { SEARCH_CONSOLE_TABLES } from './tables';
import { googleValues } from './video-values';

export { isSample } from './connection';
export { describeFailure } from './failure';
export { coverageOf } from './property';
export { readLastClicks, readPropertyState } from './properties-table';
export { knownVideos, mostClickedVideos, outsideVideos, pageReports } from './results';
export type { ClickedVideo, PageProgress } from './results';
export { mayReadFigures } from './video-values';

const partsOf = oncePerCore((core) => {
  const account = createAccount(core);
  return { account, refresher: createRefresher(core, account) };
});

export const searchConsole: Feature = {
  tables: SEARCH_CONSOLE_TABLES,
  permissions: ['readFigures'],
  settings: { searchConsole: searchConsoleSetting },
  listingKeys: ['searchConsole'],
  services: { 'search-console': (core) => ({ refresh: partsOf(core).refresher.refresh }) },
  endpoints: (core) => searchConsoleEndpoints(core, partsOf(core).account, partsOf(core).refresher),
  hooks: ({ database }) => ({
    async moreFindings(entries, { settings: { searchConsole: setting } }) {
      if (setting) await addGoogleFindings(database.pool, setting.property, entries);
    },
    videoValues: googleValues,
    setupWarnings: async ({ settings: { searchConsole: setting } }) =>
      setting ? searchConsoleWarnings(await database.current(), setting.property) : [],
  }),
  jobs: (core) => [partsOf(core).refresher.job],
};
