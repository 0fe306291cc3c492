import { difference, omit, omitBy, once, pick } from 'es-toolkit';

import { FILE_UID, VIDEO_UID } from '../../contracts/ids';
import { isSame } from '../../contracts/own-fields';
import type { Remark } from '../../contracts/remarks';
import { VIDEO_FIELDS } from '../../contracts/video';
import type { MediaFile } from '../../contracts/video';
import { excerpt } from '../../platform/text';
import type { PluginCore } from '../../sitemap/core';
import { fileNameIn } from '../../video/captions';
import { pathOnSite, slugOfPage } from '../../video/page-fields';
import { siteOfVideo } from '../../video/sites';
import type { Sites } from '../../video/sites';
import { findFilled, saveFilled } from '../filled-values';
import type { RunningTask } from '../tasks';
import { Refusal, sharedAttributesOf } from '../writer';
import type { Edit, OpenDocument, Row, Saved, Versions } from '../writer';
import { draftRemarkOf } from '../writer/contract';
import type { ImportRequest } from './contract';
import { withTypedTexts } from './rows/items';
import { planUpdate, withLibraryAddresses } from './rows/plan';
import { ImportRefusal } from './rows/refusal';
import type { Revision } from './rows/revision';
import type { PlainVideo, Values } from './rows/row';
import { isPrivate, statusRemarkOf } from './rows/statuses';

export interface MatchedRow {
  line: number;
  video: PlainVideo;
  locale: string;
  /** Whether it is a video that existed when the rows were matched. */
  isMatched: boolean;
  revision?: Revision;
}

export interface SavedRow extends Pick<Saved, 'outcome' | 'documentId'> {
  isPublished: boolean;
  /** As it was before. */
  stored?: Versions;
  /** What goes into the draft, and what publishing then changes. */
  changes: Values;
  publishedChanges?: Values;
  isOutdated?: boolean;
  warnings: Remark[];
}

/** Under which the record of filled values holds what imports have written: any, or those of one export. */
export const importOriginOf = (documentId: string, exportId = ''): string =>
  `import ${documentId} ${exportId}`;

/** Its values come back as they went out. */
const isOwnExport = ({ documentId, isForeign }: PlainVideo): boolean => Boolean(documentId) && !isForeign;

