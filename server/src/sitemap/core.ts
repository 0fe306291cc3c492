import { setMaxListeners } from 'node:events';
import type { Core } from '@strapi/strapi';

import type { PluginConfig } from '../contracts/settings';
import type { SitemapService } from '../contracts/sitemap';
import { createContentLocales } from '../platform/content/locales';
import type { ContentLocales } from '../platform/content/locales';
import { privateProviderOf } from '../platform/content/upload-provider';
import { createDatabase } from '../platform/database/database';
import type { Database } from '../platform/database/database';
import { createWebClient } from '../platform/http/client';
import type { WebClient } from '../platform/http/client';
import { createPoliteClient } from '../platform/http/polite-client';
import type { PoliteClient } from '../platform/http/polite-client';
import type { JobLog, Job } from '../platform/jobs/job';
import { flatMapInTurn } from '../platform/jobs/serial-tasks';
import { throttled } from '../platform/throttled-log';
import { createSettingsReader } from '../settings/reader';
import type { SettingsSchema } from '../settings/schema';
import { createSettingsService } from '../settings/service';
import type { CheckedSettings } from '../settings/service';
import { createStoredSettings } from '../settings/stored-settings';
import { createComparison } from './changes/comparison';
import type { Comparison } from './changes/comparison';
import { createElection } from './changes/election';
import { createStaleness } from './changes/staleness';
import type { Staleness } from './changes/staleness';
import { updateState } from './changes/state';
import { createWorker } from './changes/worker';
import { createInspector } from './findings/inspector';
import type { Inspector } from './findings/inspector';
import { createRefusalWriter } from './findings/publish-refusal';
import { createAccessReader } from './findings/read-access';
import type { AccessReader } from './findings/read-access';
import { createFindingsReader } from './findings/service';
import type { Hooks } from './hooks';
import { createFileStore } from './serve/file-store';
import type { FileStore } from './serve/file-store';
import { createSetupReader } from './setup';
import type { SetupReader } from './setup';
import { createStatusReader } from './status';
import { createAwaitBuild } from './sync';

const COMPARISON_DELAY_MS = 2_000;

/** What the core hands to every feature. */
export interface PluginCore {
  strapi: Core.Strapi;
  log: JobLog;
  /** For public routes, where anyone can repeat an error. */
  crawlerLog: JobLog;
  config: PluginConfig;
  /** Aborted when Strapi shuts down. */
  shutdown: AbortSignal;
  database: Database;
  /** Calls back, on an instance with `worker` on, whenever any instance has built or has called `wakeJobs`. */
  onNews(listener: () => void): void;
  /** For work that another instance's job must take up soon. */
  wakeJobs(): Promise<unknown>;
  /** Every outbound request goes through this client, which refuses private addresses. */
  web: WebClient;
  /** The same, with pauses between the requests to a host. */
  politeWeb: PoliteClient;
  locales: ContentLocales;
  accessTo: AccessReader;
  settings: CheckedSettings;
  setupReader: SetupReader;
  staleness: Staleness;
  fileStore: FileStore;
  inspector: Inspector;
  sitemap: Omit<SitemapService, 'videos' | 'compare'>;
  hooks(): Hooks[];
  jobs: Job[];
}

interface CoreOptions {
  config: PluginConfig;
  schema: SettingsSchema;
  shutdown: AbortSignal;
  /** First called once the core is made, since the features are made from it. */
  hooks(): Hooks[];
}

/** The one place where the parts of the core are handed to each other. */
export function createCore(
  strapi: Core.Strapi,
  { config, schema, shutdown, hooks }: CoreOptions,
): PluginCore {
  const { log } = strapi;
  setMaxListeners(0, shutdown);
  const database = createDatabase(strapi);
  const locales = createContentLocales(strapi);
  const accessTo = createAccessReader(strapi);
  const web = createWebClient({
    allowHosts: config.allowHosts ?? [],
    proxy: strapi.config.get('server.proxy') || {},
  });

  const storedSettings = createStoredSettings(strapi);
  const publicUrl = strapi.config.get<string>('server.absoluteUrl').replace(/\/+$/, '');
  const reader = createSettingsReader(config, publicUrl, storedSettings);
  const setupReader = createSetupReader({
    reader,
    listingKeys: schema.listingKeys,
    privateProvider: () => privateProviderOf(strapi),
    hooks,
  });

  const election = createElection({
    database,
    configHash: setupReader.configHash,
    isListening: () => strapi.server.httpServer.listening,
    log,
  });
  const crawlerLog = throttled(log);
  const fileStore = createFileStore(database, crawlerLog);
  const listeners = [() => comparison.wake(COMPARISON_DELAY_MS)];
  const onNews = (): void => listeners.forEach((listener) => listener());
  const worker = createWorker({ database, setupReader, election, fileStore, onNews, log });
  const staleness = createStaleness(database, worker.wake);
  const comparison: Comparison = createComparison({ database, setupReader, staleness, worker, log });
  const builder = config.worker === false ? null : { worker, comparison };
  const awaitBuild = createAwaitBuild({ database, setupReader, staleness, fileStore, builder, shutdown });

  return {
    strapi,
    log,
    crawlerLog,
    config,
    shutdown,
    database,
    onNews: (listener) => void listeners.push(listener),
    wakeJobs: () => updateState(database.pool, { wokenAt: Date.now() }).then(() => worker.wake()),
    web,
    politeWeb: createPoliteClient(web),
    locales,
    accessTo,
    settings: createSettingsService({
      reader,
      schema,
      storedSettings,
      problemsIn: (changes, current) =>
        flatMapInTurn(hooks(), ({ checkSettings }) => checkSettings?.(changes, current) ?? []),
      onChange: () => staleness.request('sync'),
    }),
    setupReader,
    staleness,
    fileStore,
    inspector: createInspector(database, setupReader, createRefusalWriter(strapi, accessTo)),
    sitemap: {
      sync: (options) => awaitBuild('sync', options),
      rebuild: (options) => awaitBuild(options?.repack ? 'repack' : 'rebuild', options),
      status: createStatusReader({ database, setupReader, fileStore, election, locales }),
      findings: createFindingsReader(database, setupReader),
    },
    hooks,
    jobs: [election, worker, comparison],
  };
}
