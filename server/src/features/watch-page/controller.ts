import { hash } from 'node:crypto';
import type { Core } from '@strapi/strapi';
import { errors } from '@strapi/utils';
import type { Context } from 'koa';

import type { StructuredDataService } from '../../contracts/sitemap';
import type { PluginCore } from '../../sitemap/core';
import { isUnchanged } from '../../sitemap/serve/controller';
import { findableTypes } from './caller';
import { includesMembers } from './page-service';
import type { Pages } from './page-service';
import { writeScriptJson } from './script-json';

export function createStructuredDataController(structuredData: StructuredDataService): Core.Controller {
  return {
    async find(ctx: Context) {
      // As text, because Koa's own JSON would not be safe in a script element.
      ctx.body = await structuredData.forPage(ctx.query.url as string);
      ctx.type = 'application/json';
    },
  };
}

export function createPageController({ strapi, setupReader }: PluginCore, pages: Pages): Core.Controller {
  return {
    async find(ctx: Context) {
      const { url, include } = ctx.query as { url: string; include?: string };
      const uids = includesMembers(include) && (await setupReader.read())?.sources.map(({ uid }) => uid);
      const findable = uids ? await findableTypes(strapi, ctx, uids) : undefined;
      if (findable?.length === 0) throw new errors.ForbiddenError();
      const page = await pages.forPage(url, { include }, findable ?? []);
      // Any cache must ask again, also after a 404: the next publish may change the answer.
      ctx.set('Cache-Control', findable ? 'private, no-cache' : 'no-cache');
      if (!page) throw new errors.NotFoundError('The video sitemap lists no video on this page.');
      const json = writeScriptJson(page);
      const etag = `"${hash('sha1', json, 'base64url')}"`;
      ctx.set('ETag', etag);
      ctx.body = json;
      ctx.type = 'application/json';
      if (isUnchanged(ctx, etag)) ctx.status = 304;
    },
  };
}
