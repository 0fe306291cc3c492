// The one rule for every value that the plugin fills in, from a channel or feed, a link, a file or captions:
// it follows what it came from until an editor changes it.
import { cleanText, isBlank, isEmptyValue } from './clean-text';
import { FIELDS } from './fields';
import type { UncheckedVideo, VideoField } from './video';

/** A list and its rule mean something only together. */
const PAIRS: VideoField[][] = [
  ['countries', 'countriesRule'],
  ['platforms', 'platformsRule'],
];

/** An upload and a URL give the same thing, so a video needs only one of the two. */
export const ALTERNATIVES: Partial<Record<VideoField, VideoField>> = {
  contentUrl: 'file',
  file: 'contentUrl',
  thumbnailUrl: 'thumbnail',
  thumbnail: 'thumbnailUrl',
};

export const groupOf = (field: VideoField): VideoField[] =>
  PAIRS.find((pair) => pair.includes(field)) ?? [field];

/**
 * One spelling for what means the same, whichever database or form it came through. Ids change in a transfer.
 * Digests of it are stored, so it must stay as it is.
 */
export function spellingOf(attribute: string, value: unknown): string {
  const { type, attribute: options } = FIELDS[attribute as VideoField] ?? {};
  if (isEmptyValue(value)) {
    const initial =
      type === 'relationship' ? 'allow' : (options?.default ?? (type === 'boolean' ? false : ''));
    return String(initial);
  }
  if (type === 'datetime') return String(Math.floor(new Date(value as string).getTime() / 1_000));
  if (type === 'chapters' && Array.isArray(value)) return JSON.stringify(value, ['start', 'name']);
  if (typeof value === 'object')
    return JSON.stringify(value, (key, member) => (key === 'id' ? undefined : member));
  return cleanText(String(value));
}

export const isSame = (attribute: string, a: unknown, b: unknown): boolean =>
  spellingOf(attribute, a) === spellingOf(attribute, b);

/**
 * Those fields of `values` that hold an editor's value. A field follows its origin while it holds something that
 * the origin has given: `values` now, or one of `earlier`. Until the origin has given it, it follows if it is empty.
 */
export function ownFieldsOf(
  video: UncheckedVideo,
  values: UncheckedVideo,
  earlier: UncheckedVideo[],
): VideoField[] {
  function isOwn(field: VideoField): boolean {
    if (!(field in values) || isSame(field, video[field], values[field])) return false;
    const alternative = ALTERNATIVES[field];
    if (alternative && !isBlank(video[alternative]) && isBlank(video[field])) return true;
    const given = earlier.filter((version) => field in version).map((version) => version[field]);
    return (given.length > 0 ? given : [null]).every((value) => !isSame(field, video[field], value));
  }
  return (Object.keys(values) as VideoField[]).filter((field) => groupOf(field).some(isOwn));
}

/** What changes in a video whose origin gave `earlier` and now gives `values`. What it no longer gives is emptied. */
export function changesFollowing(
  video: UncheckedVideo,
  values: UncheckedVideo,
  earlier: UncheckedVideo,
): UncheckedVideo {
  const all = { ...Object.fromEntries(Object.keys(earlier).map((field) => [field, null])), ...values };
  const own: string[] = ownFieldsOf(video, all, [earlier]);
  return Object.fromEntries(
    Object.entries(all).filter(
      ([field, value]) => !own.includes(field) && !isSame(field, video[field as VideoField], value),
    ),
  );
}
