import type { ReportedVideo, Unavailability } from '../../contracts/libraries';
import type { AvailableVideo, ListedVideo } from './adapters/adapter';
import { findLinkSummaries } from './links-table';
import type { LinkSummary } from './links-table';
import { digestOf } from './digests';
import { VIEW_COUNT_MS } from './plan';
import { addNote, titleOf } from './report';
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
  const { library, details, locales } = run;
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
      const remark = { kind: 'other-library', values: { name: main.library } } as const;
      addNote(details.warnings, { id, title: titleOf(values.title) }, remark);
    } else {
      const hasNewViews = String(values.viewCount ?? main.viewCount) !== String(main.viewCount);
      const areViewsDue = hasNewViews && Date.now() - main.syncedAt >= VIEW_COUNT_MS;
      if (main.fingerprint !== change.fingerprint || areViewsDue) return change;
    }
    details.unchanged += 1;
    return null;
  }

  async function changesIn(page: ListedVideo[]): Promise<ChangedVideo[]> {
    const ids = page.flatMap(({ id }) => id ?? []);
    const links = await findLinkSummaries(run.importParts.database.pool, library.provider, ids);
    const changed: (ChangedVideo | null)[] = [];
    for (const video of page) {
      const own = links.get(video.id ?? '') ?? [];
      if ('values' in video) {
        changed.push(changeOf(video, own));
        continue;
      }
      const { documentId, locale } = own.find(({ translation }) => !translation) ?? {};
      const reported: ReportedVideo = {
        id: video.id ?? '?',
        title: titleOf(video.title),
        documentId,
        locale,
      };
      if ('failure' in video) {
        addNote(details.failed, reported, video.failure);
      } else {
        unavailable.set(video.id, video.unavailable);
        addNote(details.warnings, reported, { kind: `unavailable.${video.unavailable}` });
      }
    }
    return changed.filter((video) => video !== null);
  }

  return { changesIn, unavailable };
}
