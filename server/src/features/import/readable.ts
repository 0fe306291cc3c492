import { omit } from 'es-toolkit';

import { VIDEO_FIELDS } from '../../contracts/video';
import type { Editor } from '../../platform/admin/editor';
import type { StoredVersion, StoredVideo } from './rows/plan';
import { ImportRefusal } from './rows/refusal';
import type { Values } from './rows/row';

/**
 * The stored video that a row's values may be compared with. Whether they differ shows in the report, which would
 * confirm a guess. So it throws for a value that the user may not read, and omits the other fields of that kind,
 * from which a page's URL or a thumbnail is derived.
 */
export function readablePartOf(stored: StoredVideo, values: Values, editor: Editor): StoredVideo {
  const { draft, published } = stored;
  if (!editor.may('read', draft)) throw new ImportRefusal('forbidden.update');
  const hidden = VIDEO_FIELDS.filter((field) => !editor.may('read', draft, field));
  if (hidden.length === 0) return stored;
  const field = hidden.find((name) => name in values);
  if (field) throw new ImportRefusal('forbidden.read', { field });
  const readable = (version: StoredVersion): StoredVersion => omit(version, hidden) as StoredVersion;
  return { ...stored, draft: readable(draft), published: published && readable(published) };
}
