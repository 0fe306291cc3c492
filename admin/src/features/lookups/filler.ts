import { omit, pick, pickBy } from 'es-toolkit';

import { isBlank } from '../../../../server/src/contracts/clean-text';
import {
  FILLED_FIELDS,
  type FilledValuesApi,
  ORIGIN_FIELDS,
  type OriginField,
} from '../../../../server/src/features/filled-values/contract';
import { ALTERNATIVES, changesFollowing, isSame } from '../../../../server/src/contracts/own-fields';
import type { UncheckedVideo, VideoField } from '../../../../server/src/contracts/video';
import type { AddressField } from '../../../../server/src/contracts/recognition';
import type { LookupResult } from '../../../../server/src/features/lookups/contract';
import type { LibraryFile, VideoReading } from './video-file';

type LinkField = Exclude<OriginField, 'file'>;

/** All that the filler needs of the form and the server. A request that fails gives `null`. */
export interface FillerParts {
  /** The form as it is now: the editor may have typed while an answer was on its way. */
  values(): UncheckedVideo;
  /** Changes the form before it returns. */
  change(changes: UncheckedVideo): void;
  mayEdit(field: VideoField): boolean;
  findStale(input: FilledValuesApi['POST /filled-values/stale']['input']): Promise<VideoField[] | null>;
  record(input: FilledValuesApi['POST /filled-values']['input']): Promise<unknown>;
  lookUp(field: LinkField, url: string): Promise<LookupResult | null>;
  readVideo(file: LibraryFile): Promise<VideoReading | null>;
}

export type Obstacle =
  | Exclude<LookupResult, { state: 'found' }>
  | { state: 'error' | 'unplayable' | 'uncapturable' | 'mayNotUpload' | 'noVideo' };

/** What the last paste, press or change of the video has led to. */
export interface Outcome {
  /** Where the editor is looking. */
  shownIn: 'box' | 'panel';
  isWorking: boolean;
  filled: VideoField[];
  /** What was taken out of the form, until something else is filled in. */
  removed: VideoField[];
  obstacles: Obstacle[];
}

const TYPING_PAUSE_MS = 600;
const LINK_FIELDS = ['playerUrl', 'contentUrl'] as const;

const fieldsIn = (values: UncheckedVideo): VideoField[] => Object.keys(values) as VideoField[];
/** A file that is replaced in the Media Library keeps its id. */
function identityOf(value: unknown): unknown {
  const { id, size }: Record<string, unknown> = Object(value);
  return isBlank(value) ? null : id === undefined ? value : `${id} ${size}`;
}

const differs = (a: UncheckedVideo, b: UncheckedVideo, field: VideoField): boolean =>
  identityOf(a[field]) !== identityOf(b[field]);
const lengthOfLinks = ({ playerUrl, contentUrl }: UncheckedVideo): number =>
  `${playerUrl ?? ''}${contentUrl ?? ''}`.length;

/** Fills in one entry's form, and makes what it filled in follow the video's link or file. Saving is left to the editor. */
export class Filler {
  outcome: Outcome | null = null;
  private readonly listeners = new Set<() => void>();
  /** The form at the last change, by which an editor's changes are told from the filler's. */
  private seen: UncheckedVideo;
  /** The link and the file to which the form's filled values belong. */
  private followed: UncheckedVideo;
  /** What was removed or replaced, for the editor to put back until they enter something else. */
  private previous: UncheckedVideo = {};
  private pause: ReturnType<typeof setTimeout> | undefined;
  /** Requests run in turn, so that the server knows of what was filled in just before. */
  private turns: Promise<unknown> = Promise.resolve();

