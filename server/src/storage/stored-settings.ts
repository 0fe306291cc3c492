import type { Core } from '@strapi/strapi';

import { FORMAT_VERSION, PLUGIN_ID } from '../contracts/ids';
import type { Settings } from '../contracts/settings';

export interface StoredSettings {
  read(): Promise<Partial<Settings>>;
  write(settings: Partial<Settings>): Promise<void>;
}

/** In Strapi's plugin store, so that they travel in exports and transfers. */
export function createStoredSettings(strapi: Core.Strapi): StoredSettings {
  const key = { type: 'plugin', name: PLUGIN_ID, key: 'settings' };
  return {
    async read() {
      const stored = (await strapi.store.get(key)) as { settings: Partial<Settings> } | null;
      return stored?.settings ?? {};
    },
    write: (settings) => strapi.store.set({ ...key, value: { format: FORMAT_VERSION, settings } }),
  };
}
