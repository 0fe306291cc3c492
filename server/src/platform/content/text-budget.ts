import type { Core } from '@strapi/strapi';
import type { Knex } from 'knex';

import type { Column } from './columns';
import { selectCells } from './tables';

/** A few hundred transcripts or long articles at once would fill a small heap. */
const BYTES_PER_PART = 4 * 2 ** 20;
const LONG_TYPES = ['text', 'richtext', 'blocks', 'json'];

class OverBudget extends Error {}

/** The bytes of text that one read may still bring into memory. */
export class TextBudget {
  private left = BYTES_PER_PART;

  /** Asks the database for the size of these columns in these rows, and ends the read if they do not fit. */
  async spend(
    strapi: Core.Strapi,
    rows: Knex.QueryBuilder,
    columns: Column[],
    trx?: Knex.Transaction,
  ): Promise<void> {
    const names = columns.filter(({ type }) => LONG_TYPES.includes(type)).map(({ name }) => name);
    if (names.length === 0) return;
    const cast = strapi.db.dialect.client === 'postgres' ? '::text' : '';
    const sums = names.map((name) => strapi.db.connection.raw(`sum(octet_length(??${cast}))`, [name]));
    const [sizes = []] = await selectCells(strapi, rows.select(sums), trx);
    for (const size of sizes) this.left -= Number(size);
    if (this.left < 0) throw new OverBudget();
  }
}

/** Reads rows in parts whose texts fit a budget each. A single row is read whatever its size. */
export async function* readInParts<Result>(
  rowIds: number[],
  read: (rowIds: number[], budget?: TextBudget) => Promise<Result>,
): AsyncGenerator<{ lastRowId: number; result: Result }> {
  let size = rowIds.length;
  for (let done = 0; done < rowIds.length;) {
    const part = rowIds.slice(done, done + size);
    try {
      const result = await read(part, part.length > 1 ? new TextBudget() : undefined);
      done += part.length;
      yield { lastRowId: Number(part.at(-1)), result };
    } catch (error) {
      if (!(error instanceof OverBudget)) throw error;
      size = Math.ceil(part.length / 2);
    }
  }
}
