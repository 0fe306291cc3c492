import { isDeepStrictEqual } from 'node:util';
import { omit, omitBy, pick, pickBy, uniq } from 'es-toolkit';

import type { Remark } from '../../contracts/remarks';
import type { Values } from '../import';
import { fieldChangesOf } from '../tasks';
import type { FieldChange } from '../tasks/contract';
import type { DocumentRef, Edit, OpenDocument, Plan, Saved, Versions } from '../writer';
import { draftRemarkOf } from '../writer/contract';
import { IDENTIFYING_FIELDS } from './feed-identity';
import { deleteLink, readLinks, saveLink } from './links-table';
import type { Link } from './links-table';
import { isShared, planVideo } from './plan';
import { isAnothers } from './run';
import type { Run } from './run';

/** What became of a video in one locale. */
export interface SavedVersion extends Pick<Saved, 'outcome'> {
  /** Absent if the Video is not this library's to follow. */
  link?: Link;
  /** Whether there is a Video, or a preview would make one. An editor may have deleted it. */
  exists?: boolean;
  fields?: FieldChange[];
  remark?: Remark;
  isNewLink?: boolean;
  isLive?: boolean;
  hasPendingEdits?: boolean;
  isSettled: boolean;
}

export interface VersionToSave extends DocumentRef {
  item: string;
  locale: string;
  values: Values;
  /** The Video that the video was linked to when it was listed. */
  linkedId?: string;
  /** Whether `documentId` is a Video that has this locale. */
  isMatched: boolean;
  /** For a translation: what became of the main version. */
  main?: SavedVersion;
  /** To be stored if nothing is left to do. */
  fingerprint: string | null;
}

/**
 * A slug is given once, and never followed. A shared field is copied into every locale's draft,
 * but not always into what is published, so a translation follows those fields too.
 */
const givenFor = ({ values, main }: VersionToSave): Values => ({
  ...pickBy(main?.link?.values ?? {}, (_, field) => isShared(field)),
  ...omit(values, ['slug']),
});

const skipped = (remark?: Remark): SavedVersion => ({ outcome: 'unchanged', remark, isSettled: true });

async function store(document: OpenDocument, link: Link, replaced: Link | undefined): Promise<Link> {
  const spelled = (one: Link | undefined): unknown => one && JSON.parse(JSON.stringify(one));
  if (!isDeepStrictEqual(spelled(link), spelled(replaced)))
    await document.write((sql) => saveLink(sql, link, replaced));
  return link;
}

/** The report counts a video once, by its main locale. */
const editOf = ({ locale, main }: VersionToSave, values: Values, publishes: unknown): Edit => ({
  locale,
  values,
  then: publishes ? 'publish' : undefined,
  keepsDraft: true,
  undo: { videos: main ? 0 : 1 },
});

/**
 * Not through the Document Service, which can only publish a whole draft. Unlike `update`, `updateMany` leaves
 * `updatedAt` as it is, so the draft still shows as modified.
 */
const amendPublished = (
  { core }: Run,
  document: OpenDocument,
  { uid, published }: Versions,
  data: Values,
): Promise<void> =>
  document.write(() => core.strapi.db.query(uid).updateMany({ where: { id: Number(published?.id) }, data }));

