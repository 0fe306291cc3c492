import { isBlank } from '../../platform/text';
import { ImportRefusal } from '../import';
import { addNote } from '../tasks';
import type { CompletedVideo } from './complete';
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

/** Gives each changed video its versions, and reports one that cannot be stored. */
export async function* prepareVideos(
  run: Run,
  changed: AsyncIterable<CompletedVideo>,
): AsyncGenerator<PreparedVideo> {
  const { library, locales } = run;
  for await (const { video, links, fingerprint } of changed) {
    const { id, hreflang, values } = video;
    const { title } = namedVideo(id, values.title);
    run.task.signal.throwIfAborted();
    try {
      const versions = versionsOf(video, links, { locale: library.locale, locales });
      const lacksDescription = title !== null && isBlank(values.description);
      yield { id, title, fingerprint, versions, hreflang, lacksDescription };
    } catch (error) {
      if (!(error instanceof ImportRefusal)) throw error;
      addNote(run.task.report, 'failed', { id, title }, error.remark);
    }
  }
}
