import { oncePerCore } from '../feature';
import type { Feature } from '../feature';
import { sourceEndpoints } from './endpoints';
import { watchSources } from './lifecycles';
import { createMappedSources } from './mapped-sources';
import { sourceMistakes, unknownSiteMistakes } from './mistakes';
import { sourcesSchema } from './schema';
import { unreadableSources } from './source-access';
import { createSourceEditor } from './source-editor';

const mappedSourcesOf = oncePerCore(({ strapi, config }) =>
  createMappedSources(strapi, Boolean(config.transform)),
);

export const sources: Feature = {
  settings: { sources: sourcesSchema },
  listingKeys: ['sources'],
  endpoints: (core) => sourceEndpoints(createSourceEditor(core, mappedSourcesOf(core))),
  hooks(core) {
    const mappedSources = mappedSourcesOf(core);
    return {
      sources: (settings) => mappedSources.of(settings.sources).all(settings.embedHosts),
      setupWarnings: ({ settings }) => mappedSources.of(settings.sources).warnings,
      checkSettings: (changes, current) => mappedSources.problemsIn(changes.sources ?? [], current.sources),
      settingMistakes: (settings) =>
        settings.sources.flatMap((source, position) => {
          const path = ['sources', String(position)];
          return [
            ...sourceMistakes(source, mappedSources.models, path),
            ...unknownSiteMistakes(source, settings, path),
          ];
        }),
      async checkUserSettings(user, next, current) {
        const locales = (await core.locales.all()).map(({ code }) => code);
        return unreadableSources(core.strapi, mappedSources.models, user, { current, next }, locales);
      },
    };
  },
  bootstrap(core) {
    watchSources(core, mappedSourcesOf(core));
    for (const { message } of mappedSourcesOf(core).of(core.config.sources ?? []).warnings)
      core.log.warn(`Video sitemap: ${message}`);
  },
};
