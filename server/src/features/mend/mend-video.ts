import type { UncheckedVideo } from '../../contracts/video';
import { cleanText } from '../../platform/text';
import { judgeVideo } from '../../video/judge-video';
import type { SourceVideo } from '../../video/source-video';
import { placeOf } from './attributes';
import type { Context } from './context';
import type { Versions } from './documents';
import { fileUrlOf, lookUp, TO_BE_CAPTURED } from './find-out';
import { gapsOf, planChanges } from './plan';
import type { Change, Subject } from './plan';
import { Skipped } from './skipped';
import { saveFound, saveUndoRecord } from './targets-table';
import type { Target } from './targets-table';
import { isSame } from './values';
import { videoIn, videoWith } from './videos';

export interface Outcome {
  changes: Change[];
  /** As the changes leave it, once they are published. */
  video?: SourceVideo;
  fileUrl?: string;
}

const publishes = ({ mend }: Context, { published }: Versions): boolean => mend.publish && published !== null;

/** A mend that publishes starts from what is published, and any other from the draft. */
async function subjectOf(context: Context, target: Target, entry: Versions): Promise<Subject> {
  const { documents, rights, setup } = context;
  const row = (publishes(context, entry) && entry.published) || entry.draft;
  const video = await videoIn(context, target, entry, row);
  return {
    video,
    stored: documents.valuesOf(entry, row),
    judge: () => judgeVideo(video, setup, Date.now()),
    placeOf: (field) => placeOf(video, field, setup.settings.sources, documents.attributesOf),
    demandWrite: (field, path) => rights.demandWrite(entry, field, path),
    demandRead(field) {
      if (!rights.mayRead(entry, field)) throw new Skipped('forbidden.read', { field });
    },
  };
}

/** The draft may differ from what is published only by these very changes, as after a mend of the drafts alone. */
function checkPublishing(context: Context, entry: Versions, changes: Change[]): void {
  const { documents, rights } = context;
  if (!publishes(context, entry)) {
    if (!entry.hasDrafts) throw new Skipped('no-drafts');
    return;
  }
  rights.demandPublish(entry);
  const draft = documents.valuesOf(entry, entry.draft);
  const isOurs = (path: string): boolean =>
    changes.some((change) => change.path === path && isSame(change.after, draft[path]));
  if (!documents.unpublishedPaths(entry).every(isOurs)) throw new Skipped('pending');
}

function plan(context: Context, entry: Versions, subject: Subject, found?: UncheckedVideo): Change[] {
  const changes = planChanges(context.mend.action, subject, found);
  if (changes.length > 0) checkPublishing(context, entry, changes);
  return changes;
}

/** The values and their undo record are committed together, so a crash leaves the video whole or untouched. */
async function write(context: Context, target: Target, entry: Versions, changes: Change[]): Promise<void> {
  const { core, documents, user } = context;
  const isPublished = publishes(context, entry);
  await documents.update(
    entry,
    Object.fromEntries(changes.map(({ path, after }) => [path, after])),
    user?.id,
  );
  // A hook may have stored another value than it was given.
  const [saved] = await documents.read([entry]);
  if (isPublished) await documents.publish(entry);

  const [now, draft, published] = [saved?.draft, entry.draft, entry.published].map(
    (row) => row && documents.valuesOf(entry, row),
  );
  const written = changes.map(({ field, path }) => ({
    field,
    path,
    value: now?.[path] ?? null,
    draftBefore: draft?.[path] ?? null,
    publishedBefore: published?.[path] ?? null,
  }));
  await saveUndoRecord(await core.database.current(), target.id, { written, isPublished });
}

/** Decides the same in a preview and in a run. It throws the reason for skipping the video. */
export async function mendVideo(context: Context, target: Target, entry: Versions | null): Promise<Outcome> {
  if (!entry) throw new Skipped('gone');
  const { core, documents, mend } = context;
  const { action } = mend;
  const subject = await subjectOf(context, target, entry);
  target.title ||= cleanText(subject.video.video.title);

  const hasGaps = gapsOf(action, subject).length > 0;
  const fileUrl = hasGaps && 'capture' in action ? fileUrlOf(subject) : undefined;
  let found = target.found?.values;
  if (hasGaps && 'lookUp' in action) found = await lookUp(context, target, subject);
  if (fileUrl && mend.step === 'preview') found = TO_BE_CAPTURED;
  // The browser is given no file of a video that the preview skipped, so this says why once more.
  if (fileUrl && !found) plan(context, entry, subject, TO_BE_CAPTURED);

  const changes = plan(context, entry, subject, found);
  if (changes.length === 0) return { changes };
  const video = target.state === null ? undefined : await videoWith(context, target, entry, changes);

  if (mend.step === 'run') {
    await documents.change(entry, async (current) => {
      // Since the batch was read, an editor may have saved, or another locale have shared the value.
      const due = plan(context, current, await subjectOf(context, target, current), found);
      if (due.length > 0) await write(context, target, current, due);
    });
  } else if (fileUrl) {
    const needsThumbnail = changes.some(({ field }) => field === 'thumbnail');
    await saveFound(core.database.pool, mend.id, target.id, { file: { url: fileUrl, needsThumbnail } });
  }
  return { changes, video, fileUrl };
}
