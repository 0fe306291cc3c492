import { pick } from 'es-toolkit';

import type { Remark } from '../../contracts/import';
import type { Sql } from '../../platform/database/database';
import { isBlank } from '../../platform/text';
import type { Sites } from '../../video/sites';
import { readImportEdits } from './edits-table';
import { planUpdate } from './rows/plan';
import type { Fingerprints, Plan, StoredVideo } from './rows/plan';
import type { PlainVideo } from './rows/row';
import type { SharedChanges } from './shared-values';

interface Collaborators {
  sql: Sql;
  sites: Sites;
  sharedChanges: SharedChanges;
}

export const isEmpty = (values: object): boolean => Object.keys(values).length === 0;

const hasValue = (value: unknown): boolean => !isBlank(value) && String(value) !== '';

/**
 * The plan for a video, given what this import and earlier ones have written, with a warning for each value that
 * it leaves alone. `first` is the plan without them, if that is made already.
 */
export async function planFor(
  { sql, sites, sharedChanges }: Collaborators,
  video: PlainVideo,
  stored: StoredVideo,
  first: Plan | null,
): Promise<Plan & { imported: Fingerprints; warnings: Remark[] }> {
  const { draft, published, edited } = stored;
  const imported = published && edited.length > 0 ? await readImportEdits(sql, draft) : {};
  let plan = (isEmpty(imported) && first) || planUpdate(video.values, stored, sites, imported);
  const differing = [...Object.keys(plan.changes), ...plan.kept];
  const changed = await sharedChanges.find(draft.documentId, [...differing, ...edited]);
  if (changed.size > 0)
    plan = planUpdate({ ...video.values, ...pick(draft, [...changed.keys()]) }, stored, sites, imported);

  const conflicts = plan.kept.filter((field) => field in plan.newToPublished);
  const emptied = (video.emptyFields ?? []).filter((field) =>
    [draft, published ?? draft].every((it) => hasValue(it[field])),
  );
  const warnings = [
    ...conflicts.map((field): Remark => ({ kind: 'edit-kept', values: { field } })),
    ...[...changed]
      .filter(([field]) => differing.includes(field))
      .map(([field, line]): Remark => ({ kind: 'shared-kept', values: { field, first: line } })),
    ...emptied.map((field): Remark => ({ kind: 'empty-kept', values: { field } })),
  ];
  return { ...plan, imported, warnings };
}
