import { LIMITS } from '../contracts/limits';
import type { Database, Sql } from '../platform/database/database';
import type { Lease } from '../platform/database/leases';
import type { JobLog } from '../platform/jobs/job';
import { addRequest, readRequests, removeDone } from './changes/queue';
import type { BuildRequest } from './changes/queue';
import { follows, readBuildState, updateState } from './changes/state';
import type { BuildState } from './changes/state';
import { nextDueAt } from './entries/entries-table';
import { Damaged, areEntryIdsUsedUp, clearListing, isDamaged } from './entries/integrity';
import { markStoredFindings } from './findings/stored-findings';
import { createEntryUpdater } from './place/entry-updater';
import { readFileUsages } from './place/file-usage-table';
import { Layout } from './place/layout';
import type { FileUsage } from './place/layout';
import { createChangeReader, discardChanges } from './read/read-changes';
import type { Steps } from './read/read-changes';
import { readEverything } from './read/read-everything';
import { Schedule } from './schedule';
import type { Pace } from './schedule';
import type { Setup, SetupReader } from './setup';
import { readFiles } from './write/files-table';
import { FILE_END, writeFileStart } from './write/sitemap-xml';
import { createSwapper, fitsServed, removeContentsBut, swapFiles } from './write/swap';

interface Collaborators {
  database: Database;
  setupReader: SetupReader;
  pace: Pace;
  mayBuild(buildState: BuildState, setup: Setup | null): boolean;
  onSwap(): void;
  log: JobLog;
}

/** Without a site nothing can be listed, and nothing is kept. */
async function withdraw(pool: Sql, lease: Lease, requests: BuildRequest[]): Promise<void> {
  await discardChanges(pool, lease);
  await swapFiles(lease, await readFiles(pool), [], async (sql) => {
    await clearListing(sql);
    await removeDone(sql, 'requests', requests);
    await updateState(sql, { target: null, builtAt: null, dueAt: null, failure: null, progress: null });
  });
  await removeContentsBut(pool, lease, new Set());
}

async function readAndServe(
  { database, pace, onSwap }: Collaborators,
  lease: Lease,
  setup: Setup,
  buildState: BuildState,
  requests: BuildRequest[],
): Promise<void> {
  const { pool } = database;
  const isRepacking = requests.some(({ kind }) => kind === 'repack');
  const readsEverything = requests.some(({ kind }) => kind !== 'sync');
  const layout = new Layout(await readFileUsages(pool), {
    videos: setup.settings.videosPerFile,
    bytes: LIMITS.bytesPerFile - writeFileStart(setup.settings.hreflang).length - FILE_END.length,
  });
  const served = await readFiles(pool);
  const mayMix = !isRepacking && (await fitsServed(pool, setup, layout, served));
  const schedule = new Schedule(layout, pace, mayMix, Date.now());
  const listeners = setup.hooks.flatMap(({ buildListener }) => buildListener?.(setup, buildState) ?? []);
  const updater = await createEntryUpdater({ pool, lease, setup, layout, schedule, listeners });
  const changes = createChangeReader(pool, updater);
  const swapper = createSwapper({ pool, lease, setup, layout, schedule, onSwap });

  async function serve(files: FileUsage[]): Promise<void> {
    for (const file of files) await swapper.writeAside(file);
    if (files.length > 0) await swapper.swap(files);
  }

  /** Between two steps, editors' changes are read, and served if it is their turn. */
  async function run(steps: Steps): Promise<void> {
    while (!(await steps.next()).done) {
      await changes.readSingle();
      const start = Date.now();
      const files = schedule.duringWork(start);
      await serve(files);
      if (files.length > 0) schedule.endTurn(start, Date.now());
    }
  }

  async function* writeAside(files: FileUsage[]): Steps {
    for (const [position, file] of files.entries()) {
      if (position > 0) yield;
      await swapper.writeAside(file);
    }
  }

  await changes.readSingle();
  await run(changes.readBulk());
  const servedNumbers = new Set(served.map(({ number }) => number));
  for (const { number, videos } of layout.usages)
    if (
      isRepacking ||
      (videos > 0 && !servedNumbers.has(number) && layout.wasServed({ file: number, slot: 0 }))
    )
      schedule.note(number, 'content', false, Date.now());
  if (readsEverything) {
    changes.rowsRead.clear();
    if (isRepacking) layout.empty();
    await run(readEverything({ database, lease, setup, updater, changes }));
    // What surrounds the pages may have changed with the setup.
    for (const { number } of layout.usages) schedule.note(number, 'content', false, Date.now());
  }

  const choice = schedule.afterReading(requests.length > 0 || buildState.failure !== null, Date.now());
  if (!choice?.isComplete) return serve(choice?.files ?? []);
  await run(writeAside(choice.files));
  const linked = schedule.linkedFiles();
  for (const file of linked) await swapper.writeAside(file);
  const hasBuilt = readsEverything || changes.rowsRead.size > 0 || choice.files.length > 0;
  await swapper.swap([...choice.files, ...linked], async (sql) => {
    await removeDone(sql, 'requests', requests);
    for (const listener of listeners) await listener.swapped?.(sql);
    const dueAt = Math.min((await nextDueAt(sql)) ?? Infinity, schedule.nextViewCountsAt() ?? Infinity);
    await updateState(sql, {
      dueAt: dueAt < Infinity ? dueAt : null,
      builtAt: hasBuilt ? Date.now() : buildState.builtAt,
      failure: null,
      progress: null,
    });
  });
}

const DAMAGED = 'its tables do not agree with each other';
const IDS_USED_UP = 'the ids of its entries are nearly used up';

/**
 * One round: reads what changed, writes the files that it touches, and swaps them in.
 * Cut off anywhere, it leaves in the database all that the next round needs to finish the work.
 */
export async function build(collaborators: Collaborators, lease: Lease): Promise<void> {
  const { database, setupReader, mayBuild, onSwap, log } = collaborators;
  const { pool } = database;
  function startAfresh(reason: string): Promise<BuildRequest> {
    log.warn(`Video sitemap: ${reason}, so everything is built again.`);
    return lease.write((sql) => clearListing(sql).then(() => addRequest(sql, 'rebuild')));
  }

  // The requests come first: all that was committed before one of them is then seen by what follows.
  const requests = await readRequests(pool);
  const setup = await setupReader.read();
  const buildState = await readBuildState(database, pool);
  if (!mayBuild(buildState, setup)) return;
  if (!setup) return withdraw(pool, lease, requests).then(onSwap);

  if (!follows(buildState, setup)) {
    await lease.write(async (sql) => {
      await updateState(sql, { target: setup.fingerprint, findingsTarget: setup.findingsFingerprint });
      if (buildState.target === setup.fingerprint) await markStoredFindings(sql, setup);
      else await addRequest(sql, 'rebuild');
    });
    // The next round has any request that this has added.
    return;
  }
  if (await isDamaged(pool)) requests.push(await startAfresh(DAMAGED));
  if (await areEntryIdsUsedUp(pool)) requests.push(await startAfresh(IDS_USED_UP));
  try {
    await readAndServe(collaborators, lease, setup, buildState, requests);
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
    await startAfresh(DAMAGED);
  }
}
