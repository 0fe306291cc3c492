import type { Core } from '@strapi/strapi';
import { chunk } from 'es-toolkit';

import { VIDEO_UID } from '../../contracts/ids';
import { mediaLinksTable, run } from '../../platform/content/tables';

const ROWS_AT_ONCE = 100;

/** The ids of the drafts and published rows that have a Media Library file in this field, in batches. */
export async function videosLinking(
  strapi: Core.Strapi,
  fileId: number,
  field: 'file' | 'captions',
): Promise<number[][]> {
  const links = strapi.db
    .getConnection(mediaLinksTable(strapi))
    .select('related_id')
    .where({ file_id: fileId, related_type: VIDEO_UID, field });
  const ids = (await run<{ related_id: number }>(strapi, links)).map((link) => link.related_id);
  return chunk(ids, ROWS_AT_ONCE);
}
