// After a save, Strapi copies every attribute that locales share to the other locales, or none, depending on the order
// of rows. That can publish another locale's pending changes. The writer copies only what it has changed.
import type { Core, UID } from '@strapi/strapi';
import { pick } from 'es-toolkit';

import { isWriting } from './transaction';
import type { Versions } from './versions';

const i18n = (strapi: Core.Strapi, name: string): Core.Service => strapi.plugin('i18n').service(name);

export function sharedAttributesOf(strapi: Core.Strapi, uid: string): string[] {
  return i18n(strapi, 'content-types').getNonLocalizedAttributes(strapi.getModel(uid as UID.Schema));
}

export function takeOverSharing(strapi: Core.Strapi): void {
  const service = i18n(strapi, 'localizations');
  const sync = service.syncNonLocalizedAttributes;
  service.syncNonLocalizedAttributes = (
    row: { documentId?: string } | null,
    model: object,
    isOurs = false,
  ) => (isOurs || !isWriting(row?.documentId) ? sync(row, model) : undefined);
}

/** Copies these attributes from one version of the entry to that version of its other locales. */
export async function share(
  strapi: Core.Strapi,
  { uid, documentId, locale }: Versions,
  isPublished: boolean,
  attributes: string[],
): Promise<void> {
  if (attributes.length === 0) return;
  const row = await strapi.db.query(uid).findOne({
    where: { documentId, locale, publishedAt: { $notNull: isPublished } },
    populate: i18n(strapi, 'content-types').getNestedPopulateOfNonLocalizedAttributes(uid),
  });
  const shared = pick(row, ['documentId', 'locale', 'publishedAt', ...attributes]);
  await i18n(strapi, 'localizations').syncNonLocalizedAttributes(
    shared,
    strapi.getModel(uid as UID.Schema),
    true,
  );
}
