import { setImmediate } from 'node:timers/promises';
import { chunk } from 'es-toolkit';

import { whereIdIn } from '../../platform/content/tables';
import type { Cell, Sql } from '../../platform/database/database';
import { createSerialTasks } from '../../platform/jobs/serial-tasks';
import { rowKeyOf } from '../../video/source-video';
import { readState, updateState } from '../changes/state';
import { Counters } from './counters';
import type { Entry, StoredEntry } from './entry';
import { COLUMNS, toCells } from './entry-rows';

const ROWS_PER_YIELD = 500;

/** `edit` covers publishes, deletions and dates that have come. */
export type Cause = 'edit' | 'rebuild';

/** Stores `after` in place of `before`, with their counters, and writes only what differs. */
export type ReplaceEntries = (sql: Sql, before: StoredEntry[], after: Entry[], cause: Cause) => Promise<void>;

const isChanged = (stored: Entry, entry: Entry): boolean =>
  stored.checksum !== entry.checksum ||
  stored.urlsKey !== entry.urlsKey ||
  !stored.placement !== !entry.placement;

/** For the holder of the build lease alone, which can therefore number the entries itself. */
export async function openEntryStore(pool: Sql): Promise<ReplaceEntries> {
  const counters = await Counters.read(pool);
  const [{ highest }] = await pool.table('entries').max({ highest: 'id' });
  let lastEntryId = Math.max(highest ?? 0, (await readState(pool)).lastEntryId ?? 0);

  return async (sql, before, after, cause) => {
    const removed = new Map(before.map((entry) => [rowKeyOf(entry), entry]));
    const added: Cell[][] = [];
    for (const entry of after) {
      const stored = removed.size > 0 ? removed.get(rowKeyOf(entry)) : undefined;
      const counter = counters.counterOf(entry);
      // Jobs find new work by the ids, so an edited video gets a new one.
      const keepsId = stored && (cause === 'rebuild' || !isChanged(stored, entry));
      const cells = toCells(keepsId ? stored.id : (lastEntryId += 1), entry, counter);
      const known = stored?.counterId === counter.id && toCells(stored.id, stored, counter);
      if (known && known.every((cell, column) => cell === cells[column])) {
        removed.delete(rowKeyOf(entry));
        continue;
      }
      counters.add(counter.id, 1);
      added.push(cells);
    }

    for (const { counterId } of removed.values()) counters.add(counterId, -1);
    const removedIds = Array.from(removed.values(), ({ id }) => id);
    if (removedIds.length > 0) await whereIdIn(sql.table('entries'), 'id', removedIds).delete();
    const inserting = createSerialTasks();
    for (const rows of chunk(added, ROWS_PER_YIELD)) {
      await inserting.begin(() => sql.insertRows('entries', COLUMNS, rows));
      await setImmediate();
    }
    await inserting.finish();
    await counters.save(sql);
    if (added.length > 0) await updateState(sql, { lastEntryId });
  };
}
