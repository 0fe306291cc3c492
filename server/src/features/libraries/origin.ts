import { errors } from '@strapi/utils';

import type { VideoOrigin } from '../../contracts/libraries';
import { groupOf, ownFieldsOf } from '../../contracts/own-fields';
import type { UncheckedVideo } from '../../contracts/video';
import type { PluginCore } from '../../sitemap/core';
import { importPartsOf } from '../import';
import type { Editor } from '../import';
import { readLinks } from './links-table';

/** It holds only the fields that the user may read. */
export async function originOf(
  core: PluginCore,
  editor: Editor,
  video: { documentId: string; locale?: string },
): Promise<VideoOrigin | null> {
  const { documentId } = video;
  const locale = video.locale ?? (await core.locales.all()).find(({ isDefault }) => isDefault)?.code;
  const videos = await importPartsOf(core).documents.read([documentId]);
  const draft = videos.find((one) => one.draft.locale === locale)?.draft;
  if (draft && !editor.may('read', draft)) throw new errors.ForbiddenError();
  const link = (await readLinks(core.database.pool, [documentId])).find((one) => one.locale === locale);
  if (!link || !draft) return null;

  const { library, provider, withdrawn, syncedAt, previous = {} } = link;
  const values: UncheckedVideo = link.values ?? {};
  return {
    library,
    provider,
    isFollowed: (await core.setupReader.settings()).libraries.some(({ name }) => name === library),
    withdrawn: withdrawn && { reason: withdrawn, since: new Date(syncedAt).toISOString() },
    ownFields: ownFieldsOf(draft, values, [values, previous])
      .filter((field) => groupOf(field)[0] === field)
      .filter((field) => groupOf(field).every((one) => editor.may('read', draft, one)))
      .map((field) => ({
        field,
        values: Object.fromEntries(groupOf(field).map((one) => [one, values[one] ?? null])),
      })),
  };
}
