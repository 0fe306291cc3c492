import { hash } from 'node:crypto';
import { chunk } from 'es-toolkit';

import { FIELDS } from '../../contracts/fields';
import { spellingOf } from '../../contracts/own-fields';
import type { UncheckedVideo, VideoField } from '../../contracts/video';
import type { Sql } from '../../platform/database/database';
import { hiddenTypeSchema } from '../../platform/database/tables';
import { cleanText, isBlank } from '../../platform/text';
import { BATCH } from '../../sitemap/read/scan';
import { fileKeyOf } from './origins';

const TABLE = 'videos_filled_values';

/**
 * A row says that an origin gave a field a value. It names no video, so it holds for every copy of the value:
 * the draft, the published version, a translation, a duplicate, and a form that was never saved.
 */
export const filledValueSchema = hiddenTypeSchema(TABLE, 'filled-value', {
  attributes: { digest: { type: 'string' }, state: { type: 'string' }, outdatedIn: { type: 'string' } },
  indexes: { digest: ['digest'], outdated: ['outdated_in'] },
});

/** `outdated` values came from the origin that this one replaced, in the document that `outdated_in` names. */
export type FilledState = 'filled' | 'kept' | 'outdated';

function exactSpellingOf(field: VideoField, value: unknown): unknown {
  if (FIELDS[field].type === 'media') return fileKeyOf(value);
  // Setting paragraphs is an editor's work too.
  if (field === 'transcript')
    return String(value)
      .split(/[\r\n]+/)
      .map(cleanText)
      .filter(Boolean);
  return spellingOf(field, value);
}

export const digestOf = (origin: string, field: VideoField, value: unknown): string =>
  hash('sha1', JSON.stringify([origin, field, exactSpellingOf(field, value)]));

const digestsOf = (origin: string, values: UncheckedVideo): Map<string, VideoField> =>
  new Map(
    (Object.keys(values) as VideoField[])
      .filter((field) => !isBlank(values[field]))
      .map((field) => [digestOf(origin, field, values[field]), field]),
  );

interface Row {
  id: number;
  digest: string;
  state: FilledState;
  outdated_in: string | null;
}

async function rowsOf(sql: Sql, digests: Map<string, VideoField>): Promise<Row[]> {
  return digests.size > 0 ? sql.table(TABLE).whereIn('digest', [...digests.keys()]) : [];
}

/** Those of the values that have a row for this origin in one of these states. */
export async function findFilled(
  sql: Sql,
  origin: string,
  values: UncheckedVideo,
  states: FilledState[] = ['filled', 'outdated'],
): Promise<UncheckedVideo> {
  const digests = digestsOf(origin, values);
  const rows = (await rowsOf(sql, digests)).filter(({ state }) => states.includes(state));
  const fields = rows.flatMap(({ digest }) => digests.get(digest) ?? []);
  return Object.fromEntries(fields.map((field) => [field, values[field]]));
}

/** Returns the documents in which one of the values was outdated until now. */
export async function saveFilled(
  sql: Sql,
  origin: string,
  values: UncheckedVideo,
  state: 'filled' | 'kept' = 'filled',
): Promise<string[]> {
  const digests = digestsOf(origin, values);
  const rows = await rowsOf(sql, digests);
  const replaced = rows.filter((row) => row.state !== state);
  const missing = [...digests.keys()].filter(
    (digest) => !rows.some((row) => row.digest === digest && row.state === state),
  );
  await sql.insertRows(
    TABLE,
    ['digest', 'state'],
    missing.map((digest) => [digest, state]),
  );
  // By id: on MySQL, a delete by condition would lock a gap for the rest of the editor's transaction.
  const ids = replaced.map(({ id }) => id);
  if (ids.length > 0) await sql.table(TABLE).whereIn('id', ids).delete();
  return replaced.flatMap((row) => row.outdated_in ?? []);
}

export async function saveOutdated(
  sql: Sql,
  origin: string,
  values: UncheckedVideo,
  documentId: string,
): Promise<void> {
  const rows = [...digestsOf(origin, values).keys()].map((digest) => [digest, 'outdated', documentId]);
  await sql.insertRows(TABLE, ['digest', 'state', 'outdated_in'], rows);
}

/** By document, the digests of its outdated values. Most sites have none, and pay one short statement. */
export async function outdatedDigests(sql: Sql, documentIds: string[]): Promise<Map<string, string[]>> {
  const found = new Map<string, string[]>();
  if (documentIds.length > 1 && !(await sql.table(TABLE).where('outdated_in', '>', '').first('id')))
    return found;
  for (const batch of chunk(documentIds, BATCH)) {
    for (const { outdated_in: documentId, digest } of await sql.table(TABLE).whereIn('outdated_in', batch))
      found.set(documentId, [...(found.get(documentId) ?? []), digest]);
  }
  return found;
}
