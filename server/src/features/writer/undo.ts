import { isEqual } from 'es-toolkit';

import type { Remark } from '../../contracts/remarks';
import type { PathValues } from './content';
import { Refusal } from './refusal';
import type { Edit } from './save';
import { digestOfContent } from './undo-table';
import type { UndoItem, Written } from './undo-table';
import type { Versions } from './versions';
import type { OpenDocument } from './writer';

export interface Undone {
  isChanged: boolean;
  /** Why something stays. The record is then kept, for another try once the obstacle is gone. */
  kept?: Remark;
}

const valuesBefore = (written: Written[], version: 'draftBefore' | 'publishedBefore'): PathValues =>
  Object.fromEntries(written.map((one) => [one.path, one[version]]));

const holds = (values: PathValues | null, path: string, value: unknown): boolean =>
  values !== null && isEqual(values[path] ?? null, value);

async function removeCreated(document: OpenDocument, entry: Versions, { record }: UndoItem): Promise<Undone> {
  const versions = [entry.draftValues, ...(entry.publishedValues ? [entry.publishedValues] : [])];
  const isUntouched = versions.every((values) => digestOfContent(values) === record.event?.digest);
  if (!isUntouched || Boolean(entry.published) !== record.isPublished) throw new Refusal('edited-since');
  await document.remove(entry);
  return { isChanged: true };
}

/** Puts back what a task wrote, and nobody has changed since. */
export async function undoEntry(item: UndoItem, document: OpenDocument): Promise<Undone> {
  const { locale, record } = item;
  const { written, isPublished, event } = record;
  const entry = document.entries.find((one) => one.locale === locale);
  if (event?.kind === 'created') return entry ? removeCreated(document, entry, item) : { isChanged: false };
  if (!entry) throw new Refusal('gone');
  const { draftValues: draft, publishedValues: published } = entry;

  // An old value may be back already: locales share some fields, and an undo can be repeated.
  const ours = written.filter(({ path, value, draftBefore, publishedBefore }) =>
    [value, draftBefore, ...(isPublished && !event ? [publishedBefore] : [])].some((one) =>
      holds(draft, path, one),
    ),
  );
  const reviewed = ours.map(({ path }) => path);
  const edited = written.find((one) => !ours.includes(one));
  let kept: Remark | undefined = edited && { kind: 'changed-since', values: { field: edited.path } };
  const live = ours.filter(
    ({ path, value, publishedBefore }) => holds(published, path, value) && !isEqual(value, publishedBefore),
  );

  const save = (edit: Omit<Edit, 'locale'>): Promise<unknown> =>
    document.save({ locale, undo: false, ...edit });

  if (event?.kind === 'unpublished' && !published) {
    const values = valuesBefore(ours, 'draftBefore');
    const isAsPublished = digestOfContent({ ...draft, ...values }) === event.digest;
    await save({ values, then: isAsPublished ? 'publish' : undefined, reviewed: entry.pending });
    return {
      isChanged: isAsPublished || ours.length > 0,
      kept: isAsPublished ? kept : { kind: 'pending-since' },
    };
  }

  let toPublish: PathValues | undefined;
  const unpublishes = event?.kind === 'published' && published !== null;
  if (unpublishes) {
    if (digestOfContent(published) !== event.digest) throw new Refusal('edited-since');
    await save({ then: 'unpublish' });
  } else if (live.length > 0 && !isPublished) {
    kept ??= { kind: 'published-since' };
  } else if (live.length > 0 && entry.pending.some((path) => !reviewed.includes(path))) {
    kept ??= { kind: 'pending-since' };
  } else if (live.length > 0) {
    const asPublished = Object.fromEntries(reviewed.map((path) => [path, published?.[path] ?? null]));
    toPublish = { ...asPublished, ...valuesBefore(live, 'publishedBefore') };
    await save({ values: toPublish, then: 'publish', reviewed });
  }

  const toDraft = ours.filter(
    ({ path, draftBefore }) => !holds({ ...draft, ...toPublish }, path, draftBefore),
  );
  if (toDraft.length > 0) await save({ values: valuesBefore(toDraft, 'draftBefore') });
  return { isChanged: unpublishes || toPublish !== undefined || toDraft.length > 0, kept };
}
