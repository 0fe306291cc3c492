// The file of an import in the panel is stored until the import is done, so that any instance can continue it.
import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { appendFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Knex } from 'knex';

import type { Sql } from '../../platform/database/database';
import { deleteInParts } from '../../platform/database/delete-in-parts';
import type { Tables } from '../../platform/database/tables';
import { ImportRefusal } from './rows/refusal';

export const FILE_TABLES = {
  import_files: { columns: { task_id: 'double', data: 'bytes' }, indexes: { task: ['task_id'] } },
} as const satisfies Tables;

const CHUNK_BYTES = 2 ** 20;

const chunksOf = (sql: Sql, taskId: number): Knex.QueryBuilder =>
  sql.table('import_files').where({ task_id: taskId });

export async function storeFile(sql: Sql, taskId: number, path: string): Promise<void> {
  for await (const data of createReadStream(path, { highWaterMark: CHUNK_BYTES }))
    await sql.table('import_files').insert({ task_id: taskId, data });
}

export const removeFile = (sql: Sql, taskId: number): Promise<void> =>
  deleteInParts(() => chunksOf(sql, taskId), 10);

export async function withStoredFile(
  sql: Sql,
  { id: taskId, bytes }: { id: number; bytes?: number },
  use: (path: string) => Promise<void>,
): Promise<void> {
  const path = join(tmpdir(), `video-sitemap-${randomUUID()}.import`);
  await writeFile(path, '', { flag: 'wx', mode: 0o600 });
  try {
    for (const id of await chunksOf(sql, taskId).orderBy('id').pluck('id'))
      await appendFile(path, (await chunksOf(sql, taskId).where({ id }).first('data')).data);
    // The server may have stopped while it stored the file.
    if ((await stat(path)).size !== bytes) throw new ImportRefusal('file-cut');
    await use(path);
  } finally {
    await rm(path, { force: true });
  }
}
