import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { createDatabase } from '../../server/src/platform/database/database';
import { startStrapi } from '../support/strapi.mjs';

const app = await startStrapi({ listen: false });
afterAll(app.stop);
const database = createDatabase(app.strapi);
const checks = () => database.pool.table('checks');
beforeEach(() => checks().delete());

const TEXTS = ['', 'NULL', '{"a",\\}', "it's ? $1 :name", 'é 中 😀', '\t\r\n', null];
const NUMBERS = [0, -1.5, 1_798_000_000_123, -(2 ** 52), null];

// Few rows and many, alone and in a transaction, each go to the database in a way of their own.
describe.each([
  [7, 'alone'],
  [300, 'alone'],
  [300, 'in a transaction'],
])('%i rows, %s', (count, how) => {
  const write = (work) => (how === 'alone' ? work(database.pool) : database.transaction(work));
  const rows = Array.from({ length: count }, (_, at) => ({
    name: String(at).padStart(3, '0'),
    uid: null,
    checksum: at % 2 === 0 ? -(2 ** 31) : 2 ** 31 - 1,
    due_at: NUMBERS[at % NUMBERS.length],
    observations: TEXTS[at % TEXTS.length],
  }));
  const columns = Object.keys(rows[0]);
  const stored = () => checks().select(columns).orderBy('name');

  it('are stored as they were given', async () => {
    await write((sql) => sql.insertRows('checks', columns, rows.map(Object.values)));
    expect(await stored()).toEqual(rows);
  });

  it('change only the merged columns of a row that has their name', async () => {
    await checks().insert({ name: '001', uid: 'old', checksum: 5, due_at: 5, observations: 'kept' });
    await write((sql) => sql.upsert('checks', rows, ['uid', 'due_at']));
    expect(await stored()).toEqual(rows.with(1, { ...rows[1], checksum: 5, observations: 'kept' }));
  });
});
