import type { Core } from '@strapi/strapi';
import { difference, pick } from 'es-toolkit';
import type { Knex } from 'knex';

import { VIDEO_TABLE, VIDEO_UID } from '../../contracts/ids';
import { VIDEO_FIELDS } from '../../contracts/video';
import { columnsOf, rowReader } from '../../platform/content/columns';
import type { Column } from '../../platform/content/columns';
import { mediaLinksTable, run, selectCells, whereIdIn } from '../../platform/content/tables';
import type { Source } from '../../sitemap/read/source';
import type { SourceVideo } from '../../video/source-video';
import { SET_BY_STRAPI } from './page-patterns';
import { readVideoForm } from './video-form';
import type { SlugMaker } from './video-form';
import { createMediaReader, MEDIA_FIELDS } from './video-media';

type Row = unknown[];

const IDENTITY = ['id', 'documentId', 'locale', 'createdAt', 'updatedAt'];

const millisecondsOf = (cell: unknown): number => new Date(cell as string | number | Date).getTime() || 0;

export interface VideoSource extends Source {
  /** The published rows that show one of these Media Library files. */
  rowIdsShowing(fileIds: number[], limit: number): Promise<number[]>;
}

/**
 * Reads the Video type by SQL, four times faster than the Document Service.
 * With `wholeEntries`, as for a `transform`, it also reads the attributes that the rules do not need.
 * `inPatterns` are the attributes that the page patterns name.
 */
export function createVideoSource(
  strapi: Core.Strapi,
  wholeEntries: boolean,
  makeSlug: SlugMaker,
  inPatterns: string[] = [],
): VideoSource {
  const { db } = strapi;
  const needed = [...IDENTITY, ...VIDEO_FIELDS, ...inPatterns];
  const columns = columnsOf(strapi, VIDEO_UID).filter(
    ({ attribute }) => wholeEntries || needed.includes(attribute),
  );
  const selected = columns.map(({ name }) => name);
  // The media are filled in later. A key that was added only then would make each video slow to read.
  const media = MEDIA_FIELDS.map((name): Column => ({
    attribute: name,
    name,
    type: 'media',
    read: () => null,
  }));
  const entryColumns = [...columns, ...media];
  const readEntry = rowReader(entryColumns, selected);
  const cellOf = (name: string): ((row: Row) => unknown) => {
    const position = selected.indexOf(name);
    return (row) => row[position];
  };
  const [idOf, documentIdOf, localeOf] = [cellOf('id'), cellOf('document_id'), cellOf('locale')];
  const [createdAtOf, updatedAtOf] = [cellOf('created_at'), cellOf('updated_at')];
  const readVideo = rowReader(
    entryColumns.filter(({ attribute }) => VIDEO_FIELDS.some((field) => field === attribute)),
    selected,
  );
  const others = difference(inPatterns, ['documentId', 'locale', ...VIDEO_FIELDS]);
  const readOthers = rowReader(
    columns.filter(({ attribute }) => others.includes(attribute)),
    selected,
  );
  const pageReads = difference(inPatterns, SET_BY_STRAPI).map((path) => ({ uid: VIDEO_UID, path }));
  const readMedia = createMediaReader(strapi, wholeEntries);

  const published = (): Knex.QueryBuilder =>
    db.getConnection(`${VIDEO_TABLE} as v`).whereNotNull('v.published_at');

  // Knex takes longer to quote these for each read than SQLite takes to read a video.
  const selection = db.connection.raw('??', [selected]).toQuery();

  function toVideo(row: Row, files: object | undefined): SourceVideo {
    const video = Object.assign(readVideo(row), files);
    const createdAt = millisecondsOf(createdAtOf(row));
    return {
      uid: VIDEO_UID,
      rowId: Number(idOf(row)),
      documentId: String(documentIdOf(row)),
      locale: localeOf(row) as string | null,
      item: null,
      createdAt,
      updatedAt: millisecondsOf(updatedAtOf(row)) || createdAt,
      video,
      entry: wholeEntries ? Object.assign(readEntry(row), files) : video,
      placeholders: others.length > 0 ? readOthers(row) : undefined,
    };
  }

  async function idsOf(query: Knex.QueryBuilder): Promise<number[]> {
    return (await run<{ id: number }>(strapi, query.select('v.id'))).map(({ id }) => id);
  }

  return {
    uid: VIDEO_UID,
    rowIdsAfter: (after, limit) => idsOf(published().where('v.id', '>', after).orderBy('v.id').limit(limit)),
    async read(rowIds, budget) {
      if (rowIds.length === 0) return [];
      await budget?.spend(strapi, whereIdIn(db.getConnection(VIDEO_TABLE), 'id', rowIds), columns);
      // The media come first. A publish in between replaces the row, which is then missing, and not shown without them.
      const files = await readMedia(rowIds);
      const query = whereIdIn(published(), 'id', rowIds).select(db.connection.raw(selection)).orderBy('id');
      return (await selectCells(strapi, query)).map((row) => toVideo(row, files.get(Number(idOf(row)))));
    },
    rowIdsOf: (documentIds) => idsOf(published().whereIn('v.document_id', documentIds)),
    async preview(form) {
      const video = await readVideoForm(strapi, form, makeSlug);
      const [createdAt, now] = [video.createdAt, video.updatedAt].map((time) => new Date(time).toISOString());
      const entry: Record<string, unknown> = { ...video.entry, createdAt, updatedAt: now, publishedAt: now };
      return [{ ...video, placeholders: pick(entry, others) }];
    },
    readsOf: (field) => [{ uid: VIDEO_UID, path: field }, ...(field === 'slug' ? pageReads : [])],
    rowIdsShowing: (fileIds, limit) =>
      idsOf(
        published()
          .join(`${mediaLinksTable(strapi)} as link`, 'link.related_id', 'v.id')
          .where('link.related_type', VIDEO_UID)
          .whereIn('link.file_id', fileIds)
          .limit(limit),
      ),
    async lastRowId() {
      const [row] = await run<{ id: number | null }>(strapi, db.getConnection(VIDEO_TABLE).max({ id: 'id' }));
      return row?.id ?? 0;
    },
  };
}
