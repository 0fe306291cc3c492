import { pick } from 'es-toolkit';

import type { PluginCore } from '../../sitemap/core';
import { undoEntry, undoItemsOf, undoRecordsOf } from '../writer';
import type { OpenDocument, UndoItem } from '../writer';
import { addNote } from './report';
import type { RunningTask, TaskDefinition } from './tasks';

export async function undoTask(
  { database }: PluginCore,
  task: RunningTask,
  afterUndo: TaskDefinition['afterUndo'],
): Promise<void> {
  const { id, report } = task;
  const [{ total }] = await undoRecordsOf(database.pool, id).count({ total: '*' });
  task.advance({ total: Number(total) });
  /** Putting a shared field back in one locale puts it back in the others, which count too. */
  const changedTranslations = new Set<string>();

  async function undo(item: UndoItem, document: OpenDocument) {
    const undone = await undoEntry(item, document);
    await document.write(async (sql) => {
      if (undone.isChanged) await afterUndo?.(sql, item);
      if (!undone.kept) await undoRecordsOf(sql, id).where({ id: item.id }).delete();
    });
    return { ...undone, isTranslated: document.entries.length > 1 };
  }

  for await (const items of undoItemsOf(database.pool, id)) {
    for await (const outcomes of task.write(items, undo)) {
      for (const { item, ...outcome } of outcomes) {
        const { isChanged, kept, isTranslated } =
          'result' in outcome
            ? outcome.result
            : { isChanged: false, kept: outcome.refusal, isTranslated: false };
        if (isChanged || (!kept && changedTranslations.has(item.documentId)))
          report.counts.updated += item.videos;
        if (isChanged && isTranslated) changedTranslations.add(item.documentId);
        if (kept) addNote(report, 'failed', pick(item, ['uid', 'documentId', 'locale', 'title']), kept);
      }
      task.advance({ done: report.done + outcomes.length });
    }
  }
}
