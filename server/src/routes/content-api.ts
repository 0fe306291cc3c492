import { factories } from '@strapi/strapi';
import type { Core } from '@strapi/strapi';

import { VIDEO_UID } from '../contracts/ids';

/** A function, because Strapi makes a type's routes from its schema, which is loaded after this file. */
export function contentApiRouter(): Core.RouterInput {
  const videoRoutes = factories.createCoreRouter(VIDEO_UID).routes as Core.RouteInput[];
  return {
    type: 'content-api',
    routes: [...videoRoutes, { method: 'GET', path: '/structured-data', handler: 'structured-data.find' }],
  };
}
