import type { UID } from '@strapi/strapi';
import { errors } from '@strapi/utils';
import { difference, pick } from 'es-toolkit';

import type { InspectedVideo, Inspection, InspectionRequest } from '../../contracts/admin-api';
import { WATCH_PAGE_FIELDS } from '../../contracts/fields';
import type { Settings } from '../../contracts/settings';
import { VIDEO_FIELDS } from '../../contracts/video';
import type { MediaFile, VideoField } from '../../contracts/video';
import type { Ability } from '../../platform/admin/ability';
import type { ImageCheck } from '../../platform/admin/content-security-policy';
import type { PluginCore } from '../../sitemap/core';
import type { InspectedEntry } from '../../sitemap/findings/inspector';
import type { ReadAccess } from '../../sitemap/findings/read-access';
import type { RowRef } from '../../sitemap/read/source';
import { requireSource } from '../../sitemap/setup';
import { isComplete } from '../../video/complete-video';
import { EMPTY_VIDEO } from '../../video/repaired-video';
import { siteOf } from '../../video/sites';
import type { SourceVideo } from '../../video/source-video';
import { comingMoves } from '../redirects';
import { writeStructuredData } from '../watch-page';
import { writeReadablePage } from './readable-xml';

/** Judges an unsaved form. `mayLoad` tells whether the admin may show an image from another origin. */
export type InspectForm = (
  ability: Ability,
  uid: string,
  request: InspectionRequest,
  mayLoad: ImageCheck,
) => Promise<Inspection>;

const LISTED_FIELDS = difference(VIDEO_FIELDS, WATCH_PAGE_FIELDS);

/** A Media Library file is loaded from Strapi, since its public address may be on a host that the admin may not use. */
function thumbnailSrcOf(url: string, given: SourceVideo, mayLoad: ImageCheck): string | null {
  const path = (given.video.thumbnail as Partial<MediaFile> | null | undefined)?.url;
  if (typeof path === 'string' && /^\/[^/\\]/.test(path) && url.endsWith(path)) return path;
  return mayLoad(url) ? url : null;
}

type MovingEntry = InspectedEntry & { movesFrom?: string | null };

interface Viewing {
  access: ReadAccess;
  mayLoad: ImageCheck;
  settings: Settings;
}

/** The stored values of fields that the user may not read are judged too, but not shown. */
function present(
  { item, page, video, findings, xml, movesFrom = null }: MovingEntry,
  given: SourceVideo,
  { access, mayLoad, settings }: Viewing,
): InspectedVideo {
  const { locale } = given;
  const hidden = WATCH_PAGE_FIELDS.filter((field) => !access.coversField(field, locale));
  const readable = { ...video, ...pick(EMPTY_VIDEO, hidden) };
  const shown = <Value>(value: Value, ...fields: VideoField[]): Value | null =>
    fields.every((field) => access.coversField(field, locale)) ? value : null;
  const thumbnailUrl = shown(video.thumbnailUrl, 'thumbnail', 'thumbnailUrl', 'playerUrl', 'contentUrl');
  return {
    item,
    findings: findings.map((finding) => access.conceal(finding, locale)),
    preview: {
      title: shown(video.title, 'title'),
      description: shown(video.description, 'description'),
      // An empty slug is made from the title.
      pageUrl: shown(page, 'slug', 'pageUrl', 'title'),
      thumbnailUrl,
      thumbnailSrc: thumbnailUrl && thumbnailSrcOf(thumbnailUrl, given, mayLoad),
      duration: shown(video.duration, 'duration'),
    },
    movesFrom: shown(movesFrom, 'slug', 'pageUrl'),
    xml: shown(page && xml && writeReadablePage(page, xml, Date.now()), ...LISTED_FIELDS),
    structuredData: shown(
      page && xml && isComplete(readable)
        ? writeStructuredData(page, [{ ...given, video: readable }], settings, 2)
        : null,
      ...LISTED_FIELDS,
    ),
  };
}

/** `given` are the videos of one entry, of which the verdicts were made. */
export function presentInspections(
  inspections: MovingEntry[],
  given: SourceVideo[],
  viewing: Viewing,
): InspectedVideo[] {
  const byItem = new Map(given.map((video) => [video.item, video]));
  return inspections.flatMap((inspected) => {
    const video = byItem.get(inspected.item);
    return video ? present(inspected, video, viewing) : [];
  });
}

export function createFormInspection({
  strapi,
  database,
  setupReader,
  inspector,
  accessTo,
  locales,
}: PluginCore): InspectForm {
  /** An entry that is not saved in this locale has nothing to give away. */
  async function mayRead(
    uid: string,
    access: ReadAccess,
    documentId: string | undefined,
    locale: string | null,
  ): Promise<boolean> {
    if (!access.coversLocale(locale)) return false;
    if (!documentId || !access.ownership) return true;
    const stored = { documentId, ...(locale && { locale }) };
    const count = (where: object): Promise<number> => strapi.db.query(uid).count({ where });
    return (await count(stored)) === 0 || (await count({ $and: [stored, access.where] })) > 0;
  }

  return async (ability, uid, { documentId, locale: askedLocale, values }, mayLoad) => {
    const setup = await setupReader.read();
    if (!setup) return { state: 'unconfigured' };
    const source = requireSource(setup, uid);
    const access = accessTo(ability, source);
    const locale = await locales.resolve(uid, askedLocale);
    if (!(await mayRead(uid, access, documentId, locale))) throw new errors.ForbiddenError();
    if (!siteOf(setup.sites, locale)) return { state: 'ignored' };

    const links: RowRef[] = [];
    const given = await source.preview({ documentId, locale, values, onLink: (row) => links.push(row) });
    const inspections = await inspector.inspect(given, setup);
    const origins = documentId
      ? await comingMoves(database.pool, source, { uid, documentId, locale }, inspections)
      : [];
    const moving = inspections.map((one, position) => ({ ...one, movesFrom: origins[position] }));
    const videos = presentInspections(moving, given, {
      access: await access.withLinks(links),
      mayLoad,
      settings: setup.settings,
    });
    const hasDrafts = strapi.getModel(uid as UID.ContentType).options?.draftAndPublish === true;
    return { state: 'judged', videos, blockInvalid: setup.settings.blockInvalid && hasDrafts };
  };
}
