import type { Core } from '@strapi/strapi';

import { PLUGIN_ID, VIDEO_TABLE, VIDEO_UID } from '../../contracts/ids';

const COLUMN_TYPES = {
  integer: { type: 'integer' },
  /** The id of a row of Strapi's, which on MySQL is unsigned. */
  strapiId: { type: 'integer', column: { unsigned: true } },
  /** Times in milliseconds, and other large numbers: unlike a big integer, every driver reads it as a number. */
  double: { type: 'float' },
  string: { type: 'string' },
  key: { type: 'string', columnType: { type: 'string', args: [190] }, column: { unique: true } },
  text: { type: 'text' },
  bytes: { type: 'text', columnType: { type: 'binary' } },
} as const;

/** MySQL's plain blob stops at 64 KB. */
const MYSQL_BYTES = { type: 'text', columnType: { type: 'specificType', args: ['mediumblob'] } } as const;

interface Table {
  columns: Record<string, keyof typeof COLUMN_TYPES>;
  indexes?: Record<string, readonly string[]>;
  /** We give the ids, so no sequence is used up, and 32 bits do. */
  hasOwnIds?: true;
}

/** By name, without the plugin's prefix. Every table also has an `id`. */
export type Tables = Record<string, Table>;

/** Where Strapi keeps the names of the tables that it must not drop. */
export const PERSISTED_TABLES = { type: 'core', key: 'persisted_tables' };

export const tableNameOf = (name: string): string => `video_sitemap_${name}`;

const indexesOf = (
  tableName: string,
  indexes: NonNullable<Table['indexes']>,
): { name: string; columns: string[] }[] =>
  Object.entries(indexes).map(([index, columns]) => ({
    name: `${tableName}_${index}_idx`,
    columns: [...columns],
  }));

const ownTypesOf = (strapi: Core.Strapi): string[] =>
  Object.keys(strapi.contentTypes).filter((uid) => uid.startsWith(`plugin::${PLUGIN_ID}.`));

interface HiddenType extends Pick<Table, 'indexes'> {
  attributes: Record<string, object>;
}

/** A table of stored data. It is a content type, because only those travel with `strapi export`. */
export function hiddenTypeSchema(
  table: string,
  name: string,
  { attributes, indexes = {} }: HiddenType,
): object {
  const tableName = tableNameOf(table);
  return {
    kind: 'collectionType',
    collectionName: tableName,
    info: { singularName: name, pluralName: `${name}s`, displayName: `Video ${name.replaceAll('-', ' ')}` },
    options: { draftAndPublish: false },
    pluginOptions: { 'content-manager': { visible: false }, 'content-type-builder': { visible: false } },
    attributes,
    indexes: indexesOf(tableName, indexes),
  };
}

/** GraphQL would offer queries and mutations for any content type. */
export function keepHiddenTypesFromGraphql(strapi: Core.Strapi): void {
  for (const uid of ownTypesOf(strapi).filter((one) => one !== VIDEO_UID))
    strapi.plugin('graphql')?.service('extension').shadowCRUD(uid).disable();
}

/** Models, unlike content types, stay out of the admin, GraphQL and exports. This is our only use of that API. */
export function declareTables(strapi: Core.Strapi, tables: Tables): void {
  const isMysql = strapi.db.dialect.client === 'mysql';
  for (const [name, { columns, indexes = {} }] of Object.entries(tables)) {
    const tableName = tableNameOf(name);
    const attributes = Object.entries(columns).map(([column, type]) => [
      column,
      structuredClone(isMysql && type === 'bytes' ? MYSQL_BYTES : COLUMN_TYPES[type]),
    ]);
    strapi.get('models').add({
      uid: `plugin::${PLUGIN_ID}.${name}`,
      singularName: tableName,
      tableName,
      attributes: { id: { type: 'increments' }, ...Object.fromEntries(attributes) },
      indexes: indexesOf(tableName, indexes),
    });
  }
}

/**
 * One boot without the plugin would drop its tables. The derived ones are kept too,
 * because Strapi deletes the links of videos to their media whenever it has changed the schema.
 */
export async function persistTables(strapi: Core.Strapi, tables: Tables): Promise<void> {
  const persisted = ((await strapi.store.get(PERSISTED_TABLES)) ?? []) as (string | { name: string })[];
  const known = new Set(persisted.map((table) => (typeof table === 'string' ? table : table.name)));
  const linkTables = Object.values(strapi.db.metadata.get(VIDEO_UID).attributes).flatMap((attribute) =>
    'joinTable' in attribute && attribute.joinTable?.name.startsWith(VIDEO_TABLE)
      ? [attribute.joinTable.name]
      : [],
  );
  const contentTables = ownTypesOf(strapi).map((uid) => strapi.db.metadata.get(uid).tableName);
  const ours = new Set([...contentTables, ...linkTables, ...Object.keys(tables).map(tableNameOf)]);
  const missing = [...ours].filter((name) => !known.has(name));
  if (missing.length === 0) return;
  await strapi.store.set({
    ...PERSISTED_TABLES,
    value: [...persisted, ...missing.map((name) => ({ name }))],
  });
}
