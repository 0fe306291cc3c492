import { IMPORT_LIMITS } from '../../contracts/import';
import type {
  ImportDetails,
  ImportNote,
  ImportReport,
  LeftOutVideo,
  Listing,
  NamedVideo,
  NoteList,
  Remark,
} from '../../contracts/import';
import { describeNote } from '../../contracts/import-texts/describe';
import { excerpt } from '../../platform/text';
import type { Editor } from '../../platform/admin/editor';
import { fieldChangesOf } from './rows/changes';
import type { StoredVideo } from './rows/plan';
import type { PlainVideo } from './rows/row';
import type { Saved } from './saver';

/** What became of one video. `stored` is as it was before. */
export interface Result {
  line: number;
  locale: string;
  video: PlainVideo;
  stored: StoredVideo | null;
  saved: Saved;
}

const SAMPLE_SIZE = 10;

export function emptyDetails(): ImportDetails {
  const none = (): NoteList => ({ total: 0, notes: [] });
  return {
    ...{ created: 0, updated: 0, unchanged: 0, published: 0 },
    numbering: 'line',
    changed: { total: 0, videos: [] },
    listing: null,
    sample: [],
    failed: none(),
    warnings: none(),
  };
}

/*
 * What a report keeps is copied, because a quoted value is a slice that would keep its whole piece of the file in memory.
 */

/** Past the limit, one last note counts the rest. */
export function addNote(list: NoteList, line: number, remark: Remark, title?: string | null): void {
  const count = ++list.total - IMPORT_LIMITS.listedNotes;
  const rest = list.notes[IMPORT_LIMITS.listedNotes];
  if (rest) rest.values = { count };
  else if (count > 0) list.notes.push({ line, kind: 'unlisted', values: { count } });
  else list.notes.push(structuredClone({ line, ...remark, title: excerpt(title ?? '') || undefined }));
}

export function addLeftOut({ leftOut }: Listing, video: LeftOutVideo): void {
  if (++leftOut.total <= IMPORT_LIMITS.listedNotes) leftOut.videos.push(structuredClone(video));
}

export function namedVideoOf(
  { line, locale, video, stored }: Omit<Result, 'saved'>,
  editor: Editor,
): NamedVideo {
  const storedTitle = (): unknown =>
    stored && editor.may('read', stored.draft, 'title') && stored.draft.title;
  return { line, locale, title: excerpt(video.values.title ?? (storedTitle() || '')) || null };
}

function addChanges({ changed }: ImportDetails, result: Result, editor: Editor): void {
  const { stored, saved } = result;
  const changes = saved.publishedChanges ?? saved.changes ?? {};
  if (!stored || Object.keys(changes).length === 0 || ++changed.total > IMPORT_LIMITS.listedChanges) return;
  const version = (saved.publishedChanges && stored.published) || stored.draft;
  const fields = fieldChangesOf(changes, version);
  changed.videos.push(
    structuredClone({ ...namedVideoOf(result, editor), isPublished: saved.isPublished, fields }),
  );
}

export function addResult(details: ImportDetails, result: Result, editor: Editor): void {
  const { video, saved } = result;
  const named = namedVideoOf(result, editor);
  for (const warning of [...video.warnings, ...saved.warnings])
    addNote(details.warnings, named.line, warning, named.title);
  details[saved.outcome] += 1;
  if (saved.isPublished) details.published += 1;
  addChanges(details, result, editor);

  if (details.sample.length >= SAMPLE_SIZE) return;
  const { pageUrl, slug, duration = null, publicationDate } = video.values;
  details.sample.push({
    ...named,
    page: excerpt(pageUrl ?? slug ?? '') || null,
    duration,
    publicationDate: publicationDate ? String(publicationDate) : null,
    outcome: saved.outcome,
  });
}

export function reportOf({ created, updated, unchanged, failed, warnings }: ImportDetails): ImportReport {
  const spell = (note: ImportNote): ImportReport['failed'][number] => ({
    line: note.line,
    message: describeNote(note),
  });
  return {
    created,
    updated,
    unchanged,
    failed: failed.notes.map(spell),
    warnings: warnings.notes.map(spell),
  };
}
