import type { Core } from '@strapi/strapi';
import type { Knex } from 'knex';

import { PERSISTED_TABLES, tableNameOf } from './tables';

const schemaOf = ({ db }: Core.Strapi): Knex.SchemaBuilder => db.getSchemaConnection();

export const hasTable = async (strapi: Core.Strapi, name: string): Promise<boolean> =>
  schemaOf(strapi).hasTable(tableNameOf(name));

/** Runs `migrate` at each start on an existing database, before Strapi drops the columns that it no longer knows. */
export function beforeSchemaSync(strapi: Core.Strapi, migrate: () => Promise<unknown>): void {
  strapi
    .hook('strapi::content-types.beforeSync')
    .register(async ({ oldContentTypes }: { oldContentTypes?: object }) => {
      if (oldContentTypes) await migrate();
    });
}

/** `names` gives the new name of each old one. It does nothing where a column has its new name already. */
export function renameColumns(strapi: Core.Strapi, name: string, names: Record<string, string>): void {
  beforeSchemaSync(strapi, async () => {
    const table = tableNameOf(name);
    if (!(await hasTable(strapi, name))) return;
    const columns = await strapi.db.getConnection(table).columnInfo();
    for (const [from, to] of Object.entries(names)) {
      if (from in columns && !(to in columns))
        await schemaOf(strapi).alterTable(table, (builder) => builder.renameColumn(from, to));
    }
  });
}

/** Strapi keeps the tables that we have asked it to, also once we no longer declare them. */
export async function dropTables(strapi: Core.Strapi, names: string[]): Promise<void> {
  const tables = names.map(tableNameOf);
  const persisted = ((await strapi.store.get(PERSISTED_TABLES)) ?? []) as { name?: string }[];
  const value = persisted.filter(({ name = '' }) => !tables.includes(name));
  await strapi.store.set({ ...PERSISTED_TABLES, value });
  for (const table of tables) await schemaOf(strapi).dropTableIfExists(table);
}
