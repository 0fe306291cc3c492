import type { Change } from '../../sitemap/changes/queue';
import type { Entry } from '../../sitemap/entries/entry';
import { judgeWhole, videosOfRows } from '../../sitemap/read/make-entries';
import type { WholeEntry } from '../../sitemap/read/make-entries';
import { keyOfRow } from '../../sitemap/read/source';
import type { RowRef } from '../../sitemap/read/source';
import type { Setup } from '../../sitemap/setup';
import { judgeVideo } from '../../video/judge-video';
import type { Version } from '../redirects';

/** With the row, since a restored backup gives out the same ids again. */
export const keyOfChange = (change: Change): string => `${change.id} ${keyOfRow(change)}`;

/** The entries that these rows give now. */
export async function judgeRows(rows: RowRef[], setup: Setup): Promise<WholeEntry[]> {
  const parts: WholeEntry[][] = [];
  for await (const videos of videosOfRows(rows, setup)) parts.push(judgeWhole(videos, setup, Date.now()));
  return parts.flat();
}

/** The rows of these entries' documents, in every locale, also where a publish has replaced them. */
export async function currentRowsOf(
  entries: Pick<Entry, 'uid' | 'documentId'>[],
  { sources }: Setup,
): Promise<RowRef[]> {
  const rows: RowRef[] = [];
  for (const source of sources) {
    const documentIds = entries.filter(({ uid }) => uid === source.uid).map(({ documentId }) => documentId);
    if (documentIds.length === 0) continue;
    for (const rowId of await source.rowIdsOf(documentIds)) rows.push({ uid: source.uid, rowId });
  }
  return rows;
}

/** The entries that a document gives now in one locale. */
export async function judgeVersion(version: Version, setup: Setup): Promise<WholeEntry[]> {
  const entries = await judgeRows(await currentRowsOf([version], setup), setup);
  return entries.filter(({ locale }) => locale === version.locale);
}

/** The pages on which the rows of waiting changes have videos. A later write to a row comes with a later change. */
export interface ChangedPages {
  fingerprint: string;
  byChange: Map<string, string[]>;
}

/** Reads only the rows of the changes that `known` lacks, so a backlog is read once and not for each request. */
export async function findChangedPages(
  changes: Change[],
  setup: Setup,
  known: ChangedPages | null,
): Promise<ChangedPages> {
  const { fingerprint } = setup;
  const reusable = known?.fingerprint === fingerprint ? known.byChange : undefined;
  const unread = changes.filter((change) => !reusable?.has(keyOfChange(change)));
  const byRow = new Map<string, string[]>(unread.map((change) => [keyOfRow(change), []]));
  for await (const videos of videosOfRows(unread, setup)) {
    for (const video of videos) {
      const { page } = judgeVideo(video, setup, Date.now());
      if (page !== null) byRow.get(keyOfRow(video))?.push(page);
    }
  }
  const pagesOf = (change: Change): string[] =>
    reusable?.get(keyOfChange(change)) ?? byRow.get(keyOfRow(change)) ?? [];
  return { fingerprint, byChange: new Map(changes.map((change) => [keyOfChange(change), pagesOf(change)])) };
}
