import { isBlank } from '../../platform/text';
import { ImportRefusal } from '../import';
import { addNote } from '../tasks';
import { ADAPTERS } from './adapters';
import type { AvailableVideo } from './adapters/adapter';
import { LibraryFailure } from './failure';
import type { ChangedVideo } from './find-changes';
import { namedVideo } from './run';
import type { Run } from './run';
import { versionsOf } from './versions';
import type { Version } from './versions';

export interface PreparedVideo {
  id: string;
  title: string | null;
  /** `null` if something is still to be asked for, so that the next run takes the video up again. */
  fingerprint: string | null;
  versions: Version[];
  hreflang?: string;
  lacksDescription: boolean;
}

export const valuesOf = ({ versions }: PreparedVideo): object[] => versions.map(({ values }) => values);

/** In one run. The videos past these get their chapters in the next runs. */
const MOST_CHAPTER_REQUESTS = 500;

/**
 * Gives each changed video its chapters and its versions, and reports one that cannot be stored.
 * Chapters are asked for after the listing, which would otherwise run into the provider's rate limit.
 */
export async function* prepareVideos(
  run: Run,
  changed: AsyncIterable<ChangedVideo>,
): AsyncGenerator<PreparedVideo> {
  const { library, locales, connection } = run;
  const { chaptersOf } = ADAPTERS[library.provider];
  let requestsLeft = run.task.step === 'preview' ? 0 : MOST_CHAPTER_REQUESTS;

  /** `null` if the provider cannot be asked now. Chapters are worth no failed run. */
  async function withChapters(video: AvailableVideo): Promise<AvailableVideo | null> {
    if (!chaptersOf) return video;
    if (requestsLeft-- <= 0) return null;
    try {
      return { ...video, values: { ...video.values, chapters: await chaptersOf(video.id, connection) } };
    } catch (error) {
      if (!(error instanceof LibraryFailure)) throw error;
      // Not every plan has chapters.
      if (['not-found', 'secret-refused', 'reply-unreadable'].includes(error.remark.kind)) return video;
      requestsLeft = 0;
      return null;
    }
  }

  for await (const { video, links, fingerprint } of changed) {
    const { id, hreflang, values } = video;
    const { title } = namedVideo(id, values.title);
    run.task.signal.throwIfAborted();
    const whole = await withChapters(video);
    try {
      const versions = versionsOf(whole ?? video, links, { locale: library.locale, locales });
      const lacksDescription = title !== null && isBlank(values.description);
      yield { id, title, fingerprint: whole && fingerprint, versions, hreflang, lacksDescription };
    } catch (error) {
      if (!(error instanceof ImportRefusal)) throw error;
      addNote(run.task.report, 'failed', { id, title }, error.remark);
    }
  }
}
