import type { PluginDefinition } from '@strapi/strapi/admin';

import { PLUGIN_ID } from '../../server/src/contracts/ids';
import { PERMISSIONS } from './api/permissions';
import * as features from './features';
import { settingsTopics } from './settings/topics';
import { fillSlots } from './slots';
import { addTexts, message, translations } from './translations/messages';

declare module './translations/messages' {
  interface TextGroups {
    features: (typeof features)[keyof typeof features]['texts'];
  }
}

fillSlots({ settingsTopics });
for (const feature of Object.values(features)) {
  addTexts(feature.texts);
  fillSlots(feature);
}

const plugin: PluginDefinition = {
  register(app) {
    app.registerPlugin({ id: PLUGIN_ID, name: PLUGIN_ID });
    app.addSettingsLink('global', {
      id: PLUGIN_ID,
      to: PLUGIN_ID,
      intlLabel: message('name'),
      permissions: PERMISSIONS.readSettings,
      Component: () => import('./settings/SettingsRedirect'),
    });
    for (const feature of Object.values(features)) feature.register?.(app);
  },

  bootstrap(app) {
    for (const feature of Object.values(features)) feature.bootstrap?.(app);
  },

  registerTrads: async () => translations(),
};

export default plugin;
