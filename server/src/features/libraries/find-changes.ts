import { addNote } from '../tasks';
import type { Unavailability } from './contract';
import type { AvailableVideo, ListedVideo } from './adapters/adapter';
import { findLinkSummaries } from './links-table';
import type { LinkSummary } from './links-table';
import { digestOf } from './digests';
import { VIEW_COUNT_MS } from './plan';
import { namedVideo } from './run';
import type { Run } from './run';

/** A video that is new to the library, or has changed at its provider. */
export interface ChangedVideo {
  video: AvailableVideo;
  links: LinkSummary[];
  fingerprint: string;
}

export interface ChangeFinder {
  /** Counts and reports the videos of a page that need no saving, and gives the others. */
  changesIn(page: ListedVideo[]): Promise<ChangedVideo[]>;
  /** By id, the videos so far that are not to be shown. */
  unavailable: ReadonlyMap<string, Unavailability>;
}

export function createChangeFinder(run: Run): ChangeFinder {
  const { library, locales } = run;
  const { report } = run.task;
  const unavailable = new Map<string, Unavailability>();

  const fingerprintOf = ({ values, ...rest }: AvailableVideo): string =>
    digestOf([library.name, library.publish === true, locales, { ...values, viewCount: null }, rest]);

  function changeOf(video: AvailableVideo, links: LinkSummary[]): ChangedVideo | null {
    const { id, values } = video;
    const change = { video, links, fingerprint: fingerprintOf(video) };
    const main = links.find(({ translation }) => !translation);
    if (!main) return change;
    if (
      main.library !== library.name &&
      run.libraryNames.includes(main.library) &&
      main.withdrawn !== 'gone'
    ) {
      addNote(report, 'warnings', namedVideo(id, values.title), {
        kind: 'other-library',
        values: { name: main.library },
      });
    } else {
      const hasNewViews = String(values.viewCount ?? main.viewCount) !== String(main.viewCount);
      const areViewsDue = hasNewViews && Date.now() - main.syncedAt >= VIEW_COUNT_MS;
      if (main.fingerprint !== change.fingerprint || areViewsDue) return change;
    }
    report.counts.unchanged += 1;
    return null;
  }

  async function changesIn(page: ListedVideo[]): Promise<ChangedVideo[]> {
    const ids = page.flatMap(({ id }) => id ?? []);
    const links = await findLinkSummaries(run.core.database.pool, library.provider, ids);
    const changed: (ChangedVideo | null)[] = [];
    for (const video of page) {
      const own = links.get(video.id ?? '') ?? [];
      if ('values' in video) {
        changed.push(changeOf(video, own));
        continue;
      }
      const named = namedVideo(
        video.id ?? '?',
        video.title,
        own.find(({ translation }) => !translation),
      );
      if ('failure' in video) {
        addNote(report, 'failed', named, video.failure);
      } else {
        unavailable.set(video.id, video.unavailable);
        addNote(report, 'warnings', named, { kind: `unavailable.${video.unavailable}` });
      }
    }
    return changed.filter((video) => video !== null);
  }

  return { changesIn, unavailable };
}
