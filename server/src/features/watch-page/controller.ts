import { hash } from 'node:crypto';
import type { Core } from '@strapi/strapi';
import type { Context } from 'koa';

import type { StructuredDataService } from '../../contracts/sitemap';
import { isUnchanged } from '../../sitemap/serve/controller';
import { findableBy } from './caller';
import type { PageService } from './contract';
import { lookUp, pageOrThrow } from './page-service';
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

function send(ctx: Context, answer: object): void {
  const json = writeScriptJson(answer);
  const etag = `"${hash('sha1', json, 'base64url')}"`;
  ctx.set('ETag', etag);
  ctx.body = json;
  ctx.type = 'application/json';
  if (isUnchanged(ctx, etag)) ctx.status = 304;
}

export function createPageController(strapi: Core.Strapi, pages: Pages): Core.Controller {
  return {
    async find(ctx: Context) {
      const lookup = await lookUp(pages, ctx.query, findableBy(strapi, ctx));
      // Any cache must ask again, also after a 404: the next publish may change the answer.
      ctx.set('Cache-Control', lookup.isPrivate ? 'private, no-cache' : 'no-cache');
      send(ctx, await pageOrThrow(lookup));
    },
  };
}

export function createListController(list: PageService['list']): Core.Controller {
  return {
    async find(ctx: Context) {
      ctx.set('Cache-Control', 'no-cache');
      send(ctx, await list(ctx.query));
    },
  };
}
