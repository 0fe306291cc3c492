import type { UID } from '@strapi/strapi';
import { difference, intersection, omit, pick, uniq } from 'es-toolkit';

import { VIDEO_UID } from '../../contracts/ids';
import type { Remark } from '../../contracts/remarks';
import { claimUniqueValue } from '../../platform/content/unique-values';
import { cleanText, excerpt, isBlank } from '../../platform/text';
import type { PluginCore } from '../../sitemap/core';
import { attributesOf, contentOf, dataOf, populateOf, rootOf } from './content';
import type { PathValues } from './content';
import { Refusal, remarkOf } from './refusal';
import type { Rights } from './rights';
import { share, sharedAttributesOf } from './shared-values';
import type { WriterTransaction } from './transaction';
import { digestOfContent, saveUndoRecord } from './undo-table';
import type { UndoRecord } from './undo-table';
import { differingPaths, hasDrafts, readDocuments } from './versions';
import type { DocumentRef, Row, Versions } from './versions';

/** A change to one locale of a document. It makes that locale if the document lacks it. */
export interface Edit {
  locale: string | null;
  values?: PathValues;
  /** What follows once the values are in the draft. */
  then?: 'publish' | 'unpublish';
  /** Whether the values are saved even if that cannot be done. `Saved.obstacle` then says why. */
  keepsDraft?: boolean;
  /** The draft's pending changes that may be published too. Any other keeps it from being published. */
  reviewed?: string[];
  /** For the undo record. `false` makes none. */
  undo?: false | { title?: string; videos?: number };
}

export interface Saved {
  outcome: 'created' | 'updated' | 'unchanged';
  /** A dry run has none for a new document. */
  documentId?: string;
  /** Whether the edit's `then` was done. */
  isDone: boolean;
  obstacle?: Remark;
}

/** What a document is saved with. `entries` are its locales as they were before the first edit. */
export interface SaveContext extends DocumentRef {
  core: PluginCore;
  rights: Rights;
  taskId: number;
  entries: Versions[];
  /** As they were before they were locked. What an editor has done since then stays. */
  planned: Versions[];
  /** Absent while the edit is only checked. */
  transaction?: WriterTransaction;
  /** In a dry run, the unique values that it has given out. */
  claimed?: Set<string>;
  /** Stands for a new document, which has no id yet, as the holder of a unique value. */
  holder: object;
  /** Set in the check before a save. That reserves unique values in the items' order, since saves run in any order. */
  releases?: (() => void)[];
  hasWritten?: boolean;
}

type Action = 'create' | 'update' | 'publish' | 'unpublish' | 'discardDraft' | 'delete';

const inLocale = (entries: Versions[], locale: string | null): Versions | undefined =>
  entries.find((entry) => entry.locale === locale);

export function callDocumentService<Result = Row>(
  { core, uid, documentId }: SaveContext,
  action: Action,
  locale: string | null,
  data?: object,
): Promise<Result> {
  const service = core.strapi.documents(uid as UID.ContentType) as unknown as Record<
    Action,
    (params: object) => Promise<Result>
  >;
  return service[action]({
    ...(action !== 'create' && { documentId }),
    ...(locale && { locale }),
    ...(data && { data }),
  });
}

/** Strapi checks these only when it publishes, and then misses what another open transaction has published. */
async function claimUniqueValues(
  context: SaveContext,
  locale: string | null,
  values: PathValues,
): Promise<void> {
  const { core, uid, claimed, releases } = context;
  const documentId = context.documentId ?? context.holder;
  const attributes = attributesOf(core.strapi, uid);
  for (const [attribute, value] of Object.entries(values)) {
    const { type, unique } = attributes[attribute] ?? {};
    if (!(type === 'uid' || unique) || typeof value !== 'string' || value === '') continue;
    const key = `${uid} ${attribute} ${locale} ${value}`;
    if (
      claimed?.has(key) ||
      !(await claimUniqueValue(core.strapi, { uid, attribute, documentId, locale }, [value], releases))
    )
      throw new Refusal('taken', { field: attribute, value: excerpt(value) });
    claimed?.add(key);
  }
}

