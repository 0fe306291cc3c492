import Sqlite from 'better-sqlite3';
import { expect, it } from 'vitest';
import { prepare, reusingStatements } from '../../server/src/platform/database/sqlite-statements';

const ALL = 'select * from videos';

function connect() {
  const connection = new Sqlite(':memory:');
  connection.exec("create table videos (title text); insert into videos values ('Tart')");
  return connection;
}

it('gives rows as objects from a statement that last gave arrays', () => {
  const connection = connect();
  expect(prepare(connection, ALL).raw().all([])).toEqual([['Tart']]);
  expect(prepare(connection, ALL).all([])).toEqual([{ title: 'Tart' }]);
});

it('sees a column that was added after the statement was compiled', () => {
  const connection = connect();
  prepare(connection, ALL).all([]);
  connection.exec("alter table videos add slug text default 'tart'");
  expect(prepare(connection, ALL).all([])).toEqual([{ title: 'Tart', slug: 'tart' }]);
});

it('reuses statements during the work alone, even if it fails', async () => {
  const connection = connect();
  const isReused = () => connection.prepare(ALL) === connection.prepare(ALL);
  const work = reusingStatements(connection, async () => {
    throw new Error(`Reused: ${isReused()}`);
  });
  await expect(work).rejects.toThrow('Reused: true');
  expect(isReused()).toBe(false);
});
