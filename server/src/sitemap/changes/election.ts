import type { SetupWarning } from '../../contracts/sitemap';
import type { Database } from '../../platform/database/database';
import { createJob, withinGrace } from '../../platform/jobs/job';
import type { Job, JobLog } from '../../platform/jobs/job';
import type { Setup } from '../setup';
import { SERVER_RENEWAL_MS, markServerRunning, markServerStopped, newServerId } from './servers';
import type { BuildState } from './state';

export const CONFIGS_DIFFER: SetupWarning = {
  code: 'config-differs',
  message:
    'The configs differ: a running server has another config or public URL than this process, and the sitemap follows that server.',
  values: {},
};

/**
 * Where configs differ, the running server that started last builds, and the others only serve. A script's config
 * counts only while no server runs. As a job, it tells the other processes that this server is running.
 */
export interface Election extends Job {
  /** Resolves once a server has made its start known. */
  register(): Promise<void>;
  allows(buildState: BuildState, setup: Setup | null): boolean;
  /** Whether this process gives way to a server with another config. */
  isOverruled(buildState: BuildState, setup: Setup | null): boolean;
}

interface Collaborators {
  database: Database;
  configHash: string;
  isListening(): boolean;
  log: JobLog;
}

export function createElection({ database, configHash, isListening, log }: Collaborators): Election {
  let id: string | null = null;
  let isRegistered = false;

  async function work(): Promise<undefined> {
    id ??= await newServerId(database);
    await markServerRunning(database, id, configHash);
    isRegistered = true;
  }

  function allows({ serverConfig, target }: BuildState, setup: Setup | null): boolean {
    if (serverConfig === null) return true;
    const hasSameConfig = serverConfig === configHash;
    const keepsSetup = target === setup?.fingerprint;
    // A set-up depends on more than our config, such as the upload provider, so only a server may change it.
    return isListening() ? hasSameConfig || keepsSetup : hasSameConfig && keepsSetup;
  }

  const job = createJob({ name: 'the sign of life', intervalMs: SERVER_RENEWAL_MS, log, work });
  return {
    ...job,
    register: async () => (isRegistered || !isListening() ? undefined : job.run()),
    allows,
    isOverruled: (buildState, setup) => buildState.serverConfig !== configHash && !allows(buildState, setup),
    async stop() {
      await job.stop();
      // If the database is away, the lease runs out by itself.
      if (id !== null) await withinGrace(markServerStopped(database.pool, id).catch(() => undefined));
    },
  };
}
