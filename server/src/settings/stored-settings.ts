import type { Core } from '@strapi/strapi';
import { errors } from '@strapi/utils';
import type { Knex } from 'knex';

import { FORMAT_VERSION, PLUGIN_ID } from '../contracts/ids';
import type { OutsideSwitch, Settings } from '../contracts/settings';
import { run, tableOf } from '../platform/content/tables';
import { createDatabase } from '../platform/database/database';
import { beforeSchemaSync } from '../platform/database/migrations';
import { turnedOnAfter } from './outside-switches';
import type { TurnedOnAt } from './outside-switches';
import { withSitemapFolders } from './sitemap-folders';

const STORE_UID = 'strapi::core-store';
const ROW = { key: `plugin_${PLUGIN_ID}_settings` };
const DEFAULT_LOCALE_KEY = 'plugin_i18n_default_locale';

type Change = (stored: Partial<Settings>) => Promise<Partial<Settings>>;

interface Contents {
  settings: Partial<Settings>;
  turnedOnAt: TurnedOnAt;
}

type StoredValue = Partial<Contents> & { format: number };

/** Every method rejects data of a later format. */
export interface StoredSettings {
  read(): Promise<Partial<Settings>>;
  /** Every request for a page needs both, so they come in one statement. */
  readWithLocale(): Promise<{ stored: Partial<Settings>; defaultLocale: string }>;
  /** Stores what `change` makes of them. It runs in a transaction, and no other change on any instance comes between. */
  update(change: Change, publicUrl: string): Promise<void>;
  turnedOnAt(): Promise<TurnedOnAt>;
  /** As if the switch, where it is on, had been turned on at `publicUrl`. */
  resume(key: OutsideSwitch, publicUrl: string): Promise<void>;
}

function contentsOf(stored: StoredValue | null): Contents {
  if (stored && stored.format > FORMAT_VERSION) {
    throw new errors.ApplicationError(
      `The video sitemap's data is of format ${stored.format}, and this release of the plugin reads up to format ${FORMAT_VERSION}. Install the later release again, or restore a backup from before it.`,
    );
  }
  return { settings: withSitemapFolders(stored?.settings ?? {}), turnedOnAt: stored?.turnedOnAt ?? {} };
}

/** In Strapi's plugin store, so that they travel in exports and transfers. */
export function createStoredSettings(strapi: Core.Strapi): StoredSettings {
  const { db } = strapi;
  const database = createDatabase(strapi);
  /** The lock does not part two changes in one transaction. */
  const lastChanges = new WeakMap<Knex.Transaction, Promise<unknown>>();

  async function lockAndChange(change: (contents: Contents) => Promise<Contents>): Promise<void> {
    // The store has no unique key, and no row to lock before the first save. A row among the leases stands in.
    const sql = await database.current();
    await sql.table('leases').insert({ name: 'settings', expires_at: 0 }).onConflict('name').merge();
    // Not through the store: in a caller's transaction, MySQL answers a plain read from an older snapshot.
    const rows = () => db.queryBuilder(STORE_UID);
    const row = await rows().select('value').where(ROW).forUpdate().first().execute<{ value: string }>();
    const contents = await change(contentsOf(row ? JSON.parse(row.value) : null));
    const data = { value: JSON.stringify({ format: FORMAT_VERSION, ...contents }), type: 'object' };
    await (row ? rows().update(data).where(ROW) : rows().insert({ ...ROW, ...data })).execute();
  }

  async function write(change: (contents: Contents) => Promise<Contents>): Promise<void> {
    await db.transaction(async ({ trx }) => {
      const begin = (): Promise<void> => lockAndChange(change);
      const changed = lastChanges.get(trx)?.then(begin, begin) ?? begin();
      lastChanges.set(trx, changed);
      await changed;
    });
  }

  async function read(): Promise<Contents & { defaultLocale: string }> {
    const query = db.getConnection(tableOf(strapi, STORE_UID)).select('key', 'value');
    const rows = await run<Record<'key' | 'value', string>>(
      strapi,
      query.whereIn('key', [ROW.key, DEFAULT_LOCALE_KEY]),
    );
    const jsonOf = (key: string): string => rows.find((row) => row.key === key)?.value ?? 'null';
    return {
      ...contentsOf(JSON.parse(jsonOf(ROW.key))),
      defaultLocale: JSON.parse(jsonOf(DEFAULT_LOCALE_KEY)),
    };
  }

  return {
    read: async () => (await read()).settings,
    readWithLocale: () => read().then(({ settings, defaultLocale }) => ({ stored: settings, defaultLocale })),
    turnedOnAt: async () => (await read()).turnedOnAt,
    update: (change, publicUrl) =>
      write(async ({ settings: before, turnedOnAt }) => {
        const settings = await change(before);
        return { settings, turnedOnAt: turnedOnAfter(turnedOnAt, before, settings, publicUrl) };
      }),
    resume: (key, publicUrl) =>
      write(async ({ settings, turnedOnAt }) => ({
        settings,
        turnedOnAt: turnedOnAfter(turnedOnAt, { ...settings, [key]: undefined }, settings, publicUrl),
      })),
  };
}

/** Stops the start before Strapi fits the tables to this release, which would drop a later one's columns. */
export function refuseLaterFormat(strapi: Core.Strapi): void {
  beforeSchemaSync(strapi, () => createStoredSettings(strapi).read());
}
