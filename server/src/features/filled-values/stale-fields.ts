import { pick } from 'es-toolkit';

import { FILLED_FIELDS, ORIGIN_FIELDS } from './contract';
import type { FilledValuesApi, OriginField } from './contract';
import { VIDEO_UID } from '../../contracts/ids';
import { isSame } from '../../contracts/own-fields';
import type { UncheckedVideo, VideoField } from '../../contracts/video';
import { isBlank } from '../../platform/text';
import type { PluginCore } from '../../sitemap/core';
import { lookupsOf } from '../lookups';
import { isSlugOf } from '../video-type';
import { filledFrom } from './filled-from';
import { findFilled } from './filled-values-table';
import { originOf, originsOf } from './origins';

type Request = FilledValuesApi['POST /filled-values/stale']['input'];

/** A bulk edit leaves no record, and neither did version 0.1.0. The provider still tells what it gave them. */
async function toldByProvider(
  core: PluginCore,
  { video, locale }: Request,
  field: OriginField,
): Promise<VideoField[]> {
  const held = FILLED_FIELDS.filter((one) => !isBlank(video[one]));
  if (field === 'file' || held.length === 0) return [];
  const result = await lookupsOf(core).ask({ locale, [field]: video[field] });
  const details: UncheckedVideo = result.state === 'found' ? result.details : {};
  return held.filter((one) => isSame(one, video[one], details[one]));
}

/** A slug that was made from the title follows it for as long as no published page has that slug. */
async function followsTitle({ strapi }: PluginCore, { slug, title }: UncheckedVideo): Promise<boolean> {
  if (typeof slug !== 'string' || !isSlugOf(slug, title)) return false;
  return (await strapi.db.query(VIDEO_UID).count({ where: { slug, publishedAt: { $notNull: true } } })) === 0;
}

export async function findStaleFields(core: PluginCore, request: Request): Promise<VideoField[]> {
  const { video, next, pastedInto } = request;
  const sql = core.database.pool;
  const stale: string[] = [];
  for (const field of ORIGIN_FIELDS) {
    const origin = originOf(video, field);
    if (origin === null) continue;
    const isDisplaced =
      pastedInto !== undefined &&
      pastedInto !== field &&
      field in (await findFilled(sql, origin, pick(video, [field])));
    if (isDisplaced) stale.push(field);
    if (originsOf(isDisplaced ? { ...next, [field]: null } : next).includes(origin)) {
      stale.push(...Object.keys(await findFilled(sql, origin, pick(video, FILLED_FIELDS), ['outdated'])));
      continue;
    }
    const recorded = Object.keys(await filledFrom(sql, video, field));
    stale.push(...(recorded.length > 0 ? recorded : await toldByProvider(core, request, field)));
  }
  if (stale.includes('title') && (await followsTitle(core, video))) stale.push('slug');
  return [...new Set(stale)] as VideoField[];
}
