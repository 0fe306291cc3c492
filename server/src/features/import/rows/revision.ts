// An exported row carries a short hash of each of its cells. By these, an import tells the cells that were edited in the
// file from those that have only grown old. Files outlive releases, so the hashes must stay as they are.
import { hash } from 'node:crypto';
import { chunk, memoize } from 'es-toolkit';

import { spellingOf } from '../../../contracts/own-fields';

const HASH_LENGTH = 6;
/** A spreadsheet takes a cell that begins with a letter for neither a number nor a formula. */
const PREFIX = 'r';

/** Which entry of which site a row is. On another site, or for another entry, its hashes mean nothing. */
export type RowName = [siteId: string, documentId: string, locale: string | null];

export interface Revision {
  /** The same for all rows of one export. */
  exportId: string;
  wasExported(column: string, value: unknown): boolean;
}

const hashOf = (...parts: unknown[]): string =>
  hash('sha1', JSON.stringify(parts), 'base64url').slice(0, HASH_LENGTH);

/** Most cells are empty. */
const emptyHashOf = memoize((column: string): string => hashOf(column, spellingOf(column, null)));

const cellHashOf = (column: string, value: unknown): string =>
  value === null || value === undefined ? emptyHashOf(column) : hashOf(column, spellingOf(column, value));

export function writeRevision(
  exportId: string,
  name: RowName,
  cells: [column: string, value: unknown][],
): string {
  const hashes = cells.map(([column, value]) => cellHashOf(column, value));
  return [PREFIX, hashOf(exportId), hashOf(...name), ...hashes].join('');
}

export function readRevision(text: string | undefined, name: RowName): Revision | undefined {
  if (!text?.startsWith(PREFIX)) return undefined;
  const [exportId = '', row, ...hashes] = chunk([...text.slice(PREFIX.length)], HASH_LENGTH).map((one) =>
    one.join(''),
  );
  if (row !== hashOf(...name)) return undefined;
  return { exportId, wasExported: (column, value) => hashes.includes(cellHashOf(column, value)) };
}
