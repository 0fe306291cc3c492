import type { Core } from '@strapi/strapi';
import type { Context, Next } from 'koa';

import type { IndexNow } from '../services/other-hosts/index-now';

export function createIndexNowKeyController(indexNow: IndexNow): Core.Controller {
  return {
    async serve(ctx: Context, next: Next) {
      const key = await indexNow.key();
      // Any other text file at the root, such as security.txt, is the site's own.
      if (key === null || ctx.params.name !== key) return next();
      ctx.type = 'text/plain';
      ctx.set('X-Robots-Tag', 'noindex');
      ctx.body = key;
    },
  };
}