  constructor(public parts: FillerParts) {
    this.seen = this.followed = parts.values();
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  get canPutBack(): boolean {
    return fieldsIn(this.previous).some((field) => field !== 'slug');
  }

  /** To be called when the form's values change. A form that is not `modified` was loaded, saved or discarded. */
  observe(isModified: boolean): void {
    const [before, video] = [this.seen, this.parts.values()];
    this.seen = video;
    if (!isModified) {
      // A link that was typed just before a save is still followed.
      if (ORIGIN_FIELDS.some((field) => differs(before, video, field))) this.restart(video);
      return;
    }
    const isEdited = (field: VideoField): boolean =>
      differs(before, video, field) || differs(before, video, ALTERNATIVES[field] ?? field);
    const edited = fieldsIn(this.previous).filter(isEdited);
    this.previous = omit(this.previous, edited);
    if (edited.length > 0 && this.outcome) this.report({});

    for (const [field, other] of Object.entries(ALTERNATIVES) as [VideoField, VideoField][]) {
      const isLaterChoice =
        differs(before, video, field) && !isBlank(video[field]) && !differs(before, video, other);
      if (isLaterChoice && !isBlank(video[other])) this.write({ [other]: null });
    }
    if (!ORIGIN_FIELDS.some((field) => differs(before, video, field))) return;
    clearTimeout(this.pause);
    const isTyping = Math.abs(lengthOfLinks(video) - lengthOfLinks(before)) === 1;
    this.pause = setTimeout(() => void this.followEdit(), isTyping ? TYPING_PAUSE_MS : 0);
  }

  /** Puts what the box recognised into its field. A video replaces the one that the box placed before. */
  async place(
    field: AddressField,
    values: UncheckedVideo,
    asksProvider: boolean,
    onPlaced: () => void,
  ): Promise<void> {
    const alternative = ALTERNATIVES[field];
    const placed = { [field]: values[field], ...(alternative && { [alternative]: null }) };
    this.begin('box');
    const link = LINK_FIELDS.find((one) => one === field);
    if (link) await this.emptyStale(placed, link);
    else this.write(placed);
    onPlaced();
    if (link) {
      this.record(link, [link], 'filled');
      this.fill(link, values);
      if (asksProvider) await this.fillFromLink(link);
    }
    this.report({ isWorking: false });
  }

  /** Fills in what the link and the file tell. Gives the file's reading if the video could use one of its frames. */
  async fillIn(): Promise<VideoReading | null> {
    this.begin('panel');
    await this.emptyStale();
    const video = this.parts.values();
    const links = LINK_FIELDS.filter((field) => !isBlank(video[field]));
    let isSupported = false;
    for (const link of links) isSupported ||= await this.fillFromLink(link);
    if (!isSupported && !video.file) this.meet({ state: links.length > 0 ? 'unsupported' : 'noVideo' });
    const reading = this.isOpen('duration') || this.isOpen('thumbnail') ? await this.fillFromFile() : null;
    this.report({ isWorking: false });
    return this.isOpen('thumbnail') ? reading : null;
  }

  takeFrame(thumbnail: LibraryFile): void {
    this.fill('file', { thumbnail });
  }

  meet(obstacle: Obstacle): void {
    this.report({ obstacles: [...(this.outcome?.obstacles ?? []), obstacle] });
  }

  /** From now on, these values are the editor's own. */
  putBack(): void {
    const alternatives = fieldsIn(this.previous).flatMap((field) => ALTERNATIVES[field] ?? []);
    this.write({ ...Object.fromEntries(alternatives.map((field) => [field, null])), ...this.previous });
    const video = this.parts.values();
    const kept = FILLED_FIELDS.filter((field) => field in this.previous);
    for (const origin of ORIGIN_FIELDS) if (!isBlank(video[origin])) this.record(origin, kept, 'kept');
    this.restart(video);
  }

  private restart(video: UncheckedVideo): void {
    clearTimeout(this.pause);
    [this.followed, this.previous] = [video, {}];
    this.report(null);
  }

  private begin(shownIn: Outcome['shownIn']): void {
    this.report({ shownIn, isWorking: true, filled: [], obstacles: [] });
  }

  private report(changes: Partial<Outcome> | null): void {
    const video = this.parts.values();
    const removed = fieldsIn(this.previous).filter((field) => field !== 'slug' && isBlank(video[field]));
    const last = this.outcome ?? { shownIn: 'panel', isWorking: false, filled: [], obstacles: [] };
    this.outcome = changes && { ...last, ...changes, removed };
    for (const listener of this.listeners) listener();
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turns.then(work);
    this.turns = result.catch(() => undefined);
    return result;
  }

  /** Returns what it could change: a role may be closed to a field. */
  private write(wanted: UncheckedVideo): UncheckedVideo {
    const video = this.parts.values();
    const changes = pickBy(wanted, (_, field) => this.parts.mayEdit(field) && differs(video, wanted, field));
    if (fieldsIn(changes).length > 0) this.parts.change(changes);
    this.seen = { ...this.seen, ...changes };
    return changes;
  }

  private record(origin: OriginField, fields: VideoField[], state: 'filled' | 'kept'): void {
    const video = pick(this.parts.values(), [origin, ...fields]);
    if (fields.length > 0) void this.inTurn(() => this.parts.record({ video, origin, fields, state }));
  }

  private isOpen(field: VideoField): boolean {
    const video = this.parts.values();
    return (
      [field, ALTERNATIVES[field] ?? field].every((one) => isBlank(video[one])) && this.parts.mayEdit(field)
    );
  }

  private fill(origin: OriginField, found: UncheckedVideo): void {
    const values = pickBy(pick(found, FILLED_FIELDS), (value) => !isBlank(value));
    const filled = fieldsIn(this.write(changesFollowing(this.parts.values(), values, {})));
    const video = this.parts.values();
    this.previous = pickBy(this.previous, (value, field) => !isSame(field, value, video[field]));
    this.record(origin, filled, 'filled');
    this.report({ filled: [...(this.outcome?.filled ?? []), ...filled] });
  }

  /** False if the link has no provider to ask. An answer about a link that has been replaced meanwhile is dropped. */
  private async fillFromLink(origin: LinkField): Promise<boolean> {
    const video = this.parts.values();
    const result = await this.parts.lookUp(origin, String(video[origin]).trim());
    if (result?.state === 'unsupported') return false;
    if (differs(video, this.parts.values(), origin)) return true;
    if (result?.state !== 'found') {
      this.meet(result ?? { state: 'error' });
      return true;
    }
    // A link such as Rumble's does not tell its player, which then takes its place.
    const player = this.write(pick(result.details, ['playerUrl']));
    this.followed = { ...this.followed, ...player };
    this.record('playerUrl', fieldsIn(player), 'filled');
    this.fill(player.playerUrl ? 'playerUrl' : origin, result.details);
    return true;
  }

  private async fillFromFile(): Promise<VideoReading | null> {
    const video = this.parts.values();
    if (!video.file) return null;
    const reading = await this.parts.readVideo(video.file as LibraryFile);
    if (differs(video, this.parts.values(), 'file')) return null;
    if (reading) this.fill('file', { duration: reading.duration });
    else this.meet({ state: 'unplayable' });
    return reading;
  }

  /**
   * Empties what came from the links and files that the editor has replaced, or that `placed` replaces, and returns
   * the origins that changed. Both happen at once, so the form never holds a pasted link with the old video's values.
   */
  private emptyStale(placed: UncheckedVideo = {}, pastedInto?: OriginField): Promise<OriginField[]> {
    return this.inTurn(async () => {
      const [video, followed] = [this.parts.values(), this.followed];
      const originsIn = (values: UncheckedVideo): UncheckedVideo =>
        Object.fromEntries(ORIGIN_FIELDS.map((field) => [field, values[field] ?? null]));
      const old = { ...pick(video, [...FILLED_FIELDS, 'slug']), ...originsIn(followed) };
      const next = originsIn({ ...video, ...placed });
      const hadVideo = ORIGIN_FIELDS.some((field) => !isBlank(old[field]));
      const found = hadVideo ? await this.parts.findStale({ video: old, next, pastedInto }) : [];
      if (!found) this.meet({ state: 'error' });
      const stale = [...(found ?? [])];
      if (differs(old, next, 'file') && !stale.includes('duration') && (await this.lastsAsFile(old)))
        stale.push('duration');
      const wasDiscarded = !pastedInto && this.followed !== followed;
      if (wasDiscarded) return [];

      const changes = this.write({
        ...changesFollowing(this.parts.values(), {}, pick(old, stale)),
        ...placed,
      });
      this.previous = { ...pick(old, fieldsIn(omit(changes, ORIGIN_FIELDS))), ...this.previous };
      this.followed = { ...video, ...changes };
      return ORIGIN_FIELDS.filter((field) => differs(old, this.followed, field));
    });
  }

  /** Whether the duration is the file's own, which a bulk edit or version 0.1.0 may have filled in without a record. */
  private async lastsAsFile({ file, duration }: UncheckedVideo): Promise<boolean> {
    if (isBlank(file) || isBlank(duration)) return false;
    return (await this.parts.readVideo(file as LibraryFile))?.duration === duration;
  }

  /** An editor who has had nothing filled in gets nothing unasked. */
  private async followEdit(): Promise<void> {
    const changed = await this.emptyStale();
    if (!this.canPutBack) return;
    this.begin('panel');
    for (const origin of changed.filter((field) => !isBlank(this.followed[field])))
      await (origin === 'file' ? this.fillFromFile() : this.fillFromLink(origin));
    this.report({ isWorking: false });
  }
}
