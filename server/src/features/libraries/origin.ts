import { errors } from '@strapi/utils';

import type { VideoOrigin } from './contract';
import { VIDEO_UID } from '../../contracts/ids';
import { groupOf, ownFieldsOf } from '../../contracts/own-fields';
import type { UncheckedVideo } from '../../contracts/video';
import type { PluginCore } from '../../sitemap/core';
import { readDocuments } from '../writer';
import type { Rights } from '../writer';
import { readLinks } from './links-table';

/** It holds only the fields that the user may read. */
export async function originOf(
  core: PluginCore,
  rights: Rights,
  video: { documentId: string; locale?: string },
): Promise<VideoOrigin | null> {
  const { documentId } = video;
  const locale = video.locale ?? (await core.locales.defaultCode());
  const entry = (await readDocuments(core.strapi, VIDEO_UID, [documentId])).find(
    (one) => one.locale === locale,
  );
  if (entry && !rights.may('read', entry)) throw new errors.ForbiddenError();
  const link = (await readLinks(core.database.pool, [documentId])).find((one) => one.locale === locale);
  if (!link || !entry) return null;

  const { library, provider, withdrawn, syncedAt, previous = {} } = link;
  const values: UncheckedVideo = link.values ?? {};
  return {
    library,
    provider,
    isFollowed: (await core.setupReader.settings()).libraries.some(({ name }) => name === library),
    withdrawn: withdrawn && { reason: withdrawn, since: new Date(syncedAt).toISOString() },
    ownFields: ownFieldsOf(entry.draft, values, [values, previous])
      .filter((field) => groupOf(field)[0] === field)
      .filter((field) => groupOf(field).every((one) => rights.may('read', entry, one)))
      .map((field) => ({
        field,
        values: Object.fromEntries(groupOf(field).map((one) => [one, values[one] ?? null])),
      })),
  };
}
