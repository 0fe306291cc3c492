import { factories } from '@strapi/strapi';
import type { Core } from '@strapi/strapi';

import { adminRouter } from './admin-api';
import { bootstrap } from './bootstrap';
import { partsOf } from './compose';
import type { Parts } from './compose';
import { config } from './config';
import { videoSchema } from './content-types/video';
import { VIDEO_UID } from './contracts/ids';
import { createCrawlerController } from './controllers/crawler';
import { destroy } from './destroy';
import { register } from './register';
import { contentApiRouter } from './routes/content-api';
import { crawlerRouter } from './routes/crawler';

const fromParts =
  <Part>(pick: (parts: Parts) => Part) =>
  ({ strapi }: { strapi: Core.Strapi }): Part =>
    pick(partsOf(strapi));

const plugin: Record<string, unknown> = {
  config,
  register,
  bootstrap,
  destroy,
  contentTypes: { video: { schema: videoSchema } },
  routes: {
    admin: adminRouter,
    crawler: crawlerRouter,
    'content-api': contentApiRouter,
  },
  controllers: {
    crawler: fromParts(({ catalogue, setupReader }) => createCrawlerController(catalogue, setupReader)),
    video: factories.createCoreController(VIDEO_UID),
  },
  services: {
    sitemap: fromParts(({ sitemap }) => sitemap),
    settings: fromParts(({ settings }) => settings),
    video: factories.createCoreService(VIDEO_UID),
  },
};

export default plugin;
