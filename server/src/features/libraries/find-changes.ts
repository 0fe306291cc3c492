import { addNote } from '../tasks';
import { ADAPTERS } from './adapters';
import type { AvailableVideo, ListedVideo } from './adapters/adapter';
import { digestOf } from './digests';
import { findLinkSummaries } from './links-table';
import type { LinkSummary } from './links-table';
import { VIEW_COUNT_MS } from './plan';
import { isAnothers, namedVideo } from './run';
import type { Run } from './run';

/** A video that is new to the library, or has changed at its provider. */
export interface ChangedVideo {
  video: AvailableVideo;
  links: LinkSummary[];
  fingerprint: string;
  /** Set for one that seems unchanged, and whose turn it is to be asked for its password. */
  isReread?: boolean;
}

export interface ChangeFinder {
  /**
   * Counts the videos of a page that need no saving, notes those that are withheld, and gives the others.
   * `formerIds` has, by id, the ids under which videos are linked.
   */
  changesIn(page: ListedVideo[], formerIds?: ReadonlyMap<string, string>): Promise<ChangedVideo[]>;
  /** Where the next run is to go on reading passwords again. */
  nextReread(): number;
}

/** A password may be set without a trace in the listing, so each run asks again for this many unchanged videos. */
const REREADS_PER_RUN = 200;

export function createChangeFinder(run: Run): ChangeFinder {
  const { library, locales } = run;
  const { report } = run.task;
  const { rereadFrom = 0 } = run.connection.memory;
  const rereadEnd = ADAPTERS[library.provider].hidesPasswords ? rereadFrom + REREADS_PER_RUN : 0;
  let position = 0;

  const fingerprintOf = ({ values, ...rest }: AvailableVideo): string =>
    digestOf([library.name, library.publish === true, locales, { ...values, viewCount: null }, rest]);

  function changeOf(video: AvailableVideo, links: LinkSummary[]): ChangedVideo | null {
    const { id, values } = video;
    const change = { video, links, fingerprint: fingerprintOf(video) };
    const main = links.find(({ translation }) => !translation);
    if (!main) return change;
    if (isAnothers(run, main) && main.withdrawn !== 'gone') {
      run.othersVideos.set(main.documentId, id);
      addNote(report, 'warnings', namedVideo(id, values.title), {
        kind: 'other-library',
        values: { name: main.library },
      });
      return null;
    }
    const hasNewViews = String(values.viewCount ?? main.viewCount) !== String(main.viewCount);
    const areViewsDue = hasNewViews && Date.now() - main.syncedAt >= VIEW_COUNT_MS;
    if (main.fingerprint !== change.fingerprint || areViewsDue) return change;
    position += 1;
    return position > rereadFrom && position <= rereadEnd ? { ...change, isReread: true } : null;
  }

  /** Where a video was withdrawn from several Videos of the site, it returns in each. */
  function changesOf(video: AvailableVideo, links: LinkSummary[]): ChangedVideo[] {
    const mains = links.filter(({ translation }) => !translation);
    const groups =
      mains.length > 1
        ? mains.map((main) => links.filter((link) => link.documentId === main.documentId))
        : [links];
    const changes = groups.flatMap((group) => changeOf(video, group) ?? []);
    if (changes.length === 0) report.counts.unchanged += 1;
    return changes;
  }

  const changesIn: ChangeFinder['changesIn'] = async (page, formerIds) => {
    const ids = page.map(({ id }) => formerIds?.get(id ?? '') ?? id ?? '');
    const found = await findLinkSummaries(run.core.database.pool, library.provider, ids);
    return page.flatMap((video, at) => {
      const links = (found.get(ids[at] ?? '') ?? []).filter(({ locale }) => locales.includes(locale));
      if ('values' in video) return changesOf(video, links);
      if ('unavailable' in video) run.withheld.set(video.id, { video, links });
      else {
        const main = links.find(({ translation }) => !translation);
        addNote(report, 'failed', namedVideo(video.id ?? '?', video.title, main), video.failure);
      }
      return [];
    });
  };

  return { changesIn, nextReread: () => (position > rereadEnd ? rereadEnd : 0) };
}
