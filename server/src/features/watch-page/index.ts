import { oncePerCore } from '../feature';
import type { Feature } from '../feature';
import { createPageController, createStructuredDataController } from './controller';
import { createCurrentPages } from './current-pages';
import { createPageAlternates } from './page-alternates';
import { createPageService } from './page-service';
import { createPageVideos } from './page-videos';
import { WATCH_PAGE_SETTINGS } from './settings';
import { createStructuredData } from './structured-data';

export { writeStructuredData } from './json-ld';

const servicesOf = oncePerCore(({ database, setupReader }) => {
  const readCurrent = createCurrentPages(database);
  const readPageVideos = createPageVideos(readCurrent, setupReader);
  return {
    page: createPageService(readPageVideos, createPageAlternates(database, readCurrent), setupReader),
    structuredData: createStructuredData(readPageVideos),
  };
});

export const watchPage: Feature = {
  settings: WATCH_PAGE_SETTINGS,
  services: {
    page: (core) => servicesOf(core).page,
    'structured-data': (core) => servicesOf(core).structuredData,
  },
  controllers: {
    page: (core) => createPageController(core, servicesOf(core).page),
    'structured-data': (core) => createStructuredDataController(servicesOf(core).structuredData),
  },
  contentApiRoutes: () => [
    { method: 'GET', path: '/page', handler: 'page.find' },
    { method: 'GET', path: '/structured-data', handler: 'structured-data.find' },
  ],
};
