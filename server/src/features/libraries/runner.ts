import { isDeepStrictEqual } from 'node:util';
import { pick } from 'es-toolkit';

import { causeOf } from '../../platform/database/database';
import { waitForLease, withLease } from '../../platform/database/leases';
import type { Lease } from '../../platform/database/leases';
import { excerpt } from '../../platform/text';
import type { PluginCore } from '../../sitemap/core';
import { reportFailure } from '../../sitemap/hooks';
import { tasksOf, TaskStopped } from '../tasks';
import type { RunningTask } from '../tasks';
import type { Report } from '../tasks/contract';
import { ADAPTERS } from './adapters';
import type { Connection } from './adapters/adapter';
import { createProviderClient } from './adapters/provider-client';
import { describeLibraryRemark, LIBRARY_PROVIDERS } from './contract';
import type { Library, ListingSize, SyncSummary } from './contract';
import type { Credentials } from './credentials';
import { LibraryFailure } from './failure';
import { latestTaskOf, readRunState, runKeyOf, saveRunState } from './runs-table';
import type { LastRun, RunState } from './runs-table';
import { FAILURES_TO_WARN, nextRunAfter } from './schedule';
import { syncLibrary } from './sync';
import type { SyncOptions } from './sync';
import { cleanUpYouTubeData } from './youtube-clean-up';

type RunOptions = SyncOptions & { signal: AbortSignal };

/** Each rejects with a `LibraryFailure`, or with the reason why it was stopped. */
export interface Runner {
  connect(library: Library, signal: AbortSignal, typedSecret?: string): Promise<Connection>;
  preview(
    library: Library,
    options: RunOptions,
    typedSecret?: string,
  ): Promise<ListingSize & { report: Report }>;
  /** Waits for a run that is under way, on any instance, and then runs. */
  run(library: Library, options: RunOptions): Promise<Report>;
  /** Runs if no other run is under way, and `isDue` holds then. */
  runIfDue(
    library: Library,
    isDue: (state: RunState | null) => boolean,
    signal: AbortSignal,
  ): Promise<unknown>;
}

/** A run that is cut off starts again at once. One that is cut off twice may be the cause, and waits. */
const AFTER_TWO_CRASHES_MS = 5 * 60_000;

export const leaseNameOf = (library: Library): string => `library ${runKeyOf(library)}`;

const summaryOf = ({ counts, notices }: Report): SyncSummary => ({
  ...pick(counts, ['created', 'updated', 'unchanged', 'withdrawn', 'failed']),
  notices,
  heldBack: Number(notices.find(({ kind }) => kind === 'withdrawals-held')?.values?.count ?? 0),
});

/** YouTube's feeds fail now and then for no reason, so that is no failure until it lasts. */
const isFailing = (last: LastRun | null): boolean =>
  Boolean(last?.failure && (last.failure.kind !== 'feed-missing' || last.failures >= FAILURES_TO_WARN));

/** What to alert of: a library that has begun to fail, or to hold withdrawals back. */
function alertOf({ name }: Library, before: LastRun | null, last: LastRun): string | null {
  if (last.failure && isFailing(last) && !isFailing(before))
    return `The channel or feed "${name}" failed: ${describeLibraryRemark(last.failure)}`;
  const held = last.summary?.notices.find(({ kind }) => kind === 'withdrawals-held');
  if (!held || before?.summary?.heldBack) return null;
  return `The channel or feed "${name}" waits for you: ${describeLibraryRemark(held)}`;
}

