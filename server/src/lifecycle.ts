import type { Core } from '@strapi/strapi';

import { TABLES, FEATURES, instanceOf } from './compose';
import { PLUGIN_ID } from './contracts/ids';
import { PERMISSION_NAMES, PLUGIN_PERMISSIONS } from './contracts/permissions';
import { causeOf } from './platform/database/database';
import { takeTurnsOnSqlite } from './platform/database/sqlite-turns';
import { declareTables, keepHiddenTypesFromGraphql, persistTables } from './platform/database/tables';
import { widenIds } from './platform/database/wide-ids';
import { refuseLaterFormat } from './settings/stored-settings';
import { migrateEntries, renameEntryColumns } from './sitemap/migration';

export function register({ strapi }: { strapi: Core.Strapi }): void {
  refuseLaterFormat(strapi);
  renameEntryColumns(strapi);
  declareTables(strapi, TABLES);
  keepHiddenTypesFromGraphql(strapi);
  for (const feature of FEATURES) feature.register?.(instanceOf(strapi).core);
}

async function registerPermissions(strapi: Core.Strapi): Promise<void> {
  const actions = PERMISSION_NAMES.filter((name) =>
    FEATURES.some(({ permissions }) => permissions?.includes(name)),
  ).map((name) => ({ ...PLUGIN_PERMISSIONS[name], section: 'plugins', pluginName: PLUGIN_ID }));
  await strapi.service('admin::permission').actionProvider.registerMany(actions);
}

export async function bootstrap({ strapi }: { strapi: Core.Strapi }): Promise<void> {
  const instance = instanceOf(strapi);
  const { core } = instance;
  takeTurnsOnSqlite(strapi);
  await persistTables(strapi, TABLES);
  await widenIds(core.database, TABLES).catch((error) =>
    strapi.log.warn(
      `Video sitemap: its ids could not be widened to 64 bits, which the next start tries again: ${causeOf(error)}`,
    ),
  );
  await migrateEntries(core);
  await registerPermissions(strapi);
  for (const feature of FEATURES) await feature.bootstrap?.(core);

  // Made here, outside any transaction, which their timers would inherit.
  const jobs = instance.jobs();
  if (core.config.worker === false) return;
  // Strapi's commands run `bootstrap` too, and an import must not be built half-way. Only a server listens.
  strapi.server.httpServer.once('listening', () => {
    for (const job of jobs) job.start(core.config.idlePolling !== false);
  });
}

export async function destroy({ strapi }: { strapi: Core.Strapi }): Promise<void> {
  const { core, jobs, shutdown } = instanceOf(strapi);
  shutdown.abort();
  await Promise.all([
    ...jobs().map((job) => job.stop()),
    ...FEATURES.map((feature) => feature.destroy?.(core)),
  ]);
}
