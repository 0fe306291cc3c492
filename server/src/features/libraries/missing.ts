// A listing may pass over a video that is there, so the provider is asked by id before one counts as gone.
import { groupBy } from 'es-toolkit';

import { ADAPTERS } from './adapters';
import type { Absence, ListedVideo, Memory } from './adapters/adapter';
import type { Unavailability } from './contract';
import { LibraryFailure } from './failure';
import { linksOf } from './links-table';
import type { LinkSummary } from './links-table';
import type { Run } from './run';

/** The links of the videos that the listing lacks, by what is known of them. */
export interface Missing extends Record<Absence | 'unasked', LinkSummary[]> {
  /** How many videos the library follows. */
  librarySize: number;
  /** Why some were not asked about, unless their turn has yet to come. */
  failure?: LibraryFailure;
}

interface Options {
  names: string[];
  listedIds: ReadonlySet<string>;
  /** Whether somebody has agreed to withdrawals, and so waits for all of them. */
  isAgreed: boolean;
  /** Takes the videos that the provider has after all. */
  onFound(videos: ListedVideo[]): Promise<void>;
}

/** The reasons whose end can be seen without a key. */
const SEEN_WITHOUT_KEY: Unavailability[] = ['gone', 'private', 'not-embeddable'];

/** Those that have just left the listing, and then the others in turn, from where the last run stopped. */
export function inTurn(ids: string[], { recent = [], lastAsked = '' }: Memory): string[] {
  const rankOf = (id: string): number => (recent.includes(id) ? 0 : id > lastAsked ? 1 : 2);
  const ranks = groupBy(ids.toSorted(), rankOf);
  return [0, 1, 2].flatMap((rank) => ranks[rank] ?? []);
}

export async function findMissing(
  run: Run,
  { names, listedIds, isAgreed, onFound }: Options,
): Promise<Missing> {
  const { core, library, connection } = run;
  const { memory } = connection;
  const adapter = ADAPTERS[library.provider];
  const [inquiry, isPartial] = [adapter.inquiryOf?.(connection), adapter.isPartial?.(connection.secret)];
  const missing: Missing = { denied: [], elsewhere: [], unasked: [], librarySize: 0 };
  if (isPartial && !inquiry) return missing;

  const open = new Map<string, LinkSummary[]>();
  for (const name of names) {
    for await (const link of linksOf(core.database.pool, name)) {
      const { item, withdrawn, translation } = link;
      if (!withdrawn && !translation) missing.librarySize += 1;
      if (listedIds.has(item) || (isPartial && withdrawn && !SEEN_WITHOUT_KEY.includes(withdrawn))) continue;
      if (!inquiry || (withdrawn && !inquiry.includesWithdrawn)) missing.elsewhere.push(link);
      else open.set(item, [...(open.get(item) ?? []), link]);
    }
  }
  if (!inquiry) return missing;

  const ids = inTurn([...open.keys()], memory).slice(0, isAgreed && !isPartial ? undefined : inquiry.perRun);
  const isRecent = (id: string): boolean => memory.recent?.includes(id) === true;
  try {
    for await (const answers of inquiry.ask(ids, listedIds.values().next().value)) {
      const found = answers.flatMap((answer) => {
        const links = open.get(answer.id ?? '') ?? [];
        open.delete(answer.id ?? '');
        if ('absence' in answer) missing[answer.absence].push(...links);
        // oEmbed tells too little to follow a video by, but enough for one to return.
        const isNews = !isPartial || !('values' in answer) || links.some(({ withdrawn }) => withdrawn);
        return 'absence' in answer || !isNews ? [] : answer;
      });
      if (found.length > 0) await onFound(found);
    }
    memory.lastAsked = ids.findLast((id) => !isRecent(id)) ?? memory.lastAsked;
  } catch (error) {
    if (!(error instanceof LibraryFailure)) throw error;
    missing.failure = error;
  }
  if (!isPartial) return { ...missing, unasked: [...open.values()].flat() };
  const waiting = missing.failure ? [...open.keys()] : [...open.keys()].filter((id) => !ids.includes(id));
  memory.recent = [...listedIds, ...waiting.filter(isRecent).slice(0, 10 * inquiry.perRun)];
  return missing;
}