export function createRunner(core: PluginCore, credentials: Credentials): Runner {
  const { database, config, web, setupReader } = core;

  async function connect(library: Library, signal: AbortSignal, typedSecret?: string): Promise<Connection> {
    const { provider } = library;
    const { retryAt, memory = {} } = (await readRunState(database.pool, library))?.last ?? {};
    if (retryAt && retryAt > Date.now())
      throw new LibraryFailure('rate-limited', { host: LIBRARY_PROVIDERS[provider].label }, retryAt);
    const endpoint = provider === 'feed' ? undefined : config.apiEndpoints?.[provider];
    const oembedEndpoint = config.oembedEndpoints?.[provider];
    return {
      address: ADAPTERS[provider].readAddress?.(library.address ?? '') ?? '',
      secret: await credentials.secretFor(library, typedSecret),
      memory,
      client: createProviderClient({ web, provider, endpoint, oembedEndpoint, memory, signal }),
    };
  }

  async function sync(
    library: Library,
    task: RunningTask,
    connection: Connection,
    options: SyncOptions,
  ): Promise<ListingSize> {
    const locales = (await core.locales.all()).map(({ code }) => code);
    const locale = library.locale ?? (await core.locales.defaultCode());
    if (!locales.includes(locale))
      throw new LibraryFailure('locale-unknown', { value: excerpt(locale), choices: locales.join(', ') });
    const libraryNames = [library.name, ...(await setupReader.settings()).libraries.map(({ name }) => name)];
    return syncLibrary(
      {
        core,
        task,
        connection,
        libraryNames,
        library: { ...library, locale },
        locales: locales.sort(),
        withheld: new Map(),
        othersVideos: new Map(),
      },
      options,
    );
  }

  /** Without an `outcome`, somebody has stopped the run, and the next one waits for its usual time. */
  async function recordEnd(
    library: Library,
    lease: Lease,
    before: LastRun | null,
    connection: Connection | undefined,
    outcome?: Report | LibraryFailure,
  ): Promise<void> {
    const now = Date.now();
    const [failure, report] = outcome instanceof LibraryFailure ? [outcome, null] : [null, outcome];
    const last: LastRun = {
      endedAt: now,
      failure: failure?.remark ?? null,
      failures: failure ? (before?.failures ?? 0) + 1 : 0,
      retryAt: failure?.retryAt ?? null,
      succeededAt: report ? now : (before?.succeededAt ?? null),
      summary: report ? summaryOf(report) : (before?.summary ?? null),
      memory: connection?.memory ?? before?.memory,
    };
    const { provider } = library;
    const sharing = (await setupReader.settings()).libraries.filter(
      (one) => one.provider === provider,
    ).length;
    const requests = connection?.client.requests() ?? 0;
    const dueAt = nextRunAfter({ provider, requests, sharing, failure, failures: last.failures }, now);
    const message = alertOf(library, before, last);
    await lease.write(async (sql) => {
      await saveRunState(sql, library, { dueAt, last });
      if (message) await reportFailure(core.hooks(), sql, { job: 'library', message });
    });
    if (message) core.log.warn(`Video sitemap: ${message}`);
  }

  async function storedRun(
    library: Library,
    lease: Lease,
    state: RunState | null,
    allowed?: number,
  ): Promise<Report> {
    const wasCutOff = ['running', 'interrupted'].includes((await latestTaskOf(core, library))?.state ?? '');
    const dueAt = wasCutOff ? Date.now() + AFTER_TWO_CRASHES_MS : 0;
    await lease.write((sql) => saveRunState(sql, library, { dueAt, requestedAt: null, allowed: null }));

    /** A run ends once its library is removed or changed, as from publishing to drafts. */
    const isWanted = async (): Promise<boolean> =>
      (await setupReader.settings()).libraries.some((one) => isDeepStrictEqual(one, library));
    let connection: Connection | undefined;
    const end = (outcome?: Report | LibraryFailure): Promise<void> =>
      recordEnd(library, lease, state?.last ?? null, connection, outcome);
    try {
      const options = {
        request: pick(library, ['name']),
        subject: runKeyOf(library),
        signal: lease.signal,
        isWanted,
      };
      const { report } = await tasksOf(core).run(
        { kind: 'library', step: 'run', ...options },
        async (task) => {
          await cleanUpYouTubeData(core, task, library);
          connection = await connect(library, task.signal);
          await sync(library, task, connection, {
            allowWithdrawals: allowed ?? (state?.allowed || undefined),
          });
        },
      );
      await credentials.confirm(library);
      await end(report);
      return report;
    } catch (error) {
      lease.signal.throwIfAborted();
      if (error instanceof TaskStopped && (await isWanted())) await end();
      if (error instanceof TaskStopped) throw error;
      const failure =
        error instanceof LibraryFailure ? error : new LibraryFailure('run-failed', { cause: causeOf(error) });
      await end(failure);
      throw failure;
    }
  }

  return {
    connect,
    async preview(library, { signal, ...options }, typedSecret) {
      let size: ListingSize = { listed: 0, total: null };
      const { report } = await tasksOf(core).run(
        { kind: 'library', step: 'preview', request: {}, signal },
        async (task) => {
          size = await sync(library, task, await connect(library, task.signal, typedSecret), options);
        },
      );
      return { ...size, report };
    },
    run: (library, { signal, allowWithdrawals }) =>
      waitForLease(database, leaseNameOf(library), { signal }, async (lease) =>
        storedRun(library, lease, await readRunState(database.pool, library), allowWithdrawals),
      ),
    runIfDue: (library, isDue, signal) =>
      withLease(database, leaseNameOf(library), signal, async (lease) => {
        const state = await readRunState(database.pool, library);
        if (isDue(state)) await storedRun(library, lease, state);
      }),
  };
}
