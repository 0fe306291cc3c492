import assert from 'node:assert/strict';
import { videoNamed } from './videos.mjs';

export const VIDEO_TABLE = 'video_sitemap_videos';

const ROWS_PER_INSERT = 250;
const SEEDED_AT = new Date('2026-01-01T00:00:00Z');

const columnOf = (attribute) => attribute.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

function rowOf(number, overrides) {
  const video = {
    documentId: `seed${String(number).padStart(20, '0')}`,
    locale: 'en',
    familyFriendly: true,
    createdAt: SEEDED_AT,
    updatedAt: SEEDED_AT,
    publishedAt: SEEDED_AT,
    ...videoNamed(`seed-${number}`, overrides),
  };
  return Object.fromEntries(
    Object.entries(video).map(([name, value]) => [
      columnOf(name),
      Array.isArray(value) ? JSON.stringify(value) : value,
    ]),
  );
}

/**
 * Inserts published videos `seed-<from>` onwards by SQL: fast, without drafts, and unseen by any hook.
 * `table` gives a knex builder for a table's name, and `overrides` the attributes of the video with a number.
 */
export async function seedVideos(table, count, { from = 0, overrides = () => ({}) } = {}) {
  for (let done = 0; done < count; done += ROWS_PER_INSERT) {
    const numbers = Array.from(
      { length: Math.min(ROWS_PER_INSERT, count - done) },
      (_, i) => from + done + i,
    );
    await table(VIDEO_TABLE).insert(numbers.map((number) => rowOf(number, overrides(number))));
  }
}

/** The `table` of `seedVideos`, on Strapi's own connection. */
export const tablesOf =
  ({ strapi }) =>
  (name) =>
    strapi.db.getConnection(name);

/** The plugin names every table of its own among those that Strapi must not drop. */
export async function derivedTables(table) {
  const { value } = await table('strapi_core_store_settings').where({ key: 'core_persisted_tables' }).first();
  return JSON.parse(value)
    .map((persisted) => persisted.name ?? persisted)
    .filter((name) => name.startsWith('video_sitemap_') && !name.startsWith(VIDEO_TABLE));
}

export async function emptyDerivedTables(table) {
  const names = await derivedTables(table);
  assert.ok(names.includes('video_sitemap_entries'), `The derived tables were not found among: ${names}`);
  for (const name of names) await table(name).delete();
}
