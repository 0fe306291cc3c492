import { factories } from '@strapi/strapi';
import type { Core } from '@strapi/strapi';
import { memoize } from 'es-toolkit';

import { CUSTOM_FIELD_NAMES, CUSTOM_FIELD_TYPES } from '../../contracts/custom-fields';
import { VIDEO_UID, PLUGIN_ID } from '../../contracts/ids';
import { SettingsError } from '../../settings/problems';
import { flag } from '../../settings/value-schemas';
import { oncePerCore } from '../feature';
import type { Feature } from '../feature';
import { adaptVideoType } from './adapt-video-type';
import { completeDefaultRoles } from './default-roles';
import { migrateForm } from './form-migration';
import { watchVideos } from './lifecycles';
import {
  attributesInPatterns,
  patternMistakes,
  unknownPlaceholders,
  unreadablePlaceholders,
} from './page-patterns';
import { videoSchema } from './schema';
import { createSlugMaker } from './slugs';
import { createVideoSource } from './video-source';

export { videosLinking } from './linking-videos';
export { createSlugMaker, isSlugOf } from './slugs';

/** By the attributes that the patterns name. Made at first use, since a service may be asked for before Strapi knows its tables. */
const sourcesOfVideos = oncePerCore(({ strapi, config }) => {
  const makeSlug = createSlugMaker(strapi);
  return memoize(
    (inPatterns: string[]) => createVideoSource(strapi, Boolean(config.transform), makeSlug, inPatterns),
    { getCacheKey: String },
  );
});

export const videoType: Feature = {
  config: { videoType: flag },
  contentTypes: { video: { schema: videoSchema } },
  services: { video: ({ strapi }) => factories.createCoreService(VIDEO_UID)({ strapi }) },
  controllers: { video: ({ strapi }) => factories.createCoreController(VIDEO_UID)({ strapi }) },
  contentApiRoutes: () => factories.createCoreRouter(VIDEO_UID).routes as Core.RouteInput[],
  hooks: (core) => ({
    sources: (settings) => [sourcesOfVideos(core)(attributesInPatterns(core.strapi, settings))],
    settingMistakes: (settings) => patternMistakes(core.strapi, settings),
    checkSettings: async (changes) => unknownPlaceholders(core.strapi, changes),
    async checkUserSettings(user, next, current) {
      const locales = (await core.locales.all()).map(({ code }) => code);
      return unreadablePlaceholders(user, { current, next }, locales);
    },
  }),
  register({ strapi, config }) {
    for (const name of CUSTOM_FIELD_NAMES) {
      // Without a size, the Content Manager gives a JSON field a row of its own at the next start.
      const inputSize = { default: 6, isResizable: true } as const;
      strapi.customFields.register({ name, plugin: PLUGIN_ID, type: CUSTOM_FIELD_TYPES[name], inputSize });
    }
    adaptVideoType(strapi, config.videoType !== false);
    const problems = unknownPlaceholders(strapi, config);
    if (problems.length > 0) throw new SettingsError(problems);
  },
  async bootstrap(core) {
    completeDefaultRoles(core.strapi);
    watchVideos(core, sourcesOfVideos(core)([]));
    await migrateForm(core.strapi);
  },
};