/** Decides what one row of a file changes, and has the writer save it. */
export function createRowSaver(
  { strapi }: PluginCore,
  { rights, request }: RunningTask<ImportRequest>,
  sites: Sites,
): (row: MatchedRow, document: OpenDocument) => Promise<SavedRow> {
  const { publish = false, republish = false } = request.settings;
  const sharedFields = sharedAttributesOf(strapi, VIDEO_UID);
  /** By document and shared field, the row that changes it. Another locale's row may still have the old value. */
  const sharedChanges = new Map<string, number>();

  /** A file names captions by URL. Strapi makes their names unique, and those outlast a transfer to another host. */
  const captionFiles = once(async () => {
    const where = { ext: ['.vtt', '.srt', '.VTT', '.SRT'] };
    const files: MediaFile[] = await strapi.db.query(FILE_UID).findMany({ select: ['id', 'url'], where });
    return new Map(files.map((file) => [fileNameIn(file.url), file]));
  });

  /** A page of the site is stored as a path, so that it follows the site's URL. */
  function withPath({ video, locale }: MatchedRow): PlainVideo {
    const pageUrl =
      !isOwnExport(video) &&
      /^(?:https?:)?\/\//i.test(video.values.pageUrl ?? '') &&
      pathOnSite(video.values.pageUrl, siteOfVideo(sites, { locale }));
    return pageUrl ? { ...video, values: { ...video.values, pageUrl } } : video;
  }

  async function withLibraryCaptions(video: PlainVideo): Promise<PlainVideo> {
    const { captions, ...values } = video.values;
    if (!captions) return video;
    const files = await captionFiles();
    const unknown = captions.find(({ url }) => !files.has(fileNameIn(url)));
    if (!unknown)
      return {
        ...video,
        values: { ...values, captions: captions.flatMap(({ url }) => files.get(fileNameIn(url)) ?? []) },
      };
    return {
      ...video,
      values,
      warnings: [...video.warnings, { kind: 'captions-unknown', values: { value: excerpt(unknown.url) } }],
    };
  }

  /**
   * Whether a value differs shows in the report, which would confirm a guess. So the user must be able to read what the
   * row gives, and the other hidden fields are left out, since a page's URL or a thumbnail is derived from them.
   */
  function readablePartOf(stored: Versions, values: Values): Versions {
    rights.demand('read', stored, Object.keys(values));
    const hidden = difference(VIDEO_FIELDS, rights.allowed('read', stored, VIDEO_FIELDS));
    const readable = (version: Row): Row => omit(version, hidden) as Row;
    return {
      ...stored,
      draft: readable(stored.draft),
      published: stored.published && readable(stored.published),
    };
  }

  /** A `documentId` that exists in other locales makes the video their translation. */
  async function create({ video, locale }: MatchedRow, document: OpenDocument): Promise<SavedRow> {
    const { values, status, isStandIn, isPartial } = video;
    const told = statusRemarkOf(video, publish);
    if (isStandIn) return { outcome: 'unchanged', isPublished: false, changes: {}, warnings: told };
    if (isPartial) throw new ImportRefusal('row-not-ours');
    const [other] = document.entries;
    const inherited = Object.entries(other ? pick(values, sharedFields as (keyof Values)[]) : {})
      .filter(
        ([field, value]) =>
          !rights.may('read', other as Versions, field) || !isSame(field, value, other?.draft[field]),
      )
      .map(([field]) => field);
    const changes = omitBy(values, (_, field) => inherited.includes(field));
    const then = publish && !status ? 'publish' : undefined;
    const { obstacle, isDone, ...saved } = await document.save({
      locale,
      values: changes,
      then,
      keepsDraft: true,
    });
    const warnings = [
      ...inherited.map((field) => ({ kind: 'shared-inherited', values: { field } })),
      ...(obstacle ? [draftRemarkOf(obstacle)] : told),
    ];
    return { ...saved, isPublished: isDone, changes, warnings };
  }

  /** A slug where the page fits the pattern. The further videos of that page get its path. */
  async function createOnSite(row: MatchedRow, document: OpenDocument): Promise<SavedRow> {
    const { video, locale } = row;
    const source = { documentId: document.entries[0]?.documentId ?? '', locale };
    const slug =
      video.values.pageUrl &&
      !isOwnExport(video) &&
      slugOfPage(video.values, source, siteOfVideo(sites, source));
    if (!slug || !rights.may('create', { uid: VIDEO_UID, locale }, 'slug')) return create(row, document);
    const values = { ...omit(video.values, ['pageUrl']), slug };
    return create({ ...row, video: { ...video, values } }, document).catch((error: unknown) => {
      if (error instanceof Refusal && error.remark.kind === 'taken') return create(row, document);
      throw error;
    });
  }

  /** For a row that names no locale, the translations that play the same are private too. Gives whether each went. */
  async function unpublishTranslations(stored: Versions, document: OpenDocument): Promise<boolean[]> {
    const own = stored.published ?? stored.draft;
    const ended: boolean[] = [];
    for (const { locale, published } of document.entries) {
      const playsTheSame = ['playerUrl', 'contentUrl'].some(
        (field) => own[field] && own[field] === published?.[field],
      );
      if (locale === stored.locale || !playsTheSame) continue;
      const edit: Edit = { locale, then: 'unpublish', keepsDraft: true, undo: { videos: 0 } };
      ended.push((publish || republish) && (await document.save(edit)).isDone);
    }
    return ended;
  }

  async function update(
    { line, revision, ...row }: MatchedRow,
    stored: Versions,
    document: OpenDocument,
  ): Promise<SavedRow> {
    const { documentId, locale, published } = stored;
    const video = row.video.isStandIn ? { ...row.video, values: {} } : withTypedTexts(row.video, stored);
    const origins = {
      any: importOriginOf(documentId),
      export: importOriginOf(documentId, revision?.exportId),
    };
    const { changes, newToPublished, reviewed, ...plan } = await planUpdate(
      video,
      readablePartOf(stored, video.values),
      sites,
      {
        revision,
        imported: async (values, by) => Object.keys(await findFilled(document.sql, origins[by], values)),
        sharedBy: (field) =>
          [sharedChanges.get(`${documentId} ${field}`)].find((first) => first && first < line),
      },
    );

    // A file that cannot tell leaves a published video to the site, and so does a status that has only grown old.
    const isOld = video.status === 'draft' && revision?.wasExported('status', 'draft');
    const status = published && (video.status === 'unknown' || isOld) ? undefined : video.status;
    const isUnpublishedSince = !published && revision?.wasExported('status', 'published');
    const hides = isPrivate(status ?? '');
    let then: Edit['then'];
    if (!published) then = publish && !status && !isUnpublishedSince ? 'publish' : undefined;
    else if (hides && (publish || republish)) then = 'unpublish';
    else if (!status && (publish || republish) && Object.keys(newToPublished).length > 0) then = 'publish';

    const { obstacle, isDone, ...saved } = await document.save({
      locale,
      values: changes,
      then,
      reviewed,
      keepsDraft: true,
    });
    const isPublished = isDone && then === 'publish';
    const written = pick(
      withLibraryAddresses(changes, sites.mediaUrl),
      Object.keys(changes) as (keyof Values)[],
    );
    if (saved.outcome === 'updated' && published && !isPublished)
      await document.write((sql) => saveFilled(sql, origins.any, written));
    if (saved.outcome === 'updated' && revision)
      await document.write((sql) => saveFilled(sql, origins.export, written));
    for (const field of document.entries.length > 1 ? sharedFields : [])
      if (field in changes) sharedChanges.set(`${documentId} ${field}`, line);

    const ended = [
      ...(hides && published ? [isDone] : []),
      ...(hides && !video.locale ? await unpublishTranslations(stored, document) : []),
    ];
    const warnings: Remark[] = [
      ...plan.warnings,
      ...statusRemarkOf(
        { ...video, status },
        publish,
        ended.length > 0 ? ended.every(Boolean) : published ? false : undefined,
      ),
    ];
    if (obstacle && then === 'publish') warnings.push(draftRemarkOf(obstacle));
    if (publish && !status && isUnpublishedSince) warnings.push({ kind: 'draft.unpublished' });
    return {
      ...{ ...saved, isPublished, stored, changes, warnings, isOutdated: plan.isOutdated },
      outcome: ended.some(Boolean) ? 'updated' : saved.outcome,
      publishedChanges: isPublished && published ? newToPublished : undefined,
    };
  }

  return async (given, document) => {
    const row = { ...given, video: await withLibraryCaptions(withPath(given)) };
    const stored = document.entries.find(({ locale }) => locale === row.locale);
    if (!stored && row.revision) throw new ImportRefusal('row-deleted');
    if (!stored && row.isMatched) throw new Refusal('gone');
    const saved = await (stored ? update(row, stored, document) : createOnSite(row, document));
    return { ...saved, warnings: [...row.video.warnings, ...saved.warnings] };
  };
}
