import type { ImportOutcome, ImportSettings, Remark } from '../../contracts/import';
import type { Sql } from '../../platform/database/database';
import { isBlank } from '../../platform/text';
import type { Sites } from '../../video/sites';
import type { Editor } from '../../platform/admin/editor';
import { forgetImportEdits, saveImportEdits } from './edits-table';
import { fingerprintsOf, planUpdate } from './rows/plan';
import type { Plan, StoredVideo } from './rows/plan';
import { ImportRefusal } from './rows/refusal';
import type { PlainVideo, Values } from './rows/row';
import { isEmpty, planFor } from './planner';
import { readablePartOf } from './readable';
import { createSharedChanges } from './shared-values';
import { publishRemarkOf, saveRefusalOf } from './strapi-errors';
import type { VideoAddress, VideoDocuments } from './video-documents';

export interface Saved {
  outcome: ImportOutcome;
  /** By this import. */
  isPublished: boolean;
  warnings: Remark[];
  /** A dry run has none for a new video. */
  documentId?: string;
  /** What it wrote into the draft, and what publishing then changed. */
  changes?: Values;
  publishedChanges?: Values;
}

/** From a caller that knows more of a video's history than import does. The video's values are then the changes. */
interface Decided {
  publish: boolean;
}

/** Throws an `ImportRefusal` for a video that cannot be saved. A dry run decides the same, and writes nothing. */
export type SaveVideo = (
  video: PlainVideo,
  locale: string,
  stored: StoredVideo | null,
  line: number,
  decided?: Decided,
) => Promise<Saved>;

interface Collaborators {
  sql: Sql;
  documents: VideoDocuments;
  sites: Sites;
  editor: Editor;
  settings: ImportSettings;
}

type Ending = Pick<Saved, 'isPublished' | 'warnings'>;

/** What Strapi's own ids look like. */
const DOCUMENT_ID = /^[a-z0-9]{24}$/;

export function createSaver({ sql, documents, sites, editor, settings }: Collaborators): SaveVideo {
  const { publish = false, republish = false, dryRun } = settings;
  const sharedChanges = createSharedChanges(sql, documents.isShared);
  const mustPublish = ({ published }: StoredVideo, { newToPublished }: Plan): boolean =>
    published ? (publish || republish) && !isEmpty(newToPublished) : publish;

  async function write<Result>(save: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return dryRun ? undefined : await save();
    } catch (error) {
      throw saveRefusalOf(error);
    }
  }

  function demand(action: 'create' | 'update', entry: { locale: string }, values: Values): void {
    if (!editor.may(action, entry)) throw new ImportRefusal(`forbidden.${action}`, { locale: entry.locale });
    const field = Object.keys(values).find((name) => !editor.may(action, entry, name));
    if (field) throw new ImportRefusal('forbidden.field', { field });
  }

  const readOne = async ({ documentId, locale }: VideoAddress): Promise<StoredVideo | undefined> =>
    (await documents.read([documentId])).find(({ draft }) => draft.locale === locale);

  /** Publishes the draft if that is wanted and safe, and otherwise says why not. */
  async function finish(
    { values, status }: PlainVideo,
    entry: VideoAddress & { title?: unknown },
    { isWanted, hasPendingEdits }: { isWanted: boolean; hasPendingEdits?: boolean },
  ): Promise<Ending> {
    const stays = (...warnings: Remark[]): Ending => ({ isPublished: false, warnings });
    if (isBlank(values.title ?? entry.title)) return stays({ kind: 'draft.untitled' });
    // `withStatuses` says why a video with a status is not published.
    if (!isWanted || status) return stays();
    if (hasPendingEdits) return stays({ kind: 'draft.pending' });
    if (!editor.may('publish', entry)) return stays({ kind: 'draft.forbidden' });
    try {
      if (!dryRun) await documents.publish({ documentId: entry.documentId, locale: entry.locale });
      return { isPublished: true, warnings: [] };
    } catch (error) {
      return stays(publishRemarkOf(error));
    }
  }

  /** A `documentId` that is ours in other locales makes the video their translation. */
  async function create(video: PlainVideo, locale: string, isWanted = publish): Promise<Saved> {
    const { values } = video;
    if (video.isPartial) throw new ImportRefusal('row-not-ours');
    demand('create', { locale }, values);
    const givenId = DOCUMENT_ID.test(video.documentId ?? '') ? video.documentId : undefined;
    const others = givenId ? await documents.read([givenId]) : [];
    // A translation shares values with the other locales, and so changes them.
    const isFree = others.every(({ draft }) => draft.locale !== locale && editor.may('update', draft));

    let documentId = isFree ? givenId : undefined;
    let hasPendingEdits = false;
    if (documentId && others.length > 0) {
      const address = { documentId, locale };
      await write(() => documents.translate(values, address, editor.id));
      hasPendingEdits = others.some(({ edited }) =>
        edited.some((field) => documents.isShared(field) && !(field in values)),
      );
    } else {
      documentId = await write(() => documents.create(values, { documentId, locale }, editor.id));
    }
    const ending = await finish(
      video,
      { documentId: documentId ?? '', locale },
      { isWanted, hasPendingEdits },
    );
    return { outcome: 'created', documentId, changes: values, ...ending };
  }

  async function change(video: PlainVideo, { draft }: StoredVideo, isWanted: boolean): Promise<Saved> {
    const [changes, { documentId, locale }] = [video.values, draft];
    if (!isEmpty(changes)) {
      demand('update', draft, changes);
      await write(() => documents.update(changes, { documentId, locale }, editor.id));
    }
    const ending = await finish(video, draft, { isWanted });
    return {
      outcome: !isEmpty(changes) || ending.isPublished ? 'updated' : 'unchanged',
      documentId,
      changes,
      ...ending,
    };
  }

  return async (video, locale, matched, line, decided) => {
    if (decided)
      return matched ? change(video, matched, decided.publish) : create(video, locale, decided.publish);
    const first = matched && planUpdate(video.values, readablePartOf(matched, video.values, editor), sites);
    const mayWrite =
      first &&
      (!isEmpty(first.changes) ||
        first.kept.length > 0 ||
        mustPublish(matched, first) ||
        sharedChanges.isRecent(matched.draft.documentId));
    // The match was read with its whole batch, and an editor may have saved since.
    const stored = mayWrite && !dryRun ? await readOne(matched.draft) : matched;
    if (!stored) return create(video, locale);

    const address = { documentId: stored.draft.documentId, locale };
    const plan = await planFor(
      { sql, sites, sharedChanges },
      video,
      readablePartOf(stored, video.values, editor),
      stored === matched ? first : null,
    );
    const { changes, imported } = plan;
    if (!isEmpty(changes)) {
      demand('update', stored.draft, changes);
      await write(() => documents.update(changes, address, editor.id));
      await sharedChanges.add(address.documentId, Object.keys(changes), line);
    }
    const { isPublished, warnings } = await finish(video, stored.draft, {
      ...plan,
      isWanted: mustPublish(stored, plan),
    });
    if (!dryRun && isPublished && !isEmpty(imported)) await forgetImportEdits(sql, address);
    if (!dryRun && !isPublished && stored.published && !isEmpty(changes))
      await saveImportEdits(sql, address, { ...imported, ...fingerprintsOf(changes) });
    return {
      outcome: !isEmpty(changes) || isPublished ? 'updated' : 'unchanged',
      documentId: address.documentId,
      isPublished,
      changes,
      publishedChanges: isPublished && stored.published ? plan.newToPublished : undefined,
      warnings: [...plan.warnings, ...warnings],
    };
  };
}
