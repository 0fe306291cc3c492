import type { UID } from '@strapi/strapi';
import { groupBy, isEqual, pick, unionWith } from 'es-toolkit';

import { VIDEO_UID } from '../../contracts/ids';
import { addChange, addNote, fieldChangesOf } from '../tasks';
import { changedEntries } from '../writer';
import type { Context } from './context';
import type { MendResult, SkipReason } from './contract';
import { createListingCounter } from './listing';
import { mendDocument } from './mend-document';
import type { VideoOutcome } from './mend-document';
import { readTargets, saveFound, targetsOf } from './targets-table';
import type { Target } from './targets-table';

type OnSample = (sample: MendResult['samples'][number]) => void;

const TARGETS_PER_BATCH = 200;

function addToReport({ core, task: { report } }: Context, outcome: VideoOutcome, onSample?: OnSample): void {
  const { target, skip, isChanged, isPublished, changes, warnings = [], video, fileUrl } = outcome;
  const named = pick(target, ['uid', 'documentId', 'locale', 'title']);
  if (skip) return addNote(report, 'failed', named, skip);
  report.counts[isChanged ? 'updated' : 'unchanged'] += 1;
  if (!isChanged) return;
  for (const warning of warnings) addNote(report, 'warnings', named, warning);
  const shown = changes.map((one) =>
    one.field === 'slug' ? { ...one, after: one.after ?? video?.video.slug ?? null } : one,
  );
  for (const change of shown) onSample?.({ ...named, ...change });
  const fields = shown.flatMap(({ field, before, after }) =>
    fieldChangesOf({ [field]: after }, { [field]: before }),
  );
  addChange(report, {
    ...named,
    outcome: changes.length > 0 ? 'updated' : 'withdrawn',
    isPublished,
    fields,
    fileUrl,
  });
  if (target.uid === VIDEO_UID) return;
  const contentType = core.strapi.contentType(target.uid as UID.ContentType).info.displayName;
  const written = changes.map(({ field, path }) => ({
    kind: 'attribute',
    values: { field, contentType, path },
  }));
  report.notices = unionWith(report.notices, written, isEqual);
}

/** Previews or runs a bulk edit whose videos are listed. One that is continued counts what it had changed. */
export async function mendTargets(context: Context, onSample?: OnSample): Promise<void> {
  const {
    task,
    core: {
      database: { pool },
    },
  } = context;
  const { id, report } = task;
  const countListing = createListingCounter(context);

  async function keepForCapture({ target, skip, fileUrl: url, changes }: VideoOutcome): Promise<void> {
    const needsThumbnail = changes.some(({ field }) => field === 'thumbnail');
    if (skip)
      await saveFound(pool, id, target.id, {
        skip: { reason: skip.kind as SkipReason, values: skip.values },
      });
    else if (url) await saveFound(pool, id, target.id, { file: { url, needsThumbnail } });
  }

  for (let after = 0; ;) {
    const page = await readTargets(targetsOf(pool, id).where('id', '>', after).limit(TARGETS_PER_BATCH));
    if (page.length === 0) return;
    // A document's turn comes with its first video.
    const documentIds = page.map(({ documentId }) => documentId);
    const all = await readTargets(targetsOf(pool, id).whereIn('document_id', documentIds));
    const done = task.isResumed ? await changedEntries(pool, id, documentIds) : [];
    const items = [];
    for (const targets of Object.values(groupBy(all, ({ uid, documentId }) => `${uid} ${documentId}`))) {
      const { id: firstId, uid, documentId } = targets[0] as Target;
      if (firstId <= after) continue;
      const earlier = done.filter((one) => one.uid === uid && one.documentId === documentId);
      for (const { videos } of earlier) report.counts.updated += videos;
      if (earlier.length > 0) report.done += targets.length;
      else items.push({ uid, documentId, targets });
    }
    after = Number(page.at(-1)?.id);

    for await (const part of task.write(items, ({ targets }, document) =>
      mendDocument(context, targets, document),
    )) {
      const outcomes = part.flatMap((one): VideoOutcome[] =>
        'result' in one
          ? one.result
          : one.item.targets.map((target) => ({ target, changes: [], skip: one.refusal })),
      );
      for (const outcome of outcomes) addToReport(context, outcome, onSample);
      if (task.step === 'preview' && 'capture' in task.request.action)
        for (const outcome of outcomes) await keepForCapture(outcome);
      await countListing(outcomes.filter(({ isChanged }) => isChanged));
      task.advance({ done: report.done + outcomes.length });
    }
  }
}
