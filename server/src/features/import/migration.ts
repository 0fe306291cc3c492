// Format 1 kept a hash of each value that an import had left in a draft. Those values join the record of filled values.
import { pickBy } from 'es-toolkit';

import { fieldsOfType } from '../../contracts/fields';
import { VIDEO_UID } from '../../contracts/ids';
import type { MediaFile } from '../../contracts/video';
import { dropTables, hasTable } from '../../platform/database/migrations';
import { cleanText } from '../../platform/text';
import type { PluginCore } from '../../sitemap/core';
import { saveFilled } from '../filled-values';
import { readDocumentsInParts } from '../writer';
import { keyOf } from './rows/identity';
import { withLibraryAddresses } from './rows/plan';
import { importOriginOf } from './save-row';
import { readSites } from './site';

const DATES: string[] = fieldsOfType('datetime');

function asHashed(field: string, value: unknown): unknown {
  if (value === null || value === undefined) return null;
  if (DATES.includes(field)) return Math.floor(new Date(value as string).getTime() / 1_000);
  if (field === 'captions') return (value as MediaFile[]).map(({ id }) => id);
  if (Array.isArray(value)) return value.map((member) => cleanText(member) || member);
  return typeof value === 'boolean' ? value : cleanText(value);
}

export async function migrateImportEdits(core: PluginCore): Promise<void> {
  const {
    strapi,
    database: { pool },
  } = core;
  if (!(await hasTable(strapi, 'import_edits'))) return;
  const { mediaUrl } = await readSites(core);
  for (let after = 0; ;) {
    const rows: Record<string, string>[] = await pool
      .table('import_edits')
      .where('id', '>', after)
      .orderBy('id')
      .limit(500);
    if (rows.length === 0) break;
    after = Number(rows.at(-1)?.id);
    const edits = rows.map(({ name = '', fields = '' }) => {
      const [documentId = '', locale] = name.split(' ');
      return { uid: VIDEO_UID, documentId, locale, hashes: JSON.parse(fields) };
    });
    for await (const part of readDocumentsInParts(strapi, edits)) {
      for (const [{ documentId, locale, hashes }, entries] of part) {
        const draft = entries.find((entry) => entry.locale === locale)?.draft ?? {};
        const isImported = (_: unknown, field: string): boolean =>
          hashes[field] === keyOf(JSON.stringify(asHashed(field, Object(draft)[field])));
        await saveFilled(
          pool,
          importOriginOf(documentId),
          pickBy(withLibraryAddresses(draft, mediaUrl), isImported),
        );
      }
    }
  }
  await dropTables(strapi, ['import_edits']);
}
