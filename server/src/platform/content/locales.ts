import type { Core } from '@strapi/strapi';

import type { ContentLocale } from '../../contracts/admin-api';

export interface ContentLocales {
  all(): Promise<ContentLocale[]>;
  defaultCode(): Promise<string>;
  /** The locale of an entry that was asked for with this one, or none. `null` where its type has no locales. */
  resolve(uid: string, asked: string | undefined): Promise<string | null>;
}

export function createContentLocales(strapi: Core.Strapi): ContentLocales {
  const service = (name: string): Core.Service => strapi.plugin('i18n').service(name);
  return {
    async all() {
      const locales: ContentLocale[] = await service('locales').setIsDefault(await service('locales').find());
      return locales.map(({ code, name, isDefault }) => ({ code, name: name ?? code, isDefault }));
    },
    defaultCode: () => service('locales').getDefaultLocale(),
    async resolve(uid, asked) {
      if (!service('content-types').isLocalizedContentType(strapi.getModel(uid as never))) return null;
      return asked ?? service('locales').getDefaultLocale();
    },
  };
}
