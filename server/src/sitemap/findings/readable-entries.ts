import { errors } from '@strapi/utils';
import { z } from 'zod';

import type { EntryCheckRequest } from '../../contracts/admin-api';
import type { Ability } from '../../platform/admin/ability';
import { shortText } from '../../platform/admin/endpoints';
import type { PluginCore } from '../core';
import { entriesOfDocuments } from '../entries/entries-table';
import type { StoredEntry } from '../entries/entry';
import { requireSource } from '../setup';
import type { Setup } from '../setup';
import type { ReadAccess } from './read-access';

export const entryRequest = z.object({ documentId: shortText, locale: shortText.optional() });

/** What the last build stored of one document, if the user may read it. `null` until the site's address is set. */
export async function readableEntries(
  { strapi, setupReader, accessTo, locales, database }: PluginCore,
  ability: Ability,
  uid: string,
  { documentId, locale: askedLocale }: EntryCheckRequest,
): Promise<{ setup: Setup; access: ReadAccess; entries: StoredEntry[] } | null> {
  const setup = await setupReader.read();
  if (!setup) return null;
  const source = requireSource(setup, uid);
  const access = accessTo(ability, source);
  const locale = await locales.resolve(uid, askedLocale);
  const where = { $and: [{ documentId, ...(locale && { locale }) }, access.where] };
  if ((await strapi.db.query(uid).count({ where })) === 0) throw new errors.NotFoundError();
  const entries = await entriesOfDocuments(database.pool, source, [documentId]);
  return { setup, access, entries: entries.filter((entry) => locale === null || entry.locale === locale) };
}
