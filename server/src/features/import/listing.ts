import { severityOf } from '../../contracts/findings';
import type { Finding } from '../../contracts/findings';
import { VIDEO_UID } from '../../contracts/ids';
import type { Listing } from '../../contracts/import';
import { VIDEO_FIELDS } from '../../contracts/video';
import { isBlank } from '../../platform/text';
import type { Inspector } from '../../sitemap/findings/inspector';
import type { Setup } from '../../sitemap/setup';
import type { SourceVideo } from '../../video/source-video';
import type { Editor } from '../../platform/admin/editor';
import { addLeftOut, namedVideoOf } from './report';
import type { Result } from './report';

/** The video as the import leaves it: its published version, or the draft that has the changes. */
function sourceVideoOf(
  { line, locale, stored, saved }: Result,
  now: number,
): { source: SourceVideo; isLive: boolean } {
  const live = saved.outcome === 'unchanged' ? stored?.published : null;
  const entry: Record<string, unknown> = live ?? { ...stored?.draft, ...saved.changes };
  // Saving gives a new video an id, and a slug that is free.
  const standIn = `new-${line}`;
  const slug = isBlank(entry.slug) && !isBlank(entry.title) ? standIn : entry.slug;
  const source = {
    uid: VIDEO_UID,
    rowId: line,
    documentId: saved.documentId ?? stored?.draft.documentId ?? standIn,
    locale,
    item: null,
    createdAt: Date.parse(String(entry.createdAt)) || now,
    updatedAt: now,
    video: { ...Object.fromEntries(VIDEO_FIELDS.map((field) => [field, entry[field] ?? null])), slug },
    entry,
  };
  return { source, isLive: Boolean(live) || saved.isPublished };
}

/** A finding may quote a stored value that the user may not read. */
function shownTo(editor: Editor, { stored }: Result, finding: Finding): Finding {
  const { field, values = {} } = finding;
  // A finding of no one field, such as a `transform`'s error, may quote any.
  const quoted = field ? [field] : VIDEO_FIELDS;
  if (!stored || quoted.every((name) => editor.may('read', stored.draft, name))) return finding;
  return { ...finding, values: Object.fromEntries(Object.keys(values).map((name) => [name, '…'])) };
}

/** Judges a batch of videos by the sitemap's own rules, beside those that their pages list already. */
export async function addToListing(
  listing: Listing,
  results: Result[],
  { inspector, setup, editor }: { inspector: Inspector; setup: Setup; editor: Editor },
): Promise<void> {
  const now = Date.now();
  const videos = results.map((result, position) => {
    const { source, isLive } = sourceVideoOf(result, now);
    // The inspector hands `item` back, and nothing for a locale that is switched off.
    return { result, isLive, source: { ...source, item: String(position) } };
  });
  const inspected = await inspector.inspect(
    videos.map(({ source }) => source),
    setup,
  );
  const byItem = new Map(inspected.map((entry) => [entry.item, entry]));

  for (const { result, isLive, source } of videos) {
    const { xml = null, findings = [] } = byItem.get(source.item) ?? {};
    if (xml !== null) {
      listing[isLive ? 'listed' : 'listedOncePublished'] += 1;
      continue;
    }
    const reasons = findings.filter((finding) => severityOf(finding) !== 'warning');
    addLeftOut(listing, {
      ...namedVideoOf(result, editor),
      findings: reasons.map((finding) => shownTo(editor, result, finding)),
    });
  }
}
