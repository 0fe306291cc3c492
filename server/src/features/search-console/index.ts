import { renameColumns } from '../../platform/database/migrations';
import { oncePerCore } from '../feature';
import type { Feature } from '../feature';
import { createAccount } from './connection';
import { searchConsoleEndpoints } from './endpoints';
import { googleFindings } from './page-findings';
import { createRefresher } from './refresher';
import { searchConsoleSetting } from './settings';
import { searchConsoleWarnings } from './status';
import { SEARCH_CONSOLE_TABLES } from './tables';
import { googleValues } from './video-values';

export { isSample } from './connection';
export { describeFailure } from './failure';
export { coverageOf } from './property';
export { readLastClicks, readPropertyState } from './properties-table';
export { knownPages, mostClickedVideos, outsideProperty, pageReports } from './results';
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
  services: { 'search-console': (core) => ({ refresh: partsOf(core).refresher.refresh }) },
  endpoints: (core) => searchConsoleEndpoints(core, partsOf(core).account, partsOf(core).refresher),
  hooks: ({ database }) => ({
    storedFindings: googleFindings(database.pool),
    videoValues: googleValues,
    setupWarnings: async ({ settings: { searchConsole: setting } }) =>
      setting ? searchConsoleWarnings(await database.current(), setting.property) : [],
  }),
  register: ({ strapi }) => renameColumns(strapi, 'google_pages', { inspect_at: 'due_at' }),
  jobs: (core) => [partsOf(core).refresher.job],
};
