import { INDEX_NOW } from '../domain/index-now';
import { nextComparisonAt } from '../domain/pace';
import { releaseAnnouncements } from '../storage/announcements';
import type { Database, Sql } from '../storage/database';
import { dueRows, entriesInRange, nextDueAt } from '../storage/entries';
import { Damaged, clearListing, isDamaged } from '../storage/integrity';
import { clearLeads } from '../storage/leads';
import type { Lease } from '../storage/leases';
import { addRequest, readChanges, readRequests, removeDone } from '../storage/queue';
import type { BuildRequest } from '../storage/queue';
import { readPulse, updateState } from '../storage/state';
import type { Pulse } from '../storage/state';
import { readTallies } from '../storage/tallies';
import { createRelister } from './relister';
import type { Relister } from './relister';
import { sourceOf } from './setup';
import type { Setup, SetupReader } from './setup';
import { swapFiles, writeFiles } from './swap';
import { BATCH, breathe, walk } from './walk';

/** The share of a rebuild that goes to reading. The rest writes the files. */
const READING_SHARE = 0.85;

interface Round {
  database: Database;
  pool: Sql;
  lease: Lease;
  setup: Setup;
  relister: Relister;
  /** Whether changes go to IndexNow. What a rebuild finds by itself never does. */
  announce: boolean;
}

async function inBatches<Item>(
  next: () => Promise<Item[]>,
  handle: (items: Item[]) => Promise<void>,
): Promise<number> {
  for (let count = 0; ;) {
    const items = await next();
    if (items.length > 0) await handle(items);
    count += items.length;
    if (items.length < BATCH) return count;
  }
}

async function discardChanges(pool: Sql, lease: Lease, { lastChange }: Pulse): Promise<void> {
  await inBatches(
    () => readChanges(pool, lastChange ?? 0, BATCH),
    (changes) => lease.write((sql) => removeDone(sql, 'changes', changes)).then(() => breathe(lease.signal)),
  );
}

async function readEverything(round: Round, pulse: Pulse, repack: boolean): Promise<void> {
  const { database, pool, lease, setup, relister, announce } = round;
  // What was committed before now is about to be read anyway, but only as a change is it announced.
  if (announce) await readChanged(round, pulse);
  else await discardChanges(pool, lease, pulse);
  if (!setup.settings.hreflang) await lease.write(clearLeads);
  const start = Date.now();
  const { layout } = relister;
  if (repack) layout.empty();
  for (const { number } of layout.loads) layout.markDirty(number);

  const uids = new Set([...setup.sources, ...(await readTallies(pool))].map(({ uid }) => uid));
  for (const [position, uid] of [...uids].entries()) {
    const source = sourceOf(setup, uid);
    const lastRowId = await source.lastRowId();
    for await (const { range, videos } of walk(pool, source, lease.signal)) {
      const share = range.until === null ? 1 : Math.min(1, range.until / lastRowId);
      const progress = (READING_SHARE * (position + share)) / uids.size;
      const stored = await entriesInRange(pool, range);
      await relister.relist([{ source, stored, videos }], {
        alongside: (sql) => updateState(sql, { progress }),
      });
      if (announce) await readChanged(round, await readPulse(database, pool));
    }
  }
  // This was a comparison too. One that only compares takes about a quarter of the time.
  await updateState(pool, { compareAt: nextComparisonAt(Date.now(), (Date.now() - start) / 4) });
}

/** Takes the changes up to the one that was last when the round began, so that a busy site still gets its swap. */
async function readChanged({ pool, relister, announce }: Round, { lastChange }: Pulse): Promise<number> {
  const now = Date.now();
  const changed = await inBatches(
    () => readChanges(pool, lastChange ?? 0, BATCH),
    async (changes) =>
      relister.relist(await relister.readRows(changes), {
        announce,
        alongside: (sql) => removeDone(sql, 'changes', changes),
      }),
  );
  const due = await inBatches(
    () => dueRows(pool, now, BATCH),
    async (rows) => relister.relist(await relister.readRows(rows), { announce }),
  );
  return changed + due;
}

/** Without a site nothing can be listed, and nothing is kept. */
async function withdraw(pool: Sql, lease: Lease, requests: BuildRequest[]): Promise<void> {
  await swapFiles(pool, lease, [], async (sql) => {
    await clearListing(sql);
    await removeDone(sql, 'requests', requests);
    await updateState(sql, { target: null, builtAt: null, dueAt: null });
  });
}

function startAfresh(lease: Lease): Promise<BuildRequest> {
  return lease.write((sql) => clearListing(sql).then(() => addRequest(sql, 'rebuild')));
}

/**
 * One round: reads what changed, writes the files that it touches, and swaps them in.
 * Cut off anywhere, it leaves in the database all that the next round needs to finish the work.
 */
export async function build(
  database: Database,
  lease: Lease,
  setupReader: SetupReader,
  mayBuild: (pulse: Pulse, setup: Setup | null) => boolean,
): Promise<void> {
  const { pool } = database;
  // The requests come first: all that was committed before one of them is then seen by what follows.
  const requests = await readRequests(pool);
  const setup = await setupReader.read();
  const pulse = await readPulse(database, pool);
  if (!mayBuild(pulse, setup)) return;
  if (!setup) {
    await discardChanges(pool, lease, pulse);
    return withdraw(pool, lease, requests);
  }

  if (pulse.target !== setup.fingerprint) {
    await lease.write(async (sql) => {
      await updateState(sql, { target: setup.fingerprint });
      // After the tables were emptied nobody has the claim, and two configs would take turns for ever.
      await updateState(sql, { claim: setupReader.configPrint }, { claim: null });
      requests.push(await addRequest(sql, 'rebuild'));
    });
  }
  if (await isDamaged(pool)) requests.push(await startAfresh(lease));

  const relister = await createRelister(pool, lease, setup);
  const announce = setup.settings.indexNow && pulse.builtAt !== null;
  const round: Round = { database, pool, lease, setup, relister, announce };
  const kinds = new Set(requests.map(({ kind }) => kind));
  const readsEverything = kinds.has('rebuild') || kinds.has('repack');
  if (readsEverything) await readEverything(round, pulse, kinds.has('repack'));
  const rowsRead = await readChanged(round, readsEverything ? await readPulse(database, pool) : pulse);
  const hasBuilt = readsEverything || rowsRead > 0 || pulse.dirtyFile !== null;

  try {
    const files = await writeFiles(pool, lease, setup, relister.layout.loads);
    const dueAt = await nextDueAt(pool);
    await swapFiles(pool, lease, files, async (sql) => {
      await removeDone(sql, 'requests', requests);
      if (announce) await releaseAnnouncements(sql, Date.now() + INDEX_NOW.settleMs);
      await updateState(sql, { dueAt, builtAt: hasBuilt ? Date.now() : pulse.builtAt });
    });
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
    await startAfresh(lease);
  }
}
