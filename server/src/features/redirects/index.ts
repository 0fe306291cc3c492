import type { Context } from 'koa';

import type { Feature } from '../feature';
import { createRedirectList } from './list';
import { createRecorder } from './recorder';
import { redirectSchema } from './redirects-table';

export { comingMoves } from './coming-moves';
export { shownAmong, successorOf, versionKeyOf } from './moves';
export type { Version } from './moves';
export { redirectsOf } from './redirects-table';

export const redirects: Feature = {
  contentTypes: { 'former-page': { schema: redirectSchema } },
  hooks: () => ({ buildListener: createRecorder }),
  services: { page: (core) => ({ redirects: createRedirectList(core) }) },
  controllers: {
    redirects: (core) => ({
      async find(ctx: Context) {
        ctx.body = await createRedirectList(core)(ctx.query);
        ctx.set('Cache-Control', 'no-cache');
      },
    }),
  },
  contentApiRoutes: () => [{ method: 'GET', path: '/redirects', handler: 'redirects.find' }],
};
