import type { Core } from '@strapi/strapi';

import { registerPermissions } from './admin-api';
import { partsOf } from './compose';
import { persistTables } from './storage/tables';
import { completeDefaultRoles } from './triggers/default-roles';
import { watchSources } from './triggers/sources';
import { startWhenListening } from './triggers/timer';
import { watchVideos } from './triggers/videos';

export async function bootstrap({ strapi }: { strapi: Core.Strapi }): Promise<void> {
  const parts = partsOf(strapi);
  await persistTables(strapi);
  await registerPermissions(strapi);
  completeDefaultRoles(strapi);
  watchVideos(strapi, parts);
  watchSources(strapi, parts);
  for (const { message } of parts.mappedSources.of(parts.config.sources ?? []).warnings)
    strapi.log.warn(`Video sitemap: ${message}`);
  if (parts.config.worker !== false) startWhenListening(strapi, parts.jobs);
}
