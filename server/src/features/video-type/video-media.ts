import type { Core } from '@strapi/strapi';
import { mapValues, uniq } from 'es-toolkit';

import { FILE_UID, VIDEO_UID } from '../../contracts/ids';
import { columnsOf, rowReader } from '../../platform/content/columns';
import { mediaLinksTable, selectCells, tableOf, whereIdIn } from '../../platform/content/tables';

/** What the rules need of the files in each media field. */
const NEEDED = {
  file: ['url', 'provider', 'size'],
  thumbnail: ['url', 'provider', 'size', 'mime', 'width', 'height'],
  captions: ['id', 'name', 'url', 'provider'],
};

export const MEDIA_FIELDS = Object.keys(NEEDED);

type Media = Partial<Record<'file' | 'thumbnail', object>> & { captions?: object[] };

/** Reads the Media Library files of Videos, by row id. With `wholeFiles`, it reads all of their attributes. */
export function createMediaReader(
  strapi: Core.Strapi,
  wholeFiles: boolean,
): (rowIds: number[]) => Promise<Map<number, Media>> {
  const columns = mapValues(NEEDED, (needed) =>
    columnsOf(strapi, FILE_UID).filter(({ attribute }) => wholeFiles || needed.includes(attribute)),
  );
  const names = uniq(Object.values(columns).flatMap((some) => some.map(({ name }) => name)));
  const readers = mapValues(columns, (some) => rowReader(some, names));

  return async (rowIds) => {
    const query = strapi.db
      .getConnection(`${mediaLinksTable(strapi)} as link`)
      .join(`${tableOf(strapi, FILE_UID)} as file`, 'file.id', 'link.file_id')
      .where('link.related_type', VIDEO_UID)
      .select(...names.map((name) => `file.${name}`), 'link.related_id', 'link.field')
      .orderBy(['link.order', 'link.id']);
    const byRow = new Map<number, Media>();
    for (const row of await selectCells(strapi, whereIdIn(query, 'link.related_id', rowIds))) {
      const [rowId, field] = [Number(row.at(-2)), row.at(-1)];
      const media = byRow.get(rowId) ?? {};
      if (field === 'captions') (media.captions ??= []).push(readers.captions(row));
      if (field === 'file' || field === 'thumbnail') media[field] ??= readers[field](row);
      byRow.set(rowId, media);
    }
    return byRow;
  };
}
