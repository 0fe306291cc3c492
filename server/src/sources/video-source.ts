import type { Core } from '@strapi/strapi';
import type { Knex } from 'knex';

import { VIDEO_TABLE, VIDEO_UID } from '../contracts/ids';
import { VIDEO_FIELDS } from '../contracts/video';
import type { UncheckedVideo } from '../contracts/video';
import type { Source } from '../domain/source';
import type { SourceVideo } from '../domain/source-video';
import { columnsOf, readColumns } from './columns';
import { FILE_UID, mediaLinksTable, run, tableOf } from './tables';
import { readVideoForm } from './video-form';
import type { SlugMaker } from './video-form';

type Row = Record<string, unknown>;

/** What the rules need of each media field. */
const MEDIA = { file: ['url', 'provider'], thumbnail: ['url', 'provider', 'mime', 'width', 'height'] };
const IDENTITY = ['id', 'documentId', 'locale', 'createdAt', 'updatedAt'];

export interface VideoSource extends Source {
  /** The published rows that show one of these Media Library files. */
  rowIdsShowing(fileIds: number[], limit: number): Promise<number[]>;
}

/**
 * Reads the Video type by SQL, four times faster than the Document Service.
 * With `wholeEntries`, as for a `transform`, it also reads the attributes that the rules do not need.
 */
export function createVideoSource(
  strapi: Core.Strapi,
  wholeEntries: boolean,
  makeSlug: SlugMaker,
): VideoSource {
  const { db } = strapi;
  const only = (uid: string, needed: readonly string[]): ReturnType<typeof columnsOf> =>
    columnsOf(strapi, uid).filter(({ attribute }) => wholeEntries || needed.includes(attribute));
  const columns = only(VIDEO_UID, [...IDENTITY, ...VIDEO_FIELDS]);
  const media = Object.entries(MEDIA).map(([field, needed]) => ({
    field,
    prefix: `${field}__`,
    columns: only(FILE_UID, needed),
  }));
  const links = mediaLinksTable(strapi);

  const published = (): Knex.QueryBuilder =>
    db.getConnection(`${VIDEO_TABLE} as v`).whereNotNull('v.published_at');

  /** One statement, because a publish between two would show a video without its media. */
  function withMedia(): Knex.QueryBuilder {
    const query = published().select(columns.map(({ name }) => `v.${name}`));
    for (const { field, prefix, columns: fileColumns } of media) {
      const link = `${field}_link`;
      query
        .leftJoin(`${links} as ${link}`, (join) =>
          join
            .on(`${link}.related_id`, 'v.id')
            .onVal(`${link}.related_type`, VIDEO_UID)
            .onVal(`${link}.field`, field),
        )
        .leftJoin(`${tableOf(strapi, FILE_UID)} as ${field}`, `${field}.id`, `${link}.file_id`)
        .select(fileColumns.map(({ name }) => `${field}.${name} as ${prefix}${name}`));
    }
    return query.orderBy('v.id');
  }

  function toVideo(row: Row): SourceVideo {
    const entry = readColumns(columns, row);
    for (const { field, prefix, columns: fileColumns } of media) {
      entry[field] = row[`${prefix}url`] === null ? null : readColumns(fileColumns, row, prefix);
    }
    const video: UncheckedVideo = {};
    for (const field of VIDEO_FIELDS) video[field] = entry[field];
    const createdAt = Date.parse(String(entry.createdAt)) || 0;
    return {
      uid: VIDEO_UID,
      rowId: Number(entry.id),
      documentId: String(entry.documentId),
      locale: entry.locale as string | null,
      item: null,
      createdAt,
      updatedAt: Date.parse(String(entry.updatedAt)) || createdAt,
      video,
      entry,
    };
  }

  /** A stray second link to a file gives its video's row twice. */
  const toVideos = (rows: Row[]): SourceVideo[] =>
    rows.filter((row, at) => row.id !== rows[at - 1]?.id).map(toVideo);

  async function idsOf(query: Knex.QueryBuilder): Promise<number[]> {
    return (await run<{ id: number }>(strapi, query.select('v.id'))).map(({ id }) => id);
  }

  return {
    uid: VIDEO_UID,
    async scan(after, limit) {
      const rows = await run<Row>(strapi, withMedia().where('v.id', '>', after).limit(limit));
      return { videos: toVideos(rows), until: rows.length < limit ? null : Number(rows.at(-1)?.id) };
    },
    read: async (rowIds) => toVideos(await run(strapi, withMedia().whereIn('v.id', rowIds))),
    rowIdsOf: (documentIds) => idsOf(published().whereIn('v.document_id', documentIds)),
    preview: async (form) => [await readVideoForm(strapi, form, makeSlug)],
    pathsOf: (field) => [field],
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
