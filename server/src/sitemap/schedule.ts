// When a changed file is served:
//
// - An editor's change is served at once, also in the middle of long work, which still gets half of the time.
// - Any other change is served when its round has read all that waits.
// - Changes that keep coming are a burst, and are served when it pauses, or after a wait that doubles.
// - A view count alone waits ten minutes.
// - Whoever asks for a build waits for none of these.
// - Files that a page has moved between, or whose language links have changed, are served together.
import { clamp, identity, minBy } from 'es-toolkit';

import type { FileUsage, Layout } from './place/layout';
import type { FileChange } from './place/place-pages';

/** Stored as these numbers. */
const PRIORITY = { none: 0, background: 1, edit: 2 } as const;

/** What a file waits with. It is stored with the entries, so the next builder knows it after a crash. */
export interface Waiting {
  priority: number;
  linked: boolean;
  /** When it is written for view counts alone. */
  dueAt: number | null;
}

const NOT_WAITING: Waiting = { priority: PRIORITY.none, linked: false, dueAt: null };

const VIEW_COUNT_DELAY_MS = 600_000;
const BURST = { quietMs: 500, firstWaitMs: 1_000, lastWaitMs: 10_000 };
/** A round that ends sooner serves all at once. */
const FIRST_TURN_MS = 250;
/** Between rounds that serve no file, as under a stream of view counts. */
const PAUSE_MS = { edit: 150, background: 500 };

class Burst {
  private waitMs = 0;
  private firstAt: number | null = null;
  private lastAt = 0;

  note(now: number): void {
    this.firstAt ??= now;
    this.lastAt = now;
  }

  delay(now: number): number {
    if (this.firstAt === null) return 0;
    return Math.max(0, Math.min(this.lastAt + BURST.quietMs, this.firstAt + this.waitMs) - now);
  }

  served(): void {
    this.firstAt = null;
    this.waitMs = clamp(2 * this.waitMs, BURST.firstWaitMs, BURST.lastWaitMs);
  }

  end(): void {
    this.firstAt = null;
    this.waitMs = 0;
  }
}

/** What an instance remembers from round to round. A burst of one kind does not delay the other kind. */
export class Pace {
  readonly edits = new Burst();
  readonly others = new Burst();
  nextRoundAt = { edit: 0, background: 0 };

  /** No work is waiting. */
  rest(): void {
    this.edits.end();
    this.others.end();
  }
}

export interface Choice {
  files: FileUsage[];
  /** Whether these are all the files that wait. */
  isComplete: boolean;
}

/** Decides which files one round serves, and when. */
export class Schedule {
  /** By file, what has changed since it was written aside. */
  private readonly sinceWritten = new Map<number, Waiting>();
  private turnAt: number;

  /** `mayMix` is false where a new file would not fit among the served ones, as in a first build or a repack. */
  constructor(
    private readonly layout: Layout,
    private readonly pace: Pace,
    private readonly mayMix: boolean,
    now: number,
  ) {
    this.turnAt = now + FIRST_TURN_MS;
  }

  note(file: number, change: FileChange, isEdit: boolean, now: number): void {
    const raised = ({ priority, linked, dueAt }: Waiting): Waiting =>
      change === 'view-count'
        ? { priority, linked, dueAt: dueAt ?? now + VIEW_COUNT_DELAY_MS }
        : {
            priority: Math.max(priority, isEdit ? PRIORITY.edit : PRIORITY.background),
            linked: linked || change === 'linked',
            dueAt,
          };
    this.layout.change(file, raised);
    const since = this.sinceWritten.get(file);
    if (since) this.sinceWritten.set(file, raised(since));
    if (change !== 'view-count') (isEdit ? this.pace.edits : this.pace.others).note(now);
  }

  /** The files to serve between two steps of long work. Call `endTurn` when they are. */
  duringWork(now: number): FileUsage[] {
    return this.mayMix && now >= this.turnAt ? this.editorsFiles() : [];
  }

  endTurn(startedAt: number, now: number): void {
    this.turnAt = now + (now - startedAt);
  }

  /** The files to serve once the round has read all that waits. `null` puts them off to a later round. */
  afterReading(isRequested: boolean, now: number): Choice | null {
    const { layout, pace } = this;
    for (const { number, dueAt } of layout.usages)
      if (dueAt !== null && (isRequested || dueAt <= now)) this.note(number, 'content', false, now);

    const [editsIn, othersIn] = [this.delayOf(PRIORITY.edit, now), this.delayOf(PRIORITY.background, now)];
    const files = layout.usages.filter(({ priority }) => priority > PRIORITY.none);
    const pauseMs = isRequested && files.length > 0 ? 0 : Math.min(editsIn, othersIn, PAUSE_MS.background);
    const editPauseMs = editsIn < Infinity ? pauseMs : Math.min(pauseMs, PAUSE_MS.edit);
    pace.nextRoundAt = { edit: now + editPauseMs, background: now + pauseMs };
    if (pauseMs > 0) return files.length === 0 ? { files, isComplete: true } : null;

    if (editsIn < Infinity) pace.edits.served();
    if (othersIn === Infinity) return { files, isComplete: true };
    if (othersIn > 0 && !isRequested && this.mayMix) return { files: this.editorsFiles(), isComplete: false };
    pace.others.served();
    return { files, isComplete: true };
  }

  /** Whether the file waits, and its content has changed since it was last written aside. */
  needsWriting({ number, priority }: FileUsage): boolean {
    return (this.sinceWritten.get(number)?.priority ?? priority) > PRIORITY.none;
  }

  linkedFiles(): FileUsage[] {
    return this.layout.usages.filter(({ linked }) => linked);
  }

  written(file: number): void {
    this.sinceWritten.set(file, NOT_WAITING);
  }

  /** What has changed since the file was written still waits. */
  served(file: number, servedSlot: number): void {
    this.layout.change(file, () => ({ ...this.sinceWritten.get(file), servedSlot }));
    this.sinceWritten.delete(file);
  }

  nextViewCountsAt(): number | undefined {
    return minBy(
      this.layout.usages.flatMap(({ dueAt }) => dueAt ?? []),
      identity,
    );
  }

  private editorsFiles(): FileUsage[] {
    const edited = this.layout.usages.filter(({ priority }) => priority === PRIORITY.edit);
    return edited.some(({ linked }) => linked) ? [...new Set([...edited, ...this.linkedFiles()])] : edited;
  }

  /** `Infinity` where no file waits with this priority. */
  private delayOf(priority: number, now: number): number {
    const burst = priority === PRIORITY.edit ? this.pace.edits : this.pace.others;
    if (this.layout.usages.some((file) => file.priority === priority)) return burst.delay(now);
    burst.end();
    return Infinity;
  }
}
