// What an update of the entries does to the redirects. Pure.
import { uniqBy } from 'es-toolkit';

import { hasPage, isExcluded, isPublic } from '../../sitemap/entries/entry';
import type { Entry, PageEntry } from '../../sitemap/entries/entry';
import type { Sites } from '../../video/sites';

/** A document in one locale. Its videos are not told apart by their places in a list, which shift. */
export type Version = Pick<Entry, 'uid' | 'documentId' | 'locale'>;

export const versionKeyOf = ({ uid, documentId, locale }: Version): string =>
  `${uid} ${documentId} ${locale}`;

/** A page that showed a video of this version. It follows that video, so there are no chains. */
export interface Redirect extends Version, Pick<Entry, 'videoHash'> {
  from: string;
  /** `null` while the video is on no public page. */
  to: string | null;
}

type Shown = Pick<PageEntry, 'page' | 'videoHash'>;

export const shownAmong = <Given extends Entry>(entries: Given[]): (Given & PageEntry)[] =>
  entries.filter(hasPage).filter(isPublic);

/** Where a video is, which was on the page `last` or on none. `had` and `has` are all that its version showed and shows. */
export function successorOf<Given extends Shown>(
  last: { page: string | null; videoHash: number | null },
  had: Shown[],
  has: Given[],
): Given | undefined {
  const stayed = has.find(({ page }) => page === last.page);
  if (stayed) return stayed;
  const oldPages = new Set(had.map(({ page }) => page));
  const fresh = has.filter(({ page }) => !oldPages.has(page));
  const same = [...fresh, ...has].find(({ videoHash }) => videoHash === last.videoHash);
  // With one page before and after, the video may have been replaced at the same time.
  const isOnlyPage =
    oldPages.size <= Number(last.page !== null) && has.every(({ page }) => page === has[0]?.page);
  return same ?? (isOnlyPage ? fresh[0] : undefined);
}

function byKey<Member>(members: Member[], keyOf: (member: Member) => string): Map<string, Member[]> {
  const groups = new Map<string, Member[]>();
  for (const member of members) {
    const key = keyOf(member);
    if (!groups.get(key)?.push(member)) groups.set(key, [member]);
  }
  return groups;
}

/** Gives the pages of a site whose URL has changed its new one, since that alone moves no page. */
function onPresentSites(entries: PageEntry[], after: Entry[], { siteUrls, origins }: Sites): PageEntry[] {
  const siteUrlOf = ({ page, pathStart }: PageEntry): string => page.slice(0, pathStart);
  if (entries.every((entry) => siteUrls.includes(siteUrlOf(entry)))) return entries;
  const successors = byKey(after.filter(hasPage), versionKeyOf);
  return entries.flatMap((entry) => {
    if (siteUrls.includes(siteUrlOf(entry))) return entry;
    const [next] = successors.get(versionKeyOf(entry)) ?? [];
    const page = next && siteUrlOf(next) + entry.page.slice(entry.pathStart);
    // A page URL may lie on a site's host and outside its folder.
    if (origins.includes(siteUrlOf(entry)) && (!page || page !== next.page)) return entry;
    return page ? { ...entry, page } : [];
  });
}

export interface Moves {
  /** The stored redirects from these pages, and those of these versions, may change. */
  pages: Set<string>;
  versions: Version[];
  /** What stands in place of a stored redirect: itself, another, or none. */
  follow(redirect: Redirect): Redirect | null;
  /** From the pages that are left without a video. */
  added: Redirect[];
}

/** Both lists hold all that the pages which they touch show. `null` if every video is where it was. */
export function movesOf(before: Entry[], after: Entry[], sites: Sites): Moves | null {
  const [was, is] = [onPresentSites(shownAmong(before), after, sites), shownAmong(after)];
  const spotOf = (entry: Entry): string => `${versionKeyOf(entry)} ${entry.page}`;
  const lacking = (entries: PageEntry[], others: Entry[]): PageEntry[] => {
    const spots = new Set(others.map(spotOf));
    return entries.filter((entry) => !spots.has(spotOf(entry)));
  };
  const [left, came] = [lacking(was, is), lacking(is, was)];
  // A site may show an excluded video, so its page must not redirect either.
  const excluded = byKey(
    lacking(after.filter(hasPage).filter(isExcluded), before.filter(isExcluded)),
    ({ page }) => page,
  );
  if (left.length + came.length + excluded.size === 0) return null;

  const [had, has] = [byKey(was, versionKeyOf), byKey(is, versionKeyOf)];
  const onPage = byKey(is, ({ page }) => page);
  const changed = new Map([...left, ...came].map((entry) => [versionKeyOf(entry), entry]));

  function redirectOf(
    from: string,
    last: Version & { page: string | null; videoHash: number | null },
  ): Redirect {
    const key = versionKeyOf(last);
    // Where other videos keep the page that it has left, the redirect stays with them.
    const next =
      successorOf(last, had.get(key) ?? [], has.get(key) ?? []) ?? onPage.get(last.page ?? '')?.[0];
    const { uid, documentId, locale, videoHash } = next ?? last;
    return { from, to: next?.page ?? null, uid, documentId, locale, videoHash };
  }

  const departures = left
    .filter(({ page }) => !onPage.has(page))
    .map((entry) => redirectOf(entry.page, entry))
    .sort((a, b) => Number(a.to === null) - Number(b.to === null));
  const added = uniqBy(departures, ({ from }) => from);
  const vacated = new Set(added.map(({ from }) => from));
  return {
    pages: new Set([...came.map(({ page }) => page), ...excluded.keys(), ...vacated]),
    versions: [...changed.values()],
    added,
    follow(redirect) {
      const { from, to } = redirect;
      if (onPage.has(from) || vacated.has(from) || excluded.has(from)) return null;
      if (!changed.has(versionKeyOf(redirect))) return redirect;
      const next = redirectOf(from, { ...redirect, page: to });
      return next.to === to && versionKeyOf(next) === versionKeyOf(redirect) ? redirect : next;
    },
  };
}
