import { groupBy, isEqual } from 'es-toolkit';

import type { Remark } from '../../contracts/remarks';
import { cleanText } from '../../platform/text';
import { judgeVideo } from '../../video/judge-video';
import { siteOfVideo } from '../../video/sites';
import type { SourceVideo } from '../../video/source-video';
import { attributesOf, RemarkError } from '../writer';
import type { Edit, OpenDocument, Versions } from '../writer';
import { placeOf } from './attributes';
import type { Context } from './context';
import { fileUrlOf, lookUp, TO_BE_CAPTURED } from './find-out';
import { gapsOf, planChanges } from './plan';
import type { Change, Subject } from './plan';
import { Skipped } from './skipped';
import type { Target } from './targets-table';
import { videoIn, videoWith } from './videos';

/** What a bulk edit does to one video. With a `skip`, it does nothing. */
export interface VideoOutcome {
  target: Target;
  skip?: Remark;
  isChanged?: boolean;
  isPublished?: boolean;
  changes: Change[];
  warnings?: Remark[];
  /** As the changes leave it, once they are published. */
  video?: SourceVideo;
  /** The file from which a browser reads the values. */
  fileUrl?: string;
}

const publishes = ({ task }: Context, { published }: Versions): boolean =>
  task.request.publish && published !== null;

/** A bulk edit that publishes starts from what is published, and any other from the draft. */
async function subjectOf(context: Context, target: Target, entry: Versions): Promise<Subject> {
  const { core, setup, task, mayRead } = context;
  const live = publishes(context, entry) && entry.published;
  const video = await videoIn(context, target, entry, live || entry.draft);
  return {
    video,
    site: siteOfVideo(setup.sites, video),
    stored: (live && entry.publishedValues) || entry.draftValues,
    judge: () => judgeVideo(video, setup, Date.now()),
    placeOf: (field) =>
      placeOf(video, field, setup.settings.sources, (uid) => attributesOf(core.strapi, uid)),
    demandWrite: (path) => task.rights.demand('update', entry, [path]),
    demandRead(field) {
      if (!mayRead(entry, field)) throw new Skipped('forbidden.read', { field });
    },
  };
}

async function planVideo(
  context: Context,
  target: Target,
  entry: Versions | undefined,
  isSlugTaken: boolean,
): Promise<VideoOutcome> {
  if (!entry) throw new Skipped('gone');
  const {
    step,
    request: { action },
  } = context.task;
  if ('unpublish' in action) return { target, changes: [], isChanged: entry.published !== null };
  const subject = { ...(await subjectOf(context, target, entry)), isSlugTaken };
  target.title ||= cleanText(subject.video.video.title);

  const hasGaps = gapsOf(action, subject).length > 0;
  const fileUrl = hasGaps && 'capture' in action ? fileUrlOf(subject) : undefined;
  let found = target.found?.values;
  if (hasGaps && 'lookUp' in action) found = await lookUp(context, target, subject);
  if (fileUrl && step === 'preview') found = TO_BE_CAPTURED;
  // The browser is given no file of a video that the preview skipped, so the run gives the preview's reason.
  if (fileUrl && !found && target.found?.skip)
    throw new Skipped(target.found.skip.reason, target.found.skip.values);

  const { changes: planned, warnings } = planChanges(action, subject, found);
  const video = planned.length > 0 ? await videoWith(context, target, entry, planned) : undefined;
  // A slug that is cleared may be made again, and may come out the same.
  const changes = planned.filter(
    ({ field, before, after }) => field !== 'slug' || after || video?.video.slug !== before,
  );
  return { target, changes, warnings, video, fileUrl, isChanged: changes.length > 0 };
}

/** The videos of one entry are saved together, since they may share attributes, and a publish replaces the entry's row. */
async function mendEntry(
  context: Context,
  targets: Target[],
  document: OpenDocument,
  isSlugTaken = false,
): Promise<VideoOutcome[]> {
  const entry = document.entries.find(({ locale }) => locale === targets[0]?.locale);
  const values: Record<string, unknown> = {};
  const outcomes: VideoOutcome[] = [];
  for (const target of targets) {
    try {
      const outcome = await planVideo(context, target, entry, isSlugTaken);
      const taken = outcome.changes.find(
        ({ path, after }) => path in values && !isEqual(values[path], after),
      );
      if (taken) throw new Skipped('same-attribute', { path: taken.path });
      for (const { path, after } of outcome.changes) values[path] = after;
      outcomes.push(outcome);
    } catch (error) {
      if (!(error instanceof RemarkError)) throw error;
      outcomes.push({ target, changes: [], skip: error.remark });
    }
  }
  const changed = outcomes.filter(({ isChanged }) => isChanged);
  if (!entry || changed.length === 0) return outcomes;

  const edit: Edit = {
    locale: entry.locale,
    values,
    then:
      'unpublish' in context.task.request.action
        ? 'unpublish'
        : publishes(context, entry)
          ? 'publish'
          : undefined,
    // A draft may have these very changes already, as after a bulk edit of the drafts alone.
    reviewed: Object.keys(values).filter((path) => isEqual(values[path], entry.draftValues[path] ?? null)),
    undo: { title: changed[0]?.target.title, videos: changed.length },
  };
  const saved = await document.attempt(() => document.save(edit));
  if (
    'refusal' in saved &&
    saved.refusal.kind === 'taken' &&
    'repair' in context.task.request.action &&
    !isSlugTaken
  )
    return mendEntry(context, targets, document, true);
  for (const outcome of changed) {
    if ('refusal' in saved) Object.assign(outcome, { skip: saved.refusal, isChanged: false });
    else
      Object.assign(outcome, {
        isChanged: saved.result.outcome === 'updated',
        isPublished: edit.then === 'publish',
      });
  }
  return outcomes;
}

/** Each locale is planned against the document as it was, so a value that locales share changes once, and counts in each. */
export async function mendDocument(
  context: Context,
  targets: Target[],
  document: OpenDocument,
): Promise<VideoOutcome[]> {
  const outcomes: VideoOutcome[] = [];
  for (const ofEntry of Object.values(groupBy(targets, ({ locale }) => String(locale))))
    outcomes.push(...(await mendEntry(context, ofEntry, document)));
  return outcomes;
}
