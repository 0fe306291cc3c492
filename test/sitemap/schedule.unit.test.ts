import { expect, it } from 'vitest';
import { Layout } from '../../server/src/sitemap/place/layout';
import { Pace, Schedule } from '../../server/src/sitemap/schedule';

const EDITED = 1;
const IMPORTED = 2;

/** Two files that are served. Each call of `round` begins a round on the same instance. */
function createSite() {
  const layout = new Layout([], { videos: 1, bytes: 100 });
  for (let count = 0; count < 2; count += 1) layout.place('example.com', { videos: 1, bytes: 1 });
  const pace = new Pace();
  function round(now, changed: number[] = [], mayMix = true) {
    const schedule = new Schedule(layout, pace, mayMix, now);
    for (const file of changed) schedule.note(file, 'content', file === EDITED, now);
    return schedule;
  }
  return { layout, round };
}

const numbersOf = (files) => files?.map(({ number }) => number);

function serve(schedule, files) {
  for (const { number } of files) schedule.written(number);
  for (const { number } of files) schedule.served(number, 0);
}

/** A minute of rounds. `arriving` gives the files that a round changes. Returns the rounds that served some. */
function writesOf(arriving) {
  const { round } = createSite();
  const writes: any[] = [];
  for (let now = 0; now < 60_000; now += 250) {
    const schedule = round(now, arriving(now));
    const { files = [], isComplete } = schedule.afterReading(false, now) ?? {};
    if (files.length > 0) writes.push({ now, isComplete });
    serve(schedule, files);
  }
  return writes;
}

it.each([EDITED, IMPORTED])(
  'writes a steady stream a few times, and at least every ten seconds: %i',
  (file) => {
    const times = writesOf(() => [file]).map(({ now }) => now);
    expect(times).toEqual([0, 1_250, 3_500, 7_750, 16_000, 26_250, 36_500, 46_750, 57_000]);
  },
);

it('serves a burst half a second after its last change', () => {
  const times = writesOf((now) => (now <= 9_000 ? [EDITED] : [])).map(({ now }) => now);
  expect(times).toEqual([0, 1_250, 3_500, 7_750, 9_500]);
});

it('writes an editor’s file at once, and alone, during an import', () => {
  const edits = [12_000, 20_000, 21_000];
  const writes = writesOf((now) => (edits.includes(now) ? [IMPORTED, EDITED] : [IMPORTED]));
  expect(writes.filter(({ isComplete }) => !isComplete).map(({ now }) => now)).toEqual(edits);
  expect(writes.filter(({ isComplete }) => isComplete)).toEqual(writesOf(() => [IMPORTED]));
});

it('writes each publish at once between rounds that change no file', () => {
  expect(writesOf((now) => (now % 750 === 0 ? [EDITED] : []))).toHaveLength(80);
});

it('makes no caller of sync wait for a burst to end', () => {
  const { round } = createSite();
  const first = round(0, [EDITED, IMPORTED]);
  serve(first, first.afterReading(false, 0)!.files);
  expect(round(10, [EDITED, IMPORTED]).afterReading(false, 10)).toBeNull();
  expect(numbersOf(round(20).afterReading(true, 20)?.files)).toEqual([EDITED, IMPORTED]);
});

it('gives editors half of the time of long work, and none where new files do not fit among the served', () => {
  const schedule = createSite().round(0, [EDITED, IMPORTED]);
  expect([100, 300].map((now) => numbersOf(schedule.duringWork(now)))).toEqual([[], [EDITED]]);
  schedule.endTurn(300, 700);
  expect([1_099, 1_100].map((now) => numbersOf(schedule.duringWork(now)))).toEqual([[], [EDITED]]);
  expect(createSite().round(0, [EDITED], false).duringWork(5_000)).toEqual([]);
});

it('serves a file for view counts ten minutes after the first of them', () => {
  const { round } = createSite();
  for (const now of [5_000, 9_000]) round(now).note(EDITED, 'view-count', true, now);
  const due = (now) => numbersOf(round(now).afterReading(false, now)?.files);
  expect([due(604_999), due(605_000)]).toEqual([[], [EDITED]]);
});

it('keeps what arrives while a file is being written for the next time', () => {
  const { layout, round } = createSite();
  const schedule = round(0, [EDITED, IMPORTED]);
  for (const file of [EDITED, IMPORTED]) schedule.written(file);
  schedule.note(EDITED, 'view-count', true, 7_000);
  schedule.note(IMPORTED, 'content', false, 7_000);
  for (const file of [EDITED, IMPORTED]) schedule.served(file, 0);
  expect(layout.usages.map((file) => [schedule.needsWriting(file), file.dueAt])).toEqual([
    [false, 607_000],
    [true, null],
  ]);
});
