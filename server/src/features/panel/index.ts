import { causeOf } from '../../platform/database/database';
import type { Feature } from '../feature';
import { entryEndpoints } from './entry-endpoints';
import { createFormInspection } from './form-inspection';
import { createListingsReader } from './listings';
import { createSettingsEditor } from './settings-editor';
import { settingsEndpoints } from './settings-endpoints';
import { statusEndpoints } from './status-endpoints';

export { presentInspections } from './form-inspection';

export const panel: Feature = {
  permissions: ['readStatus', 'rebuild', 'readSettings', 'updateSettings'],
  endpoints: (core) => ({
    ...statusEndpoints(core),
    ...settingsEndpoints(core.settings, createSettingsEditor(core), core.locales),
    ...entryEndpoints(createListingsReader(core), createFormInspection(core)),
  }),
  // Only a server does this, since a script or a command may run under another public URL.
  bootstrap({ strapi, settings, log }) {
    strapi.server.httpServer.once('listening', () =>
      settings
        .adoptSwitches()
        .catch((error) => log.warn(`Video sitemap: its settings could not be updated: ${causeOf(error)}`)),
    );
  },
};
