import { attempt } from 'es-toolkit';

import type { PanelAction } from '../../contracts/mend';
import type { UncheckedVideo, VideoField } from '../../contracts/video';
import type { Judgement } from '../../video/judge-video';
import type { SourceVideo } from '../../video/source-video';
import { storedAs } from './attributes';
import type { Place } from './attributes';
import type { PathValues } from './content';
import { repairsOf } from './repairs';
import { Skipped } from './skipped';
import { checkLength, fillTemplate, isSame, lacks, replaceText, TWINS, valueFromText } from './values';

export interface Change {
  field: VideoField;
  path: string;
  before: unknown;
  after: unknown;
}

/** The version of a video that a mend starts from. `placeOf` and `demandRead` throw what stands in the way. */
export interface Subject {
  video: SourceVideo;
  stored: PathValues;
  judge(): Judgement;
  /** Where the field is stored, whoever asks. */
  placeOf(field: VideoField): Place;
  demandWrite(field: VideoField, path: string): void;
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
  demandRead(TWINS[field] ?? field);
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

/** What an action changes in one video: all of it, or it throws. `found` is what was found out for its gaps. */
export function planChanges(action: PanelAction, subject: Subject, found: UncheckedVideo = {}): Change[] {
  const { video: source, stored } = subject;

  function changeTo(field: VideoField, value: unknown): Change[] {
    const place = subject.placeOf(field);
    const { path } = place;
    // Before comparing, which would tell what the field holds.
    subject.demandWrite(field, path);
    const [before, after] = [stored[path] ?? null, storedAs(place, value)];
    const staysIncluded = field === 'excludeFromSitemap' && !before && !after;
    return isSame(before, after) || staysIncluded ? [] : [{ field, path, before, after }];
  }

  function placeholder(name: string): unknown {
    if (name === 'locale' || name === 'documentId') return source[name];
    subject.demandRead(name as VideoField);
    return source.video[name as VideoField];
  }

  function fill([field, template]: [VideoField, string]): Change[] {
    if (!isGapIn(subject, field)) return [];
    return changeTo(field, valueFromText(fillTemplate(template, placeholder), field));
  }

  function replace(field: VideoField, from: string, to: string): Change[] {
    subject.demandRead(field);
    const shown = source.video[field];
    if (typeof shown !== 'string' || replaceText(shown, from, to) === shown) return [];
    const text = stored[subject.placeOf(field).path];
    if (typeof text !== 'string' || !text.includes(from)) throw new Skipped('computed', { field });
    return changeTo(field, checkLength(replaceText(text, from, to), field));
  }

  /** Takes what it can: a source that maps no duration still gets its thumbnail. */
  function fillGaps(): Change[] {
    const outcomes = gapsOf(action, subject).map((field) =>
      attempt(() => {
        if (isGapIn(subject, field) && field in found) return changeTo(field, found[field]);
        throw new Skipped('lookUp' in action ? 'provider.silent' : 'not-captured', { field });
      }),
    );
    const changes = outcomes.flatMap(([, made]) => made ?? []);
    const obstacle = outcomes.find(([error]) => error)?.[0];
    if (obstacle && changes.length === 0) throw obstacle;
    return changes;
  }

  const set = (values: UncheckedVideo): Change[] =>
    entriesOf(values).flatMap(([field, value]) => changeTo(field, value));

  if ('set' in action) return set(action.set);
  if ('repair' in action) return set(repairsOf(action.repair, subject.judge()));
  if ('fill' in action) return entriesOf(action.fill).flatMap(fill);
  if (!('replace' in action)) return fillGaps();
  const { fields, from, to } = action.replace;
  return [...new Set(fields)].flatMap((field) => replace(field, from, to));
}
