import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Core } from '@strapi/strapi';

import { PLUGIN_ID, VIDEO_UID } from '../contracts/ids';
import type { ImporterService } from '../features/import/contract';
import type { LibrariesService } from '../features/libraries/contract';
import type { SettingsService } from '../contracts/settings';
import type { SitemapService } from '../contracts/sitemap';
import { takeTurnsOnSqlite } from '../platform/database/sqlite-turns';

export interface HostApp {
  sitemap: SitemapService;
  importer: ImporterService;
  libraries: LibrariesService;
  settings: SettingsService;
  /** Aborted by Ctrl+C, or by SIGTERM. */
  interruption: AbortSignal;
}

interface StrapiModule {
  createStrapi(directories: { appDir: string; distDir: string }): Core.Strapi;
}

type Schemas = Record<string, { attributes: object }>;

interface SchemaSync {
  /** Absent for a new database. */
  oldContentTypes?: Schemas | null;
  contentTypes: Schemas;
}

const STRAPI = '@strapi/strapi';
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;
/** Before each transaction, so that a server that waits for the file gets it. */
const SQLITE_PAUSE_MS = 10;

function isStrapiApp(manifest: string): boolean {
  return existsSync(manifest) && STRAPI in (JSON.parse(readFileSync(manifest, 'utf8')).dependencies ?? {});
}

/** As `strapi start` finds it. Compiling would rewrite the files under a running server. */
async function distDirOf(appDir: string, requireAsApp: NodeJS.Require): Promise<string> {
  if (!existsSync(path.join(appDir, 'tsconfig.json'))) return appDir;
  const requireAsStrapi = createRequire(requireAsApp.resolve(STRAPI));
  const distDir: string = await requireAsStrapi('@strapi/typescript-utils').resolveOutDir(appDir);
  if (!existsSync(distDir)) throw new Error(`${distDir} does not exist. Run "strapi build" first.`);
  return distDir;
}

/** Strapi's own handlers would close the database under the work, and exit as if it had succeeded. */
function takeSignals(): AbortSignal {
  const interruption = new AbortController();
  for (const signal of SIGNALS) {
    process.removeAllListeners(signal);
    process.once(signal, () => interruption.abort(new Interrupted()));
  }
  return interruption.signal;
}

/** Strapi deletes the tables and columns that the code it loads does not declare, as code of another version may not. */
function refuseToDelete({ oldContentTypes, contentTypes }: SchemaSync): void {
  const lost = Object.entries(oldContentTypes ?? {})
    .filter(([uid]) => uid.startsWith('api::') || uid === VIDEO_UID)
    .flatMap(([uid, { attributes }]) => {
      const declared = contentTypes[uid]?.attributes;
      const names = Object.keys(attributes);
      return declared ? names.filter((name) => !(name in declared)).map((name) => `${uid}.${name}`) : uid;
    });
  if (lost.length > 0)
    throw new Error(
      `This code lacks ${lost.join(', ')}, so Strapi would delete that content from the database. Run the command from the code that is deployed. If you removed it on purpose, start the server first.`,
    );
}

export class Interrupted extends Error {
  override readonly message = 'Interrupted. What was saved until now stays.';
}

/** Loads the app in `appDir` as a script does: it opens no port, and leaves scheduled tasks to the server. */
export async function withHostApp<Result>(
  appDir: string,
  work: (app: HostApp) => Promise<Result>,
): Promise<Result> {
  const manifest = path.join(appDir, 'package.json');
  if (!isStrapiApp(manifest))
    throw new Error(`${appDir} is not a Strapi app. Run the command in your app's folder.`);
  const requireAsApp = createRequire(manifest);
  const distDir = await distDirOf(appDir, requireAsApp);
  const strapi = (requireAsApp(STRAPI) as StrapiModule).createStrapi({ appDir, distDir });
  const interruption = takeSignals();
  strapi.log.level = 'error';
  strapi.config.set('server.cron.enabled', false);

  // The two steps of `load`, since the hook exists only after the first.
  await strapi.register();
  strapi.hook('strapi::content-types.beforeSync').register(refuseToDelete);
  await strapi.bootstrap();
  strapi.isLoaded = true;
  try {
    strapi.cron.stop();
    takeTurnsOnSqlite(strapi, SQLITE_PAUSE_MS);
    interruption.throwIfAborted();
    const plugin: Core.Plugin | undefined = strapi.plugin(PLUGIN_ID);
    if (!plugin) throw new Error(`The plugin ${PLUGIN_ID} is not enabled in this app. Check config/plugins.`);
    return await work({
      sitemap: plugin.service('sitemap'),
      importer: plugin.service('importer'),
      libraries: plugin.service('libraries'),
      settings: plugin.service('settings'),
      interruption,
    });
  } finally {
    await strapi.destroy();
  }
}
