// Format 1 kept bulk edits in tables of their own. Each keeps its id, by which code undoes it.
import { pick } from 'es-toolkit';

import { FORMAT_VERSION, PLUGIN_ID } from '../../contracts/ids';
import type { Sql } from '../../platform/database/database';
import { dropTables, hasTable } from '../../platform/database/migrations';
import { tableNameOf } from '../../platform/database/tables';
import type { PluginCore } from '../../sitemap/core';
import type { FieldChange, Note } from './contract';
import { emptyReport } from './report';
import { cellsOf } from './tasks-table';

const SETTINGS = { type: 'plugin', name: PLUGIN_ID, key: 'settings' };

async function moveMends({ strapi, database }: PluginCore, sql: Sql): Promise<void> {
  for (const id of await sql.table('mends').pluck('id')) {
    const {
      step,
      state,
      user_id: userId,
      started_at,
      content,
    } = await sql.table('mends').where({ id }).first();
    const { report: old, failure, ...request } = JSON.parse(content);
    const report = { ...emptyReport(old.total), done: old.done };
    Object.assign(
      report.counts,
      { updated: old.changed, failed: old.skippedCount },
      pick(old, ['listed', 'leftOut']),
    );
    report.failed = old.skipped.map((video: Note & { reason: string }) => ({ ...video, kind: video.reason }));
    report.changes = old.samples.map((one: FieldChange) => ({ ...one, outcome: 'updated', fields: [one] }));
    const cells = cellsOf(database, {
      ...{ kind: 'mend', subject: null, step, userId, request, report, startedAt: Number(started_at) },
      state: state === 'running' ? 'interrupted' : state,
      isResumable: step === 'preview' || (step === 'run' && state !== 'done'),
      failure: failure && { kind: 'error', values: { cause: failure } },
    });
    await sql.table('tasks').insert({ id, token: '', stop: 0, ...cells });
  }
  const copy = (table: string, columns: string, cells: string, where: string) => {
    const rows = sql.table('mend_targets').select(sql.knex.raw(cells)).whereRaw(where).orderBy('id');
    return sql.table(table).insert(sql.knex.raw(`(${columns}) ${rows.toQuery()}`));
  };
  const [entry, target] = ['uid, document_id, locale, title', 'item, state, found'];
  const record = `mend_id, ${entry}, 'updated', 1, length(undo_record), undo_record`;
  await copy(
    'undo_records',
    `task_id, ${entry}, outcome, videos, size, record`,
    record,
    'undo_record is not null',
  );
  await copy('mend_items', `task_id, ${entry}, ${target}`, `mend_id, ${entry}, ${target}`, '1 = 1');
  if (strapi.db.dialect.client !== 'postgres') return;
  const table = [strapi.db.getSchemaName(), tableNameOf('tasks')].filter(Boolean).join('.');
  await sql.table('tasks').select(sql.knex.raw(`setval(pg_get_serial_sequence(?, 'id'), max(id))`, [table]));
}

export async function migrateTasks(core: PluginCore): Promise<void> {
  const { strapi, database } = core;
  if (!(await hasTable(strapi, 'mends'))) return;
  await strapi.db.transaction(async () => {
    const sql = await database.current();
    const settings = (await strapi.store.get(SETTINGS)) as object | null;
    await strapi.store.set({ ...SETTINGS, value: { ...settings, format: FORMAT_VERSION } });
    await moveMends(core, sql);
    // MySQL cannot drop a table in a transaction. A start that is cut off before the drop must find nothing to move.
    for (const table of ['mend_targets', 'mends']) await sql.table(table).delete();
  });
  await dropTables(strapi, ['import_jobs', 'mends', 'mend_targets']);
}
