import { yieldToEventLoop } from '../../platform/jobs/event-loop';
import type { Context } from './context';
import { createListingCounter } from './listing';
import type { ChangedVideo } from './listing';
import { mendVideo } from './mend-video';
import { addAttributes, addSamples, addSkip, skipOf } from './report';
import { targetsAfter } from './targets-table';

export const VIDEOS_PER_BATCH = 100;

/** Previews or runs a mend, from its cursor on. */
export async function mendTargets(context: Context): Promise<void> {
  const { core, documents, mend, signal } = context;
  const { report } = mend;
  const countListing = createListingCounter(context);
  for (;;) {
    const targets = await targetsAfter(core.database.pool, mend.id, report.cursor, VIDEOS_PER_BATCH);
    if (targets.length === 0) return;
    const entries = await documents.read(targets);
    const changed: ChangedVideo[] = [];
    for (const [position, target] of targets.entries()) {
      if (signal.aborted) break;
      try {
        // A record means that the video was changed just before a crash, and not yet counted.
        const outcome = target.undoRecord
          ? null
          : await mendVideo(context, target, entries[position] ?? null);
        if (!outcome || outcome.changes.length > 0) report.changed += 1;
        if (outcome?.changes.length) {
          changed.push({ ...outcome, target });
          addAttributes(context, target, outcome.changes);
          addSamples(context, target, outcome.changes, outcome.fileUrl);
        }
      } catch (error) {
        signal.throwIfAborted();
        addSkip(context, target, await skipOf(context, error));
      }
      report.cursor = target.id;
      report.done += 1;
      await yieldToEventLoop(core.shutdown);
    }
    await countListing(changed);
    signal.throwIfAborted();
  }
}
