import type { Core } from '@strapi/strapi';
import type { Context } from 'koa';

/** Those of the content types that the caller of a content API route may `find` through Strapi's own routes. */
export async function findableTypes(strapi: Core.Strapi, ctx: Context, uids: string[]): Promise<string[]> {
  const verdicts = await Promise.allSettled(
    uids.map(async (uid) => strapi.auth.verify(ctx.state.auth, { scope: [`${uid}.find`] })),
  );
  return uids.filter((_, position) => verdicts[position]?.status === 'fulfilled');
}
