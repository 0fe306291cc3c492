import { chunk } from 'es-toolkit';

import type { Lease } from '../../platform/database/leases';
import { yieldToEventLoop } from '../../platform/jobs/event-loop';
import type { PluginCore } from '../../sitemap/core';
import { entriesOnPages } from '../../sitemap/entries/entries-table';
import { isListed } from '../../sitemap/entries/entry';
import { reportFailure } from '../../sitemap/hooks';
import type { Setup } from '../../sitemap/setup';
import type { Account, Connection } from './connection';
import { GoogleError, failedFor } from './failure';
import { fetchClicksByDay, fetchPageFigures } from './figures';
import { isNamedInRobots, readIndex, submitIndex } from './indexes';
import { inspectDuePages, nextInspectionAt } from './inspect-pages';
import {
  PAGES_PER_STATEMENT,
  clearFiguresBefore,
  currentPage,
  forgetOtherProperties,
  saveFigures,
} from './pages-table';
import { closeRequest, forgetOtherStates, readPropertyState, savePropertyState } from './properties-table';
import type { PropertyState } from './properties-table';
import { coversSite } from './property';

const HOUR_MS = 3_600_000;
const INDEXES_EVERY_MS = 6 * HOUR_MS;
const FIGURES_EVERY_MS = 12 * HOUR_MS;
/** After a failure, and what Google asks for once the quota of reports is spent. */
const RETRY_MS = HOUR_MS / 4;

export interface Round {
  setup: Setup;
  property: string;
  lease: Lease;
  /** Reads Google's reports, however lately they were read, and however lately a round failed. */
  isForced: boolean;
  /** No further inspection is begun after this time. */
  until: number;
}

export interface RoundResult {
  submitted: number;
  inspected: number;
}

const isOlder = (time: number | null, age: number): boolean => time === null || Date.now() - time >= age;

export type Target = Pick<Round, 'setup' | 'property'>;

/** The URL of each index, with its site's origin. Only those that are served: Google would report an error in any other. */
async function servedIndexes(
  { fileStore }: PluginCore,
  { setup, property }: Target,
): Promise<Map<string, string>> {
  const origins = setup.sites.origins.filter((origin) => coversSite(property, origin));
  const served = new Map<string, string>();
  for (const { kind, host, url } of (await fileStore.latest()).files.values()) {
    const origin = kind === 'index' && origins.find((one) => new URL(one).host === host);
    if (origin) served.set(url, origin);
  }
  return served;
}

export async function nextRoundAt(core: PluginCore, target: Target): Promise<number> {
  const { state, requestedAt } = await readPropertyState(core.database.pool, target.property);
  if (requestedAt !== null || state.failure) return requestedAt === null ? state.retryAt : 0;
  const urls = [...(await servedIndexes(core, target)).keys()];
  if (!urls.every((url) => state.indexes.some((index) => index.url === url))) return 0;
  return Math.min(
    (state.indexesAt ?? 0) + INDEXES_EVERY_MS,
    Math.max((state.figuresAt ?? 0) + FIGURES_EVERY_MS, state.figuresResumeAt),
    (await nextInspectionAt(core.database.pool, target.property)) ?? Infinity,
  );
}

/** Does what is due for the property. Each step is stored as it ends, so a round can be cut off anywhere. */
export async function runRound(core: PluginCore, account: Account, round: Round): Promise<RoundResult> {
  const { database, politeWeb } = core;
  const { setup, property, lease } = round;
  const { state, isNew, requestedAt } = await readPropertyState(database.pool, property);
  const isForced = round.isForced || requestedAt !== null;
  const result = { submitted: 0, inspected: 0 };
  if (!isForced && state.retryAt > Date.now()) return result;

  const save = (changes: Partial<PropertyState>): Promise<void> =>
    lease.write((sql) => savePropertyState(sql, property, Object.assign(state, changes)));

  async function updateIndexes(connection: Connection): Promise<void> {
    const served = await servedIndexes(core, round);
    const urls = [...served.keys()];
    const known = (url: string) => state.indexes.find((index) => index.url === url);
    if (!isForced && !isOlder(state.indexesAt, INDEXES_EVERY_MS) && urls.every(known)) return;
    for (const [url, origin] of served) {
      if (known(url)?.submittedAt) continue;
      const index = await submitIndex(connection, url);
      if (index.submittedAt) result.submitted += 1;
      if (index.refusal === 'outside')
        index.isAnnounced =
          (await isNamedInRobots(politeWeb, connection, origin, url)) ?? known(url)?.isAnnounced ?? null;
      await save({
        indexes: [...state.indexes.filter((other) => other.url !== url), index],
        indexesAt: null,
      });
    }
    const indexes = [];
    for (const index of state.indexes) {
      if (served.has(index.url)) indexes.push(await readIndex(connection, index));
    }
    await save({ indexes, indexesAt: Date.now() });
  }

  async function updateFigures(connection: Connection): Promise<void> {
    const now = Date.now();
    if (state.figuresResumeAt > now || !(isForced || isOlder(state.figuresAt, FIGURES_EVERY_MS))) return;
    try {
      const figures = await fetchPageFigures(connection, now);
      const clicksByDay = await fetchClicksByDay(connection, now);
      for (const batch of chunk([...figures.keys()], PAGES_PER_STATEMENT)) {
        // Google reports on all the site's pages, of which only those with a listed video are kept.
        const pages = (await entriesOnPages(database.pool, new Set(batch), 'shown'))
          .filter(isListed)
          .filter(({ position }) => position === 0)
          .map((entry) => ({ ...currentPage(entry), ...figures.get(entry.page) }));
        await lease.write((sql) => saveFigures(sql, property, pages, now));
        await yieldToEventLoop(lease.signal);
      }
      await lease.write((sql) => clearFiguresBefore(sql, now));
      await save({ figuresAt: now, clicksByDay });
    } catch (error) {
      if (!failedFor(error, 'quota')) throw error;
      await save({ figuresResumeAt: now + RETRY_MS });
    }
  }

  if (isNew) {
    await forgetOtherProperties(database.pool, property);
    await forgetOtherStates(database.pool, property);
  }
  try {
    const connection = { client: await account.client(), property, signal: lease.signal };
    await updateIndexes(connection);
    await updateFigures(connection);
    result.inspected = await inspectDuePages(database, connection, lease, round.until);
    if (state.failure) await save({ failure: null, retryAt: 0 });
    return result;
  } catch (error) {
    if (error instanceof GoogleError) {
      const failure = { ...error.failure, since: state.failure?.since ?? new Date().toISOString() };
      await lease.write(async (sql) => {
        await savePropertyState(sql, property, { ...state, failure, retryAt: Date.now() + RETRY_MS });
        if (!state.failure)
          await reportFailure(setup.hooks, sql, { job: 'search-console', message: error.message });
      });
    }
    throw error;
  } finally {
    if (requestedAt !== null) await closeRequest(database.pool, property, requestedAt);
  }
}
