// The form makes filled values follow their origin. Where the origin is replaced without the form, only an editor
// can tell whether it is another video or the same one at a new address, so the values stay and get a warning.
import { omit, pick } from 'es-toolkit';

import { FILLED_FIELDS, ORIGIN_FIELDS } from './contract';
import { FILE_UID, VIDEO_UID } from '../../contracts/ids';
import type { UncheckedVideo, VideoField } from '../../contracts/video';
import { isBlank } from '../../platform/text';
import { subscribe } from '../../sitemap/changes/lifecycles';
import type { PluginCore } from '../../sitemap/core';
import type { SourceVideo } from '../../video/source-video';
import { videosLinking } from '../video-type';
import { filledFrom } from './filled-from';
import { digestOf, findFilled, outdatedDigests, saveOutdated } from './filled-values-table';
import { originOf, originsOf } from './origins';

type Version = UncheckedVideo & { id: number; documentId: string };

const WITH_ORIGINS = {
  select: [
    'id',
    'documentId',
    'playerUrl',
    'contentUrl',
    ...FILLED_FIELDS.filter((field) => field !== 'thumbnail'),
  ],
  populate: ['file', 'thumbnail'],
};

const findVersions = ({ strapi }: PluginCore, where: object): Promise<Version[]> =>
  strapi.db.query(VIDEO_UID).findMany({ ...WITH_ORIGINS, where });

export async function markDocuments({ strapi, staleness }: PluginCore, documentIds: string[]): Promise<void> {
  if (documentIds.length === 0) return;
  const where = { documentId: documentIds, publishedAt: { $notNull: true } };
  const rows: Version[] = await strapi.db.query(VIDEO_UID).findMany({ select: ['id'], where });
  await staleness.mark(rows.map(({ id }) => ({ uid: VIDEO_UID, rowId: id })));
}

async function noteOutdated(core: PluginCore, before: Version, after: Version): Promise<void> {
  const sql = await core.database.current();
  const [earlier, origins] = [originsOf(before), originsOf(after)];
  const successor = origins.find((origin) => !earlier.includes(origin)) ?? origins[0];
  for (const field of ORIGIN_FIELDS) {
    const origin = originOf(before, field);
    if (origin === null || successor === undefined || origins.includes(origin)) continue;
    let values = await filledFrom(sql, { ...after, [field]: before[field] }, field);
    for (const current of origins) {
      const known = await findFilled(sql, current, values, ['filled', 'kept']);
      values = omit(values, Object.keys(known) as VideoField[]);
    }
    if (Object.keys(values).length === 0) continue;
    await saveOutdated(sql, successor, values, after.documentId);
    await markDocuments(core, [after.documentId]);
  }
}

export function watchOrigins(core: PluginCore): void {
  const { strapi, locales } = core;

  strapi.documents.use(async (context, next) => {
    if (context.uid !== VIDEO_UID || context.action !== 'update') return next();
    const { data, documentId, locale } = context.params as {
      data?: UncheckedVideo;
      documentId: string;
      locale?: string;
    };
    const written = ORIGIN_FIELDS.filter((field) => data?.[field] !== undefined);
    if (!data || written.length === 0) return next();
    const where = { documentId, locale: await locales.resolve(VIDEO_UID, locale), publishedAt: null };
    const [before] = await findVersions(core, where);
    const result = await next();
    const idOf = (value: unknown): unknown => Object(value).id ?? value;
    if (before && written.some((field) => idOf(data[field]) !== idOf(before[field]))) {
      const [after] = await findVersions(core, where);
      if (after) await noteOutdated(core, before, after);
    }
    return result;
  });

  subscribe(strapi, [FILE_UID], {
    async beforeUpdate({ params: { data, where } }) {
      if (data?.size === undefined) return;
      const file = await strapi.db.query(FILE_UID).findOne({ where });
      if (!file) return;
      for (const ids of await videosLinking(strapi, file.id, 'file')) {
        for (const video of await findVersions(core, { id: ids }))
          await noteOutdated(core, video, { ...video, file: { ...file, ...pick(data, ['url', 'size']) } });
      }
    },
  });
}

/** An outdated duration is left out, since a video needs none. */
export async function withOutdatedValues(core: PluginCore, videos: SourceVideo[]): Promise<SourceVideo[]> {
  const documentIds = videos.filter(({ uid }) => uid === VIDEO_UID).map(({ documentId }) => documentId);
  const outdated = await outdatedDigests(await core.database.current(), documentIds);
  if (outdated.size === 0) return videos;
  return videos.map((source) => {
    const { video, documentId } = source;
    const digests = outdated.get(documentId);
    if (!digests) return source;
    const origins = originsOf(video);
    const fields = FILLED_FIELDS.filter(
      (field) =>
        !isBlank(video[field]) &&
        origins.some((origin) => digests.includes(digestOf(origin, field, video[field]))),
    );
    const [field] = fields;
    if (!field) return source;
    return {
      ...source,
      video: fields.includes('duration') ? { ...video, duration: null } : video,
      warning: source.warning ?? { kind: 'value-outdated', field },
    };
  });
}
