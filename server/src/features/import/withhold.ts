import type { ImportSettings, Remark } from '../../contracts/import';
import type { Editor } from '../../platform/admin/editor';
import { excerpt } from '../../platform/text';
import type { StoredVideo } from './rows/plan';
import type { PlainVideo } from './rows/row';
import { isPrivate } from './rows/statuses';
import type { Saved, SaveVideo } from './saver';
import type { VideoDocuments } from './video-documents';

interface Collaborators {
  documents: VideoDocuments;
  editor: Editor;
  settings: ImportSettings;
}

const UNTOUCHED: Saved = { outcome: 'unchanged', isPublished: false, warnings: [] };

/**
 * Handles the videos that a file does not call public, which saving leaves as drafts. One that is published already
 * is unpublished only if the file plainly calls it private: `draft` may come from an old export, and `Done` from a
 * sheet of tasks.
 */
export function withStatuses(save: SaveVideo, { documents, editor, settings }: Collaborators): SaveVideo {
  const { publish, republish, dryRun } = settings;

  /** The video and, for a row that names no locale, its translations that play the same. */
  async function publishedVersionsOf(
    { locale }: PlainVideo,
    { draft, published }: StoredVideo,
  ): Promise<StoredVideo[]> {
    const own = published ?? draft;
    const playsTheSame = (other: StoredVideo['draft']): boolean =>
      (['playerUrl', 'contentUrl'] as const).some((field) => own[field] && own[field] === other[field]);
    return (await documents.read([draft.documentId])).filter(
      ({ published: other }) => other && (other.locale === draft.locale || (!locale && playsTheSame(other))),
    );
  }

  async function unpublish({ draft }: StoredVideo): Promise<boolean> {
    if (!(publish || republish) || !editor.may('publish', draft)) return false;
    try {
      if (!dryRun) await documents.unpublish({ documentId: draft.documentId, locale: draft.locale });
      return true;
    } catch {
      // A site's middleware may refuse. The report then says that the video stays published.
      return false;
    }
  }

  return async (video, locale, stored, ...rest) => {
    const { status, isStandIn } = video;
    // A file that cannot tell leaves it to the site.
    if (!status || (status === 'unknown' && stored?.published))
      return save({ ...video, status: undefined }, locale, stored, ...rest);

    const given = isStandIn ? { ...video, values: {} } : video;
    const saved = isStandIn && !stored ? UNTOUCHED : await save(given, locale, stored, ...rest);
    const told = (kind: Remark['kind'], outcome = saved.outcome): Saved => ({
      ...saved,
      outcome,
      warnings: [...saved.warnings, { kind, values: { status: excerpt(status) } }],
    });

    const ended: boolean[] = [];
    if (stored && isPrivate(status))
      for (const version of await publishedVersionsOf(video, stored)) ended.push(await unpublish(version));
    if (ended.length > 0 && ended.every(Boolean)) return told('status.unpublished', 'updated');
    if (ended.length > 0 || stored?.published) return told('status.stays');
    if (isStandIn) return told('status.stand-in');
    if (status === 'unknown' || status === 'upload') return publish ? told(`draft.${status}`) : saved;
    return publish || isPrivate(status) ? told('draft.status') : saved;
  };
}
