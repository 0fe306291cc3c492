import type { StrapiApp } from '@strapi/strapi/admin';

import { PLUGIN_ID } from '../../server/src/contracts/ids';

export default {
  register(app: StrapiApp): void {
    app.registerPlugin({ id: PLUGIN_ID, name: PLUGIN_ID });
  },
};
