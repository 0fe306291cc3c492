import type { Describe, Remark } from '../../contracts/remarks';
import { TASK_LIMITS } from './contract';
import type { ChangedVideo, NamedVideo, Note, Report, UndoResult } from './contract';

export const LISTS = ['failed', 'warnings', 'leftOut', 'changes'] as const;

export function emptyReport(total: number | null = null): Report {
  const outcomes = {
    created: 0,
    updated: 0,
    unchanged: 0,
    withdrawn: 0,
    published: 0,
    failed: 0,
    warnings: 0,
  };
  const counts = { ...outcomes, listed: 0, listedOncePublished: 0, leftOut: 0 };
  return {
    phase: 'saving',
    done: 0,
    total,
    counts,
    notices: [],
    failed: [],
    warnings: [],
    leftOut: [],
    changes: [],
  };
}

/*
 * What a report keeps is copied, because a quoted value is a slice that would keep its whole text in memory.
 */

export function addNote(
  report: Report,
  list: 'failed' | 'warnings',
  video: NamedVideo,
  remark: Remark,
): void {
  const { kind, values } = remark;
  if (++report.counts[list] <= TASK_LIMITS.notes)
    report[list].push(structuredClone({ ...video, kind, values }));
}

export function addChange({ changes }: Report, video: ChangedVideo): void {
  if (changes.length < TASK_LIMITS.rows) changes.push(structuredClone(video));
}

export const listedNotes = <Reason extends string>(
  notes: Note[],
  describe: Describe,
): UndoResult<Reason>['skipped'] =>
  notes.map(({ uid = '', documentId = '', locale = null, title, ...remark }) => ({
    ...{ uid, documentId, locale, title: title ?? '' },
    reason: remark.kind as Reason,
    message: describe(remark),
  }));

/** What a service answers for a bulk edit or an undo. */
export function resultOf<Reason extends string>(
  { counts, failed }: Report,
  describe: Describe,
): UndoResult<Reason> {
  return { changed: counts.updated, skipped: listedNotes(failed, describe), skippedCount: counts.failed };
}
