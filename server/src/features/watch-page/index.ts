import { oncePerCore } from '../feature';
import type { Feature } from '../feature';
import type { PageService } from './contract';
import { createListController, createPageController, createStructuredDataController } from './controller';
import { createCurrentPages } from './current-pages';
import { createDocumentVideos } from './document-videos';
import { addPagesToGraphql } from './graphql';
import { createPageAlternates } from './page-alternates';
import { createPageList } from './page-list';
import { createPages } from './page-service';
import { createPageVideos } from './page-videos';
import { WATCH_PAGE_SETTINGS } from './settings';
import { createStructuredData } from './structured-data';

export { writeStructuredData } from './json-ld';

const readersOf = oncePerCore((core) => {
  const readCurrent = createCurrentPages(core.database);
  const readPageVideos = createPageVideos(readCurrent);
  return {
    pages: createPages(core, {
      readPageVideos,
      readDocumentVideos: createDocumentVideos(core, readPageVideos),
      readAlternates: createPageAlternates(core.database, readCurrent),
    }),
    list: createPageList(core, readCurrent),
    structuredData: createStructuredData(readPageVideos, core.setupReader),
  };
});

export const watchPage: Feature = {
  settings: WATCH_PAGE_SETTINGS,
  services: {
    page(core): Omit<PageService, 'redirects'> {
      const { pages, list } = readersOf(core);
      return {
        forPage: async (url, options) => (await pages.byUrl({ ...options, url })).page,
        forDocument: async (query) => (await pages.byDocument(query)).page,
        list,
      };
    },
    'structured-data': (core) => readersOf(core).structuredData,
  },
  controllers: {
    page: (core) => createPageController(core.strapi, readersOf(core).pages),
    pages: (core) => createListController(readersOf(core).list),
    'structured-data': (core) => createStructuredDataController(readersOf(core).structuredData),
  },
  contentApiRoutes: () => [
    { method: 'GET', path: '/page', handler: 'page.find' },
    { method: 'GET', path: '/pages', handler: 'pages.find' },
    { method: 'GET', path: '/structured-data', handler: 'structured-data.find' },
  ],
  register: (core) => addPagesToGraphql(core.strapi, () => readersOf(core)),
};
