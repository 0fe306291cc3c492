import type { Sql } from '../../platform/database/database';
import { SITEMAP_TABLES } from '../tables';
import type { FileUsage } from './layout';

const COLUMNS = ['id', ...Object.keys(SITEMAP_TABLES.file_usages.columns)];

export async function readFileUsages(sql: Sql): Promise<FileUsage[]> {
  const rows: (Omit<FileUsage, 'linked'> & { linked: number })[] = await sql
    .table('file_usages')
    .select('host', 'videos', 'bytes', 'priority', 'linked', {
      number: 'id',
      firstSlot: 'first_slot',
      servedSlot: 'served_slot',
      nextSlot: 'next_slot',
      dueAt: 'due_at',
    });
  return rows.map((row) => ({ ...row, linked: row.linked === 1 }));
}

export function saveFileUsages(sql: Sql, usages: FileUsage[]): Promise<void> {
  const rows = usages.map((file) => [
    ...[file.number, file.host, file.videos, file.bytes, file.firstSlot, file.servedSlot, file.nextSlot],
    ...[file.priority, Number(file.linked), file.dueAt],
  ]);
  return sql.replaceRows('file_usages', COLUMNS, rows);
}
