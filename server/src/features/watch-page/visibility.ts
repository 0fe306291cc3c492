// Who may be shown which video. Pure.
import { uniqBy } from 'es-toolkit';

import { LIMITS } from '../../contracts/limits';
import { isExcluded, isPublic } from '../../sitemap/entries/entry';
import type { Entry, PageEntry } from '../../sitemap/entries/entry';
import { judgePage } from '../../sitemap/place/judge-page';
import type { WholeEntry } from '../../sitemap/read/make-entries';
import type { PageInclude } from './contract';

/** Whether the caller has asked for this, and may have it of this content type. */
export type Includes = (what: PageInclude, uid: string) => boolean;

export const NOTHING_MORE: Includes = () => false;

export const isExpired = ({ expirationDate }: Entry): boolean =>
  expirationDate !== null && expirationDate <= Date.now();

export function isVisible(entry: Entry, includes: Includes): boolean {
  if (isPublic(entry)) return true;
  const { uid, findings, videoHash, publicationDate } = entry;
  const isKeptOut = findings.some(({ kind }) => kind === 'excluded.transform' || kind === 'transform-failed');
  if (videoHash === null || isKeptOut || isExpired(entry)) return false;
  // An excluded video has no other finding, so its date is read again.
  if (isExcluded(entry))
    return includes('excluded', uid) && (publicationDate <= Date.now() || includes('scheduled', uid));
  return includes('scheduled', uid) && findings.some(({ kind }) => kind === 'scheduled');
}

export interface Selection {
  videos: WholeEntry[];
  /** What the sitemap has on their page. */
  listed: WholeEntry[];
}

/** What a page shows of its entries: the listed ones, those with an error, and then those that were asked for. */
export function selectOnPage(
  entries: (WholeEntry & PageEntry)[],
  defaultLocale: string,
  includes: Includes,
): Selection {
  const { listed, unlisted, hidden } = judgePage(entries, defaultLocale);
  const shown = [...listed, ...unlisted];
  const asked = hidden
    .map(({ entry }) => entry)
    .filter((entry) => !isPublic(entry) && isVisible(entry, includes))
    .filter((entry) => !shown.some(({ videoHash }) => videoHash === entry.videoHash));
  return {
    listed,
    videos: [...shown, ...uniqBy(asked, ({ videoHash }) => videoHash)].slice(0, LIMITS.videosPerPage),
  };
}
