import { severityOf } from '../../contracts/findings';
import type { Finding } from '../../contracts/findings';
import { VIDEO_UID } from '../../contracts/ids';
import { VIDEO_FIELDS } from '../../contracts/video';
import { isBlank } from '../../platform/text';
import type { PluginCore } from '../../sitemap/core';
import type { Setup } from '../../sitemap/setup';
import type { SourceVideo } from '../../video/source-video';
import type { RunningTask } from '../tasks';
import { TASK_LIMITS } from '../tasks/contract';
import type { NamedVideo } from '../tasks/contract';
import { videoOfRow } from '../writer';
import type { Rights, Row } from '../writer';
import type { SavedRow } from './save-row';

export interface ReportedRow {
  named: NamedVideo;
  saved: SavedRow;
}

const liveRowOf = ({ outcome, stored }: SavedRow): Row | null | undefined =>
  outcome === 'unchanged' ? stored?.published : null;

/** The video as the import leaves it: its published version, or the draft that has the changes. */
function sourceVideoOf({ named: { line = 0, locale = null }, saved }: ReportedRow): SourceVideo {
  const row = liveRowOf(saved) ?? { id: line, ...saved.stored?.draft, ...saved.changes };
  // Saving gives a new video an id, and a slug that is free.
  const standIn = `new-${line}`;
  const slug = isBlank(row.slug) && !isBlank(row.title) ? standIn : row.slug;
  return videoOfRow({ uid: VIDEO_UID, documentId: saved.documentId ?? standIn, locale }, { ...row, slug });
}

/** A finding may quote a stored value that the user may not read. */
function shownTo(rights: Rights, { stored }: SavedRow, finding: Finding): Finding {
  const { field, values = {} } = finding;
  // A finding of no one field, such as a `transform`'s error, may quote any.
  const quoted = field ? [field] : VIDEO_FIELDS;
  if (!stored || quoted.every((name) => rights.may('read', stored, name))) return finding;
  return { ...finding, values: Object.fromEntries(Object.keys(values).map((name) => [name, '…'])) };
}

/** Judges a batch of videos by the sitemap's own rules, beside those that their pages list already. */
export async function addToListing(
  { inspector }: PluginCore,
  { report, rights }: RunningTask,
  rows: ReportedRow[],
  setup: Setup,
): Promise<void> {
  // The inspector hands `item` back, and nothing for a locale that is switched off.
  const videos = rows.map((row, position) => ({ ...sourceVideoOf(row), item: String(position) }));
  const byItem = new Map((await inspector.inspect(videos, setup)).map((entry) => [entry.item, entry]));

  for (const [position, { named, saved }] of rows.entries()) {
    const { xml = null, findings = [] } = byItem.get(String(position)) ?? {};
    if (xml !== null)
      report.counts[liveRowOf(saved) || saved.isPublished ? 'listed' : 'listedOncePublished'] += 1;
    if (xml !== null || ++report.counts.leftOut > TASK_LIMITS.rows) continue;
    const reasons = findings.filter((finding) => severityOf(finding) !== 'warning');
    report.leftOut.push(
      structuredClone({ ...named, findings: reasons.map((one) => shownTo(rights, saved, one)) }),
    );
  }
}
