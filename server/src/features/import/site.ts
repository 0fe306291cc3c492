import { randomUUID } from 'node:crypto';

import { PLUGIN_ID } from '../../contracts/ids';
import type { PluginCore } from '../../sitemap/core';
import { resolveSites } from '../../video/sites';
import type { Sites } from '../../video/sites';

/** Videos can be brought in before the site's address is set. Any address tells their pages apart. */
const STAND_IN_SITE = 'https://site.invalid';
const SITE_ID = { type: 'plugin', name: PLUGIN_ID, key: 'site_id' };

export async function readSites({ setupReader }: PluginCore): Promise<Sites> {
  const settings = await setupReader.settings();
  return resolveSites(
    { ...settings, siteUrl: settings.siteUrl ?? STAND_IN_SITE },
    setupReader.publicUrl,
  ) as Sites;
}

/** Tells this site's own exports from another's. It travels with the videos in a backup or a transfer. */
export async function readSiteId({ strapi }: PluginCore): Promise<string> {
  if (!(await strapi.store.get(SITE_ID))) await strapi.store.set({ ...SITE_ID, value: randomUUID() });
  return String(await strapi.store.get(SITE_ID));
}
