import type { Core } from '@strapi/strapi';
import type { Context } from 'koa';

import type { Findable } from './page-service';

/** The content types that the caller of the content API may `find` through Strapi's own routes. */
export function findableBy(strapi: Core.Strapi, { state }: Pick<Context, 'state'>): Findable {
  return async (uids) => {
    const verdicts = await Promise.allSettled(
      uids.map(async (uid) => strapi.auth.verify(state.auth, { scope: [`${uid}.find`] })),
    );
    return uids.filter((_, position) => verdicts[position]?.status === 'fulfilled');
  };
}
