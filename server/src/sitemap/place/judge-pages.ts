import { stableKeyOf } from '../../video/source-video';
import { hasPage } from '../entries/entry';
import type { Entry, PageEntry } from '../entries/entry';
import { mediaIn } from '../write/video-xml';
import { BYTES_PER_PAGE, judgePage } from './judge-page';
import type { PageJudgement } from './judge-page';

export interface Update {
  /** The stored entries of the rows that were read again. */
  outgoing: Entry[];
  /** What those rows give now, not yet judged with their pages. */
  incoming: Entry[];
  /** The other stored entries on the pages of both. */
  neighbours: Entry[];
}

export interface PageChange extends PageJudgement {
  page: string;
  /** The videos that the page showed, in their order. */
  before: PageEntry[];
  /** The XML of the language links that it is to have. */
  alternates?: string;
  translationKey?: number;
}

export const xmlBytes = (entries: Entry[]): number =>
  entries.reduce((sum, { xml }) => sum + Buffer.byteLength(xml), 0);

/** Judges again every page that an update touches. */
export function judgePages({ outgoing, incoming, neighbours }: Update, defaultLocale: string): PageChange[] {
  const pages = new Map<string, Record<'before' | 'after', PageEntry[]>>();
  function add(entry: Entry, side: 'before' | 'after'): void {
    if (!hasPage(entry)) return;
    const members = pages.get(entry.page) ?? { before: [], after: [] };
    pages.set(entry.page, members);
    members[side].push(entry);
  }
  for (const entry of [...incoming, ...neighbours]) add(entry, 'after');
  for (const entry of [...outgoing, ...neighbours]) if (entry.position !== null) add(entry, 'before');
  return Array.from(pages, ([page, { before, after }]) => {
    const { listed, unlisted, hidden, bytes } = judgePage(after, defaultLocale);
    before.sort((a, b) => Number(a.position) - Number(b.position));
    return { page, before, listed, unlisted, hidden, bytes };
  });
}

/**
 * Whether the videos that this page has hidden may now be shown, or be hidden for another reason.
 * While every video that it showed stays as it was, they cannot, and a crowded page need not load them.
 */
export function mayChangeHidden({ before, listed, unlisted }: PageChange): boolean {
  if (before.length === 0) return false;
  const claimOf = (entry: PageEntry, isListed: boolean): string =>
    `${stableKeyOf(entry)} ${entry.createdAt} ${entry.videoHash} ${isListed && mediaIn(entry.xml)}`;
  const claims = new Set([
    ...listed.map((entry) => claimOf(entry, true)),
    ...unlisted.map((entry) => claimOf(entry, false)),
  ]);
  return (
    before.some((entry) => !claims.has(claimOf(entry, entry.placement !== null))) ||
    xmlBytes(before) > BYTES_PER_PAGE / 2
  );
}

/** As `judgePages`, with the neighbours that the judgement needs. `read` gives the stored entries of pages. */
export async function judgeWithNeighbours<Stored extends Entry>(
  { outgoing, incoming }: Omit<Update, 'neighbours'>,
  defaultLocale: string,
  read: (pages: Set<string>, which: 'shown' | 'hidden') => Promise<Stored[]>,
): Promise<{ pages: PageChange[]; neighbours: Stored[] }> {
  const touched = new Set([...outgoing, ...incoming].flatMap(({ page }) => page ?? []));
  const shown = await read(touched, 'shown');
  const pages = judgePages({ outgoing, incoming, neighbours: shown }, defaultLocale);
  const hidden = await read(new Set(pages.filter(mayChangeHidden).map(({ page }) => page)), 'hidden');
  if (hidden.length === 0) return { pages, neighbours: shown };
  const neighbours = [...shown, ...hidden];
  return { pages: judgePages({ outgoing, incoming, neighbours }, defaultLocale), neighbours };
}
