import type { Knex } from 'knex';

import type { VideoState } from '../../contracts/all-videos';
import type { Remark } from '../../contracts/remarks';
import type { UncheckedVideo } from '../../contracts/video';
import type { Sql } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import type { FileToCapture, MendedVideo, SkipReason } from './contract';

export const MEND_TABLES = {
  mend_items: {
    columns: {
      task_id: 'double',
      uid: 'string',
      document_id: 'string',
      locale: 'string',
      item: 'string',
      title: 'text',
      state: 'string',
      found: 'text',
    },
    indexes: { task: ['task_id', 'id'], document: ['task_id', 'document_id'] },
  },
} as const satisfies Tables;

/** What a provider or a browser has found out about a video, kept from the preview to the run. */
export interface Found {
  values?: UncheckedVideo;
  skip?: { reason: SkipReason; values?: Remark['values'] };
  file?: Pick<FileToCapture, 'url' | 'needsThumbnail'>;
}

/** A video that a bulk edit is for. They are listed before anything changes, since changes alter what a filter finds. */
export interface Target extends MendedVideo {
  id: number;
  item: string | null;
  /** `null` for an entry that the sitemap does not know. */
  state: VideoState | null;
  found: Found | null;
}

export type NewTarget = Omit<Target, 'id' | 'found'>;

export const targetsOf = (sql: Sql, taskId: number): Knex.QueryBuilder =>
  sql.table('mend_items').where({ task_id: taskId });

export function addTargets(sql: Sql, taskId: number, targets: NewTarget[]): Promise<void> {
  const rows = targets.map((one) => [
    taskId,
    one.uid,
    one.documentId,
    one.locale,
    one.item,
    one.title,
    one.state,
    null,
  ]);
  return sql.insertRows('mend_items', Object.keys(MEND_TABLES.mend_items.columns), rows);
}

export async function readTargets(query: Knex.QueryBuilder): Promise<Target[]> {
  const rows: (Target & { found: string })[] = await query
    .select('*', 'document_id as documentId')
    .orderBy('id');
  return rows.map((row) => ({ ...row, id: Number(row.id), found: JSON.parse(row.found) }));
}

export async function saveFound(sql: Sql, taskId: number, id: number, found: Found): Promise<void> {
  await targetsOf(sql, taskId)
    .where({ id })
    .update({ found: JSON.stringify(found) });
}
