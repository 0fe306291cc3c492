import type { Finding } from '../../contracts/findings';
import { LIMITS } from '../../contracts/limits';
import { isCandidate, isPublic } from '../entries/entry';
import type { PageEntry } from '../entries/entry';
import { mediaIn } from '../write/video-xml';

/** A page must fit into one file, with room for what surrounds its videos. */
export const BYTES_PER_PAGE = LIMITS.bytesPerFile - 1_048_576;

export interface PageJudgement<Judged extends PageEntry = PageEntry> {
  /** Those of the default locale come first, and then the oldest. */
  listed: Judged[];
  /** An error leaves these out of the sitemap, and the page shows them after the listed ones. */
  unlisted: Judged[];
  /** All the others. `rejection` is why the page turned a candidate down. */
  hidden: { entry: Judged; rejection: Finding | null }[];
  /** Of the listed videos' XML. */
  bytes: number;
}

function compareText(a: string | null, b: string | null): number {
  return Number((a ?? '') > (b ?? '')) - Number((a ?? '') < (b ?? ''));
}

/** An entry's second item comes before its tenth. */
const byPosition = new Intl.Collator('en', { numeric: true });

function oldestFirst(a: PageEntry, b: PageEntry): number {
  return (
    a.createdAt - b.createdAt ||
    compareText(a.documentId, b.documentId) ||
    compareText(a.locale, b.locale) ||
    byPosition.compare(a.item ?? '', b.item ?? '') ||
    compareText(a.item, b.item) ||
    compareText(a.uid, b.uid) ||
    a.rowId - b.rowId
  );
}

function duplicateOf(holder: PageEntry, entry: PageEntry): Finding {
  const { locale } = holder;
  if (locale === null || entry.locale === null || locale === entry.locale)
    return { kind: 'duplicate', field: 'slug' };
  const isTranslation = holder.uid === entry.uid && holder.documentId === entry.documentId;
  return {
    kind: isTranslation ? 'translation-same-page' : 'duplicate.locale',
    field: 'slug',
    values: { locale },
  };
}

/** Judges the videos of one page together. The order in which they are given makes no difference. */
export function judgePage<Judged extends PageEntry>(
  entries: Judged[],
  defaultLocale: string,
): PageJudgement<Judged> {
  const [only] = entries;
  if (only && entries.length === 1 && isCandidate(only))
    return { listed: entries, unlisted: [], hidden: [], bytes: Buffer.byteLength(only.xml) };

  const isTranslation = ({ locale }: Judged): number => Number(locale !== null && locale !== defaultLocale);
  const inOrder = entries.toSorted((a, b) => isTranslation(a) - isTranslation(b) || oldestFirst(a, b));
  const holders = new Map<string, Judged>();
  const hidden: PageJudgement<Judged>['hidden'] = [];
  let bytes = 0;
  let isFull = false;
  for (const entry of inOrder.filter(isCandidate)) {
    const media = mediaIn(entry.xml);
    const holder = holders.get(media);
    const size = Buffer.byteLength(entry.xml);
    isFull ||= !holder && (holders.size === LIMITS.videosPerPage || bytes + size > BYTES_PER_PAGE);
    if (holder) hidden.push({ entry, rejection: duplicateOf(holder, entry) });
    else if (isFull) hidden.push({ entry, rejection: { kind: 'page-full', field: 'pageUrl' } });
    else {
      holders.set(media, entry);
      bytes += size;
    }
  }

  const listed = [...holders.values()];
  const unlisted: Judged[] = [];
  const shown = new Set(listed.map(({ videoHash }) => videoHash));
  for (const entry of inOrder.filter((one) => !isCandidate(one))) {
    const hasRoom = listed.length + unlisted.length < LIMITS.videosPerPage;
    if (hasRoom && isPublic(entry) && !shown.has(entry.videoHash)) {
      shown.add(entry.videoHash);
      unlisted.push(entry);
    } else hidden.push({ entry, rejection: null });
  }
  return { listed, unlisted, hidden, bytes };
}
