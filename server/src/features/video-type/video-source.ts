import type { Core } from '@strapi/strapi';
import { difference, pick } from 'es-toolkit';
import type { Knex } from 'knex';

import { FILE_UID, VIDEO_TABLE, VIDEO_UID } from '../../contracts/ids';
import { VIDEO_FIELDS } from '../../contracts/video';
import { columnsOf, rowReader } from '../../platform/content/columns';
import type { Column } from '../../platform/content/columns';
import { mediaLinksTable, run, selectCells, tableOf, whereIdIn } from '../../platform/content/tables';
import type { Source } from '../../sitemap/read/source';
import type { SourceVideo } from '../../video/source-video';
import { SET_BY_STRAPI } from './page-patterns';
import { addCaptions } from './video-captions';
import { readVideoForm } from './video-form';
import type { SlugMaker } from './video-form';

type Row = unknown[];

/** What the rules need of each media field. */
const MEDIA = {
  file: ['url', 'provider', 'size'],
  thumbnail: ['url', 'provider', 'size', 'mime', 'width', 'height'],
};
const CAPTION = ['id', 'name', 'url', 'provider'];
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
  const only = (uid: string, needed: readonly string[]): Column[] =>
    columnsOf(strapi, uid).filter(({ attribute }) => wholeEntries || needed.includes(attribute));
  const of = (alias: string, columns: Column[]): Column[] =>
    columns.map((column) => ({ ...column, name: `${alias}.${column.name}` }));
  const columns = of('v', only(VIDEO_UID, [...IDENTITY, ...VIDEO_FIELDS, ...inPatterns]));
  const media = Object.entries(MEDIA).map(([field, needed]) => ({
    field,
    columns: of(field, only(FILE_UID, needed)),
  }));
  const selected = [...columns, ...media.flatMap((one) => one.columns)].map(({ name }) => name);
  const mediaColumns = media.map(({ field, columns: fileColumns }): Column => {
    const readFile = rowReader(fileColumns, selected);
    return { attribute: field, name: `${field}.url`, type: 'media', read: (_, row) => readFile(row) };
  });
  // `addCaptions` fills it. A key that came later would make each video slow to read.
  const captions: Column = { attribute: 'captions', name: 'captions', type: 'media', read: () => null };
  const entryColumns = [...columns, ...mediaColumns, captions];
  const readEntry = rowReader(entryColumns, selected);
  const cellOf = (name: string): ((row: Row) => unknown) => {
    const position = selected.indexOf(`v.${name}`);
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
  const captionColumns = only(FILE_UID, CAPTION);
  const links = mediaLinksTable(strapi);

  const published = (): Knex.QueryBuilder =>
    db.getConnection(`${VIDEO_TABLE} as v`).whereNotNull('v.published_at');

  // Knex takes longer to quote these for each read than SQLite takes to read a video.
  const selection = db.connection.raw('??', [selected]).toQuery();

  /** One statement, because a publish between two would show a video without its media. */
  function withMedia(rowIds: number[]): Knex.QueryBuilder {
    const query = whereIdIn(published(), 'v.id', rowIds).select(db.connection.raw(selection));
    const lowest = rowIds.reduce((a, b) => Math.min(a, b), 2 ** 32);
    for (const { field } of media) {
      const link = `${field}_link`;
      query
        .leftJoin(`${links} as ${link}`, (join) =>
          join
            .on(`${link}.related_id`, 'v.id')
            // PostgreSQL does not infer this, and would merge each batch with the links from the first on.
            .onVal(`${link}.related_id`, '>=', lowest)
            .onVal(`${link}.related_type`, VIDEO_UID)
            .onVal(`${link}.field`, field),
        )
        .leftJoin(`${tableOf(strapi, FILE_UID)} as ${field}`, `${field}.id`, `${link}.file_id`);
    }
    return query.orderBy('v.id');
  }

  function toVideo(row: Row): SourceVideo {
    const video = readVideo(row);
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
      entry: wholeEntries ? readEntry(row) : video,
      placeholders: others.length > 0 ? readOthers(row) : undefined,
    };
  }

  /** A stray second link to a file gives its video's row twice. */
  const toVideos = (rows: Row[]): Promise<SourceVideo[]> =>
    addCaptions(
      strapi,
      rows.filter((row, at) => idOf(row) !== idOf(rows[at - 1] ?? [])).map(toVideo),
      captionColumns,
    );

  async function idsOf(query: Knex.QueryBuilder): Promise<number[]> {
    return (await run<{ id: number }>(strapi, query.select('v.id'))).map(({ id }) => id);
  }

  return {
    uid: VIDEO_UID,
    rowIdsAfter: (after, limit) => idsOf(published().where('v.id', '>', after).orderBy('v.id').limit(limit)),
    async read(rowIds, budget) {
      if (rowIds.length === 0) return [];
      await budget?.spend(
        strapi,
        whereIdIn(db.getConnection(`${VIDEO_TABLE} as v`), 'v.id', rowIds),
        columns,
      );
      return toVideos(await selectCells(strapi, withMedia(rowIds)));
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
          .join(`${links} as link`, 'link.related_id', 'v.id')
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
