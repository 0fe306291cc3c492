import { attempt } from 'es-toolkit';

import { ALTERNATIVES, isSame } from '../../contracts/own-fields';
import type { Remark } from '../../contracts/remarks';
import type { UncheckedVideo, VideoField } from '../../contracts/video';
import { excerpt, isBlank } from '../../platform/text';
import { RemarkError } from '../writer';
import type { PathValues } from '../writer';
import { storedAs } from './attributes';
import type { Place } from './attributes';
import type { PanelAction } from './contract';
import { repairsOf } from './repairs';
import type { Repaired } from './repairs';
import { Skipped } from './skipped';
import { fillTemplate, lacks, replaceText, valueFromText } from './values';

export interface Change {
  field: VideoField;
  path: string;
  before: unknown;
  after: unknown;
}

/** The version of a video that a bulk edit starts from. `placeOf` and `demandRead` throw what stands in the way. */
export interface Subject extends Repaired {
  stored: PathValues;
  /** Where the field is stored, whoever asks. */
  placeOf(field: VideoField): Place;
  demandWrite(path: string): void;
  demandRead(field: VideoField): void;
}

/** What a provider or a browser can find out. Those that keep a video out of the sitemap come first. */
const FINDABLE = {
  lookUp: ['thumbnailUrl', 'description', 'title', 'duration'],
  capture: ['thumbnail', 'duration'],
} satisfies Record<string, VideoField[]>;

/** Throws unless the user may read the field, and the upload or URL that can stand in for it. */
function isGapIn({ video, demandRead }: Subject, field: VideoField): boolean {
  demandRead(field);
  demandRead(ALTERNATIVES[field] ?? field);
  return lacks(video.video, field);
}

/** A field that the user may not read counts as a gap, so that the answer does not tell whether it is empty. */
export function gapsOf(action: PanelAction, subject: Subject): VideoField[] {
  const fields: VideoField[] =
    'lookUp' in action ? FINDABLE.lookUp : 'capture' in action ? FINDABLE.capture : [];
  return fields.filter((field) => {
    const [unreadable, isGap] = attempt(() => isGapIn(subject, field));
    return unreadable || isGap;
  });
}

const entriesOf = <Value>(values: Partial<Record<VideoField, Value>>): [VideoField, Value][] =>
  Object.entries(values) as [VideoField, Value][];

/** What Strapi takes for a `uid`. */
const SLUG = /^[\w.~-]*$/;

/**
 * What an action changes in one video, and what it passes over. It throws why the video is skipped.
 * `found` is what was found out for its gaps.
 */
export function planChanges(
  action: PanelAction,
  subject: Subject,
  found: UncheckedVideo = {},
): { changes: Change[]; warnings: Remark[] } {
  const { video: source, stored } = subject;
  const passedOver: RemarkError[] = [];

  function changeTo(field: VideoField, value: unknown): Change[] {
    const place = subject.placeOf(field);
    const { path } = place;
    // Before comparing, which would tell what the field holds.
    subject.demandWrite(path);
    const [before, after] = [stored[path] ?? null, storedAs(place, value)];
    if (place.type === 'uid' && !SLUG.test(String(after)))
      throw new Skipped('unreadable', { field, value: excerpt(after) });
    // A replacement may be of spaces or line breaks alone.
    return ('replace' in action ? before === after : isSame(field, before, after))
      ? []
      : [{ field, path, before, after }];
  }

  function placeholder(name: string): unknown {
    if (name === 'locale' || name === 'documentId') return source[name];
    subject.demandRead(name as VideoField);
    return source.video[name as VideoField];
  }

  function fill([field, template]: [VideoField, string]): Change[] {
    if (!isGapIn(subject, field)) return [];
    return changeTo(field, valueFromText(fillTemplate(template, field, placeholder), field));
  }

  function replace(field: VideoField, texts: { from: string; to: string }): Change[] {
    subject.demandRead(field);
    const holdsText = (value: unknown, text = texts.from): boolean =>
      typeof value === 'string' && value.toLowerCase().includes(text.trim().toLowerCase() || text);
    const [shown, upload] = [source.video[field], ALTERNATIVES[field]];
    if (
      upload &&
      isBlank(shown) &&
      !isGapIn(subject, field) &&
      holdsText(subject.judge().video[field as 'contentUrl'])
    )
      passedOver.push(new Skipped('uploaded', { field: upload }));
    if (typeof shown !== 'string' || !holdsText(shown)) return [];
    if (replaceText(shown, field, texts) === shown) {
      if (!texts.to || !holdsText(shown, texts.to)) passedOver.push(new Skipped('other-case', { field }));
      return [];
    }
    const text = stored[subject.placeOf(field).path];
    if (!holdsText(text)) throw new Skipped('computed', { field });
    return changeTo(field, replaceText(String(text), field, texts));
  }

  /** It takes what it can: a source that maps no duration still gets its thumbnail. */
  function fillGap(field: VideoField): Change[] {
    try {
      if (isGapIn(subject, field) && field in found) return changeTo(field, found[field]);
      throw new Skipped('lookUp' in action ? 'provider.silent' : 'not-captured', { field });
    } catch (error) {
      if (!(error instanceof RemarkError)) throw error;
      passedOver.push(error);
      return [];
    }
  }

  function plan(): Change[] {
    if ('fill' in action) return entriesOf(action.fill).flatMap(fill);
    if ('replace' in action)
      return [...new Set(action.replace.fields)].flatMap((field) => replace(field, action.replace));
    const values = 'set' in action ? action.set : 'repair' in action && repairsOf(action.repair, subject);
    return values
      ? entriesOf(values).flatMap(([field, value]) => changeTo(field, value))
      : gapsOf(action, subject).flatMap(fillGap);
  }

  const changes = plan();
  if (passedOver[0] && changes.length === 0) throw passedOver[0];
  return { changes, warnings: passedOver.map(({ remark }) => remark) };
}
