import { randomUUID } from 'node:crypto';
import path from 'node:path';
import knex from 'knex';

/** Not `public`, so that a query which forgets the schema fails. */
const POSTGRES_SCHEMA = 'cms';

async function execute(config, statement) {
  const connection = knex(config);
  try {
    await connection.raw(statement);
  } finally {
    await connection.destroy();
  }
}

function sqliteDatabase(dir) {
  const connection = { filename: path.join(dir, 'data.db') };
  return {
    config: { client: 'sqlite', connection, useNullAsDefault: true },
    knexConfig: { client: 'better-sqlite3', connection, useNullAsDefault: true },
    drop: async () => {},
  };
}

async function serverDatabase(serverUrl, schema) {
  const { protocol, hostname, port, username, password, pathname } = new URL(serverUrl);
  const client = protocol.slice(0, -1);
  const isPostgres = client === 'postgres';
  const login = {
    host: hostname,
    port: Number(port),
    user: username,
    password: decodeURIComponent(password),
  };
  const driver = isPostgres ? 'pg' : 'mysql2';
  const server = { client: driver, connection: { ...login, database: pathname.slice(1) || undefined } };
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const connection = { ...login, database: name };
  const knexConfig = { client: driver, connection, ...(isPostgres && { searchPath: [schema] }) };

  await execute(server, `CREATE DATABASE ${name} ${isPostgres ? '' : 'CHARACTER SET utf8mb4'}`);
  if (isPostgres) await execute(knexConfig, `CREATE SCHEMA IF NOT EXISTS ${schema}`);
  return {
    config: { client, connection: { ...connection, ...(isPostgres && { schema }) } },
    knexConfig,
    drop: () => execute(server, `DROP DATABASE ${name} ${isPostgres ? 'WITH (FORCE)' : ''}`),
  };
}

/**
 * Makes an empty database on the server at `databaseUrl`, such as `postgres://postgres@127.0.0.1:5432/postgres`
 * or `mysql://root@127.0.0.1:3306`, and without one a SQLite file in `dir`.
 * `config` is for Strapi, and `knexConfig` for a connection that Strapi knows nothing of.
 */
export async function createDatabase({
  dir,
  databaseUrl = process.env.TEST_DATABASE_URL,
  schema = POSTGRES_SCHEMA,
}) {
  return databaseUrl ? serverDatabase(databaseUrl, schema) : sqliteDatabase(dir);
}
