import type { BuildListener, Hooks } from '../../sitemap/hooks';
import type { Setup } from '../../sitemap/setup';
import { builtOf, pagesToRefresh } from './events';
import type { AlertEvent } from './events';
import { VIDEOS_REMEMBERED, lostVideos } from './losses';
import { enqueue, releaseEvents } from './outbox-table';
import { scheduleSummary } from './summary';

/** From a swap until its events: by then every instance serves the new files. */
const SETTLE_MS = 1_000;

/** Writes events to the outbox, in the transactions of what they tell of. */
export function createRecorder(
  wakeEmitter: (delayMs: number) => void,
): Pick<Hooks, 'buildListener' | 'jobFailed'> {
  function buildListener({ settings }: Setup): BuildListener {
    const startedAt = Date.now();
    // Once a build has more pages than an event holds, no further ones are looked for.
    const pages = new Set<string>();
    let isTruncated = false;
    let remembered = 0;
    return {
      async entriesStored(sql, before, after) {
        const events: AlertEvent[] = [];
        const changed = isTruncated ? [] : pagesToRefresh(before, after);
        if (changed.length > 0) {
          for (const page of changed) pages.add(page);
          isTruncated = builtOf([...pages]).truncated;
          events.push({ name: 'built', data: builtOf(changed, isTruncated) });
        }
        const lost = lostVideos(before, after);
        const videos = lost.slice(0, VIDEOS_REMEMBERED - remembered);
        remembered += videos.length;
        if (lost.length > 0) events.push({ name: 'left-out', data: { count: lost.length, videos } });
        await enqueue(
          sql,
          'events',
          events.map((event) => ({ event, dueAt: null })),
        );
      },
      async swapped(sql) {
        const isScheduled = settings.alerts?.weekly && (await scheduleSummary(sql));
        // A file that is still dirty was changed in this round, and is served by the next.
        const heldSince = (await sql.table('file_usages').where('priority', '>', 0).first('id'))
          ? startedAt
          : undefined;
        if ((await releaseEvents(sql, Date.now() + SETTLE_MS, heldSince)) || isScheduled)
          wakeEmitter(SETTLE_MS);
      },
    };
  }

  return {
    buildListener,
    async jobFailed(sql, data) {
      await enqueue(sql, 'events', [{ event: { name: 'failed', data }, dueAt: Date.now() }]);
      wakeEmitter(SETTLE_MS);
    },
  };
}
