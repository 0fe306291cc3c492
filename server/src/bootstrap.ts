import type { Core } from '@strapi/strapi';

import { partsOf } from './compose';
import { persistTables } from './storage/tables';
import { startWhenListening } from './triggers/timer';
import { watchVideos } from './triggers/videos';

export async function bootstrap({ strapi }: { strapi: Core.Strapi }): Promise<void> {
  const parts = partsOf(strapi);
  await persistTables(strapi);
  watchVideos(strapi, parts);
  if (parts.config.worker !== false) startWhenListening(strapi, parts.jobs);
}
