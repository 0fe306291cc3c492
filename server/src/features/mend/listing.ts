import { LIMITS } from '../../contracts/limits';
import type { VideoField } from '../../contracts/video';
import type { InspectedEntry } from '../../sitemap/findings/inspector';
import type { Context } from './context';
import type { VideoOutcome } from './mend-document';

/** The fields that can put a video on another page, or make it the same as another. */
const PLACING_FIELDS: VideoField[] = ['pageUrl', 'slug', 'title', 'file', 'contentUrl', 'playerUrl'];

/** Counts the videos that the sitemap gains and loses, by its own rules. Call it with each batch of a bulk edit. */
export function createListingCounter({
  core,
  setup,
  task: { report },
}: Context): (changed: VideoOutcome[]) => Promise<void> {
  /** By page, the file or player of each video that the bulk edit has put there, and that no build may have seen. */
  const placed = new Map<string | null, (string | null)[]>();

  function place({ page, video }: InspectedEntry): boolean {
    const [others, media] = [placed.get(page) ?? [], video.contentUrl ?? video.playerUrl];
    if (others.includes(media) || others.length >= LIMITS.videosPerPage) return false;
    placed.set(page, others.concat(media));
    return true;
  }

  return async (changed) => {
    // As the newest of its page, a video displaces no other, whose loss would go uncounted.
    const createdAt = Date.now();
    // The inspector hands `item` back, and nothing for what is no longer a video.
    const videos = changed.flatMap(({ target, video }) =>
      video ? { ...video, item: String(target.id), createdAt } : [],
    );
    const inspected = new Map((await core.inspector.inspect(videos, setup)).map((one) => [one.item, one]));
    for (const { target, changes } of changed) {
      const entry = inspected.get(String(target.id));
      const stays = target.state === 'listed' && !changes.some(({ field }) => PLACING_FIELDS.includes(field));
      const isListed = entry?.xml && (stays || place(entry));
      if (target.state === 'left-out' && isListed) report.counts.listed += 1;
      if (target.state === 'listed' && !isListed) report.counts.leftOut += 1;
    }
  };
}
