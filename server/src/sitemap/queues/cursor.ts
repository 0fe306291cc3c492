import type { Sql } from '../../platform/database/database';
import type { Lease } from '../../platform/database/leases';
import { yieldToEventLoop } from '../../platform/jobs/event-loop';
import { readState } from '../changes/state';
import { selectEntries } from '../entries/entries-table';
import type { StoredEntry } from '../entries/entry';

const ENTRIES_PER_STEP = 250;
/** Then it starts again, and so finds the entries whose results were lost. */
const RESTART_MS = 86_400_000;
const MOST_RANGES = 50;

/** The ids above the first, up to the second. */
type Range = [after: number, until: number];

interface Position {
  isStored: boolean;
  startedAt: number;
  lastEntryId: number;
  /** Those that are still to be looked at, the highest first. */
  ranges: Range[];
}

/** A job's way through the entries. A new or edited entry has the highest id, so it comes before any backlog. */
export interface Cursor {
  hasMore(): Promise<boolean>;
  /**
   * What `pick` makes of the next entries that need work. Empty once none does.
   * The same entries come again until the job has stored a result that makes `pick` pass over them.
   */
  next<Work extends { entry: StoredEntry }>(
    lease: Lease,
    pick: (entries: StoredEntry[]) => Promise<Work[]>,
  ): Promise<Work[]>;
}

export function createCursor(pool: Sql, name: string): Cursor {
  async function read(): Promise<Position> {
    const row = await pool.table('cursors').where({ name }).first();
    const lastEntryId = (await readState(pool)).lastEntryId ?? 0;
    const ranges: Range[] = JSON.parse(row?.ranges ?? '[]');
    if (!row || (ranges.length === 0 && Date.now() > row.started_at + RESTART_MS))
      return { isStored: false, startedAt: Date.now(), lastEntryId, ranges: [[0, lastEntryId]] };
    if (lastEntryId > row.last_entry_id) ranges.unshift([row.last_entry_id, lastEntryId]);
    // Entries that have their results cost little to pass again.
    if (ranges.length > MOST_RANGES) ranges.push([0, ranges.splice(MOST_RANGES - 1)[0]?.[1] ?? 0]);
    return { isStored: true, startedAt: row.started_at, lastEntryId, ranges };
  }

  function save(lease: Lease, { isStored, startedAt, lastEntryId, ranges }: Position): Promise<unknown> {
    const row = { started_at: startedAt, last_entry_id: lastEntryId, ranges: JSON.stringify(ranges) };
    // A rebuild deletes the row to have all entries looked at again, and an update does not bring it back.
    return lease.write((sql) =>
      isStored
        ? sql.table('cursors').where({ name }).update(row)
        : sql.upsert('cursors', [{ name, ...row }], Object.keys(row)),
    );
  }

  return {
    hasMore: async () => (await read()).ranges.length > 0,
    async next(lease, pick) {
      for (;;) {
        const position = await read();
        const [range] = position.ranges;
        if (!range) return [];
        const inRange = pool.table('entries').where('id', '>', range[0]).where('id', '<=', range[1]);
        const entries = await selectEntries(inRange.orderBy('id', 'desc').limit(ENTRIES_PER_STEP));
        const found = entries.length > 0 ? await pick(entries) : [];
        if (found.length > 0) range[1] = Math.max(...found.map(({ entry }) => entry.id));
        else range[1] = (entries[ENTRIES_PER_STEP - 1]?.id ?? 0) - 1;
        if (range[1] <= range[0]) position.ranges.shift();
        await save(lease, position);
        if (found.length > 0) return found;
        await yieldToEventLoop(lease.signal);
      }
    },
  };
}