function checkValues(context: SaveContext, { locale, values = {}, then }: Edit): void {
  const { core, rights, uid, entries, planned } = context;
  const [entry, before, paths] = [inLocale(entries, locale), inLocale(planned, locale), Object.keys(values)];
  if (!entry && before) throw new Refusal('gone');
  if (!entry || paths.length > 0) rights.demand(entry ? 'update' : 'create', entry ?? { uid, locale }, paths);
  if (then !== 'publish' && !hasDrafts(core.strapi, uid)) throw new Refusal('no-drafts');
  const edited = entry ? differingPaths(entry.draftValues, before?.draftValues ?? {}) : [];
  const field = paths.find((path) => edited.includes(path));
  if (field) throw new Refusal('changed-since', { field });
}

async function checkPublishing(context: SaveContext, edit: Edit): Promise<void> {
  const { core, rights, uid, entries, planned } = context;
  const { locale, values = {}, reviewed = [] } = edit;
  const entry = inLocale(entries, locale);
  if (!hasDrafts(core.strapi, uid)) return;
  if (edit.then === 'unpublish') return rights.demand('publish', entry ?? { uid, locale });
  if (uid === VIDEO_UID && !entry?.published && isBlank(values.title ?? entry?.draft.title))
    throw new Refusal('untitled');
  rights.demand('publish', entry ?? { uid, locale });
  if (inLocale(planned, locale)?.published && !entry?.published) throw new Refusal('unpublished');
  // A new translation takes the values that locales share from the others.
  const inherited = (path: string): boolean =>
    !(path in values) && sharedAttributesOf(core.strapi, uid).includes(rootOf(path));
  const pending = entry?.pending ?? entries.flatMap((other) => other.pending.filter(inherited));
  if (pending.some((path) => !reviewed.includes(path))) throw new Refusal('pending');
  if (entry)
    await claimUniqueValues(context, locale, omit(pick(entry.draftValues, pending), Object.keys(values)));
}

/** Gives the draft as it is stored, since a hook may have changed what it was given. */
async function writeDraft(context: SaveContext, { locale, values = {} }: Edit): Promise<Row> {
  const { core, uid, rights, entries, hasWritten } = context;
  const reread = async (): Promise<Row | undefined> =>
    inLocale(await readDocuments(core.strapi, uid, [context.documentId ?? '']), locale)?.draft;
  const entry = inLocale(entries, locale);
  let draft = hasWritten ? await reread() : entry?.draft;
  // A row that was written by SQL may have no draft, and an update would make one of its data alone.
  if (draft?.publishedAt && hasDrafts(core.strapi, uid))
    draft = await callDocumentService(context, 'discardDraft', locale).then(reread);
  context.hasWritten = true;

  const { userId } = rights;
  const data = {
    ...dataOf(values, draft),
    ...(userId && { updatedBy: userId, ...(!entry && { createdBy: userId }) }),
  };
  const row = await (entries.length > 0
    ? callDocumentService(context, 'update', locale, data)
    : callDocumentService(context, 'create', locale, {
        ...data,
        ...pick(context, context.documentId ? ['documentId'] : []),
      }));
  context.documentId = row.documentId as string;
  context.transaction?.turnTo(context.documentId);
  const linked = populateOf(core.strapi, uid);
  const isWhole =
    (entry || entries.length === 0) && !Object.keys(values).some((path) => rootOf(path) in linked);
  return isWhole ? { ...draft, ...row } : ((await reread()) as Row);
}