/** The writer's plan for one locale of a changed video, and for its link. */
export function createVersionSaver(
  run: Run,
  listedIds: ReadonlySet<string>,
): Plan<VersionToSave, SavedVersion> {
  const { name: library, provider, publish = false } = run.library;

  const linkOf = ({ item, locale, main }: VersionToSave, documentId = ''): Link => ({
    ...{ library, provider, item, documentId, locale, translation: main ? 1 : 0, syncedAt: Date.now() },
    ...{ fingerprint: null, withdrawn: null, viewCount: null, values: null, toPublish: null },
  });

  async function create(
    version: VersionToSave,
    document: OpenDocument,
    replaced: Link | undefined,
  ): Promise<SavedVersion> {
    const { main, values } = version;
    const isWanted = publish && (!main || (main.isLive && !main.hasPendingEdits));
    // A translation takes the values that locales share from the main version, which the library has just planned.
    const reviewed = document.entries.flatMap(({ pending }) => pending);
    const edit = editOf(
      version,
      omitBy(values, (value) => value === null),
      isWanted,
    );
    const { documentId, isDone, obstacle } = await document.save({ ...edit, reviewed });
    const isSettled = isDone || !publish;
    const link: Link = {
      ...linkOf(version, documentId),
      values: givenFor(version),
      toPublish: isDone ? null : 'new',
      fingerprint: isSettled ? version.fingerprint : null,
    };
    const remark = obstacle && draftRemarkOf(obstacle);
    return {
      outcome: 'created',
      link: await store(document, link, replaced),
      exists: true,
      remark,
      isLive: isDone,
      isSettled,
    };
  }

  async function update(
    version: VersionToSave,
    document: OpenDocument,
    stored: Versions,
    [known, replaced]: (Link | undefined)[],
  ): Promise<SavedVersion> {
    const { main } = version;
    const fresh = linkOf(version, stored.documentId);
    const followed = known ?? fresh;
    const plan = planVideo({
      stored,
      followed,
      given: givenFor(version),
      publish,
      isTranslation: Boolean(main),
      now: Date.now(),
    });
    const { changes, isWanted, hasPendingEdits, urgent, reviewed } = plan;
    // Publishing a translation would publish the shared fields of the main draft too.
    const waitsForMain =
      main && !stored.published && (main.hasPendingEdits || (followed.toPublish === 'new' && !main.isLive));
    const publishes = isWanted && !hasPendingEdits && !waitsForMain && reviewed;
    const edit = editOf(version, { ...changes, ...publishes }, publishes);
    const { isDone, ...saved } = await document.save({ ...edit, reviewed: stored.pending });
    const { isSettled, ...after } = plan.after(isDone);
    // The provider's newer values go back into the draft, where they wait for their review.
    const unreviewed = pick(after.values ?? {}, Object.keys(publishes || {}) as (keyof Values)[]);
    if (Object.keys(unreviewed).length > 0)
      await document.save({ locale: version.locale, values: unreviewed, undo: false });
    const isAmended = !isDone && Object.keys(urgent).length > 0;
    if (isAmended) await amendPublished(run, document, stored, urgent);
    const outcome = isAmended ? 'updated' : saved.outcome;
    const obstacle = isWanted && hasPendingEdits ? { kind: 'pending' } : saved.obstacle;
    const link = {
      ...fresh,
      ...after,
      viewCount: known?.viewCount ?? null,
      fingerprint: isSettled ? version.fingerprint : null,
    };
    return {
      ...{ outcome, hasPendingEdits, isSettled, exists: true, isNewLink: !known },
      link: await store(document, link, replaced),
      fields: fieldChangesOf(changes, stored.draft),
      remark: reviewed ? obstacle && draftRemarkOf(obstacle) : { kind: 'unreviewed' },
      isLive: isDone || stored.published !== null,
    };
  }

  return async (version, document) => {
    const { item, locale, linkedId, main } = version;
    const stored = document.entries.find((entry) => entry.locale === locale);
    const documentIds = uniq([linkedId, version.documentId]).filter((id) => id !== undefined);
    const links = documentIds.length > 0 ? await readLinks(document.sql, documentIds) : [];
    const [own, found] = [linkedId, stored?.documentId].map((id) =>
      links.find((link) => link.documentId === id && link.locale === locale),
    );

    if (found && found !== own) {
      if (isAnothers(run, found)) {
        run.othersVideos.set(found.documentId, item);
        return skipped({ kind: 'other-library', values: { name: found.library } });
      }
      if (found.provider === provider && found.item !== item && listedIds.has(found.item))
        return skipped({ kind: 'same-video' });
      if (own) await document.write((sql) => deleteLink(sql, own));
    }
    if (stored) return update(version, document, stored, [found, found ?? own]);

    if (own?.values) {
      // An editor has deleted it. The provider's values are of no more use, except to know a feed's video again.
      const values = provider === 'feed' ? pick(version.values, IDENTIFYING_FIELDS) : {};
      const kept = { ...linkOf(version, own.documentId), values, fingerprint: version.fingerprint };
      return { ...skipped(), link: await store(document, kept, own) };
    }
    return main && !main.exists ? skipped() : create(version, document, own);
  };
}
