import { stableKeyOf } from '../../video/source-video';
import { hostOf, isListed } from '../entries/entry';
import type { Entry, ListedEntry } from '../entries/entry';
import { pageFormat } from '../write/sitemap-xml';
import { xmlBytes } from './judge-pages';
import type { PageChange } from './judge-pages';
import type { Layout, Place, Size } from './layout';

/** How a page has changed a file. A `linked` file cannot be served without the other linked ones. */
export type FileChange = 'view-count' | 'content' | 'linked';

export interface Placed {
  /** As they are to be stored. */
  entries: Entry[];
  changes: [file: number, change: FileChange][];
}

function hasSameXml(
  before: ListedEntry[],
  { listed, alternates }: PageChange,
  read: (xml: string) => string = (xml) => xml,
): boolean {
  return (
    before[0]?.placement.alternates === alternates &&
    before.length === listed.length &&
    before.every(({ xml }, rank) => {
      const next = listed[rank]?.xml ?? '';
      return xml === next || read(xml) === read(next);
    })
  );
}

function lastmodOf(before: ListedEntry[], change: PageChange, layout: Layout, now: number): number {
  const placement = before[0]?.placement;
  if (placement && hasSameXml(before, change, pageFormat.essence)) return placement.lastmod;
  if (placement && layout.wasServed(placement)) return now;
  return Math.max(placement?.lastmod ?? 0, ...change.listed.map(({ updatedAt }) => updatedAt));
}

const sizeOf = (page: string, videos: number, bytes: number, alternates = ''): Size => ({
  videos,
  bytes: bytes + pageFormat.overhead(page) + alternates.length,
});

/** Gives the judged pages their places in `layout`. */
export function placePages(pages: PageChange[], layout: Layout, now: number): Placed {
  const listedBefore = pages.map(({ before }) => before.filter(isListed));
  const formerPlaces = new Map<string, Place>();
  for (const before of listedBefore) {
    if (!before[0]) continue;
    const { page, placement } = before[0];
    layout.release(placement, sizeOf(page, before.length, xmlBytes(before), placement.alternates));
    for (const entry of before) formerPlaces.set(stableKeyOf(entry), entry.placement);
  }

  // Pages that have a place take it back first, so that no newcomer pushes one out.
  const keptPlaces = pages.map(({ page, listed, bytes, alternates }, index) => {
    const former = listedBefore[index]?.[0]?.placement;
    const isKept =
      former && listed.length > 0 && layout.reclaim(former, sizeOf(page, listed.length, bytes, alternates));
    return isKept ? former : undefined;
  });

  const { entries, changes }: Placed = { entries: [], changes: [] };
  pages.forEach((change, index) => {
    const { page, listed, unlisted, hidden, bytes, alternates, translationKey } = change;
    const [before = [], kept] = [listedBefore[index], keptPlaces[index]];
    const former = before[0]?.placement;
    const changed = former?.alternates === alternates ? 'content' : 'linked';
    if (former && !(kept && hasSameXml(before, change))) {
      const isViewCount = kept && hasSameXml(before, change, pageFormat.withoutViewCount);
      changes.push([former.file, isViewCount ? 'view-count' : changed]);
    }
    for (const { entry, rejection } of hidden)
      entries.push({ ...entry, rejection, position: null, placement: null });
    for (const [rank, entry] of unlisted.entries())
      entries.push({ ...entry, rejection: null, position: listed.length + rank, placement: null });
    if (!listed[0]) return;

    // A video whose URL changed stays in its file, so that one publish rewrites one file.
    const origins = formerPlaces.size > 0 ? listed.map((entry) => formerPlaces.get(stableKeyOf(entry))) : [];
    const { file, slot } =
      kept ?? layout.place(hostOf(page), sizeOf(page, listed.length, bytes, alternates), origins[0]);
    if (!kept) changes.push([file, changed]);
    for (const origin of [former, ...origins])
      if (origin && origin.file !== file) changes.push([origin.file, 'linked'], [file, 'linked']);
    const lastmod = lastmodOf(before, change, layout, now);
    listed.forEach((entry, position) => {
      const placement =
        position === 0
          ? { file, slot, lastmod, alternates, translationKey }
          : { file, slot: slot + position, lastmod };
      entries.push({ ...entry, rejection: null, position, placement });
    });
  });
  return { entries, changes };
}