/** A published value follows only where it was the same before, and the user may publish there. */
async function shareChanges(
  context: SaveContext,
  entry: Versions,
  edit: Edit,
  record: UndoRecord,
): Promise<void> {
  const { core, rights, entries } = context;
  const others = entries.filter((other) => other !== entry);
  if (others.length === 0) return;
  const paths = [...Object.keys(edit.values ?? {}), ...record.written.map(({ path }) => path)];
  const changed = intersection(sharedAttributesOf(core.strapi, entry.uid), paths.map(rootOf));
  await share(core.strapi, entry, false, changed);

  const { publishedValues: before } = entry;
  const live = others.filter(({ published }) => published);
  if (!record.isPublished || !before || live.length === 0) return;
  const apart = live.flatMap(({ publishedValues }) => differingPaths(before, publishedValues ?? {}));
  if (live.every((other) => rights.may('publish', other)))
    await share(core.strapi, entry, true, difference(changed, apart.map(rootOf)));
}

function undoRecordOf(entry: Versions, after: PathValues, done: Edit['then']): UndoRecord {
  const { draftValues, publishedValues } = entry;
  const isPublished = done === 'publish';
  const inPublished = isPublished && publishedValues ? differingPaths(publishedValues, after) : [];
  const written = uniq([...differingPaths(draftValues, after), ...inPublished]).map((path) => ({
    path,
    value: after[path] ?? null,
    draftBefore: draftValues[path] ?? null,
    publishedBefore: publishedValues?.[path] ?? null,
  }));
  if (done === 'unpublish')
    return {
      written,
      isPublished,
      event: { kind: 'unpublished', digest: digestOfContent(publishedValues ?? {}) },
    };
  const isFirst = isPublished && !publishedValues;
  return {
    written,
    isPublished,
    event: isFirst ? { kind: 'published', digest: digestOfContent(after) } : undefined,
  };
}

/** Without a transaction it only checks, and answers as a save would. It throws why the edit cannot be saved. */
export async function save(context: SaveContext, edit: Edit): Promise<Saved> {
  const { core, uid, entries, transaction } = context;
  const { locale, values = {}, then, keepsDraft, undo = {} } = edit;
  const entry = inLocale(entries, locale);
  let obstacle: Remark | undefined;
  function hinder(error: unknown): undefined {
    if (!keepsDraft) throw error;
    obstacle = remarkOf(error);
  }

  checkValues(context, edit);
  await claimUniqueValues(context, locale, values);
  if (then) await checkPublishing(context, edit).catch(hinder);
  const resultOf = (isChanged: boolean): Saved => ({
    outcome: !entry ? 'created' : isChanged ? 'updated' : 'unchanged',
    documentId: context.documentId,
    isDone: Boolean(then && !obstacle),
    obstacle,
  });
  const expected = resultOf(Object.keys(values).length > 0 || Boolean(then && !obstacle));
  if (!transaction || expected.outcome === 'unchanged') return expected;

  // Before a publish the draft is saved even without values, as in the Content Manager: `withLockOnMysql` notices that.
  const isDraftReady = then === 'unpublish' && Object.keys(values).length === 0 && !entry?.draft.publishedAt;
  let row = entry && isDraftReady ? entry.draft : await writeDraft(context, edit);
  if (then && !obstacle && hasDrafts(core.strapi, uid)) {
    const finish = () => callDocumentService<{ entries: Row[] }>(context, then, locale);
    const result = await (keepsDraft ? transaction.withSavepoint(finish).catch(hinder) : finish());
    if (then === 'publish') row = { ...row, ...result?.entries[0] };
  }

  const after = contentOf(core.strapi, uid, row).values;
  const done = obstacle ? undefined : then;
  const record: UndoRecord = entry
    ? undoRecordOf(entry, after, done)
    : {
        written: [],
        isPublished: done === 'publish',
        event: { kind: 'created', digest: digestOfContent(after) },
      };
  if (entry) await shareChanges(context, entry, edit, record);
  const saved = resultOf(record.written.length > 0 || record.event !== undefined);
  if (undo && saved.outcome !== 'unchanged') {
    const { title = cleanText(row.title), videos = 1 } = undo;
    const changed = {
      uid,
      documentId: context.documentId ?? '',
      locale,
      title,
      videos,
      outcome: saved.outcome,
    };
    await saveUndoRecord(await core.database.current(), context.taskId, changed, record);
  }
  return saved;
}
