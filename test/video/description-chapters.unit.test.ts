import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chaptersInDescription } from '../../server/src/contracts/description-chapters';
import { descriptions } from './fixtures/from-tools.json';

const CHAPTERS = [
  { name: 'Intro', start: 0 },
  { name: '2 loops', start: 65 },
  { name: 'The end (at last)', start: 3_725 },
];

test.each([
  '0:00 Intro\n1:05 2 loops\n1:02:05 The end (at last)',
  'Live at 20:00!\r\n\r\n00:00 - Intro\r\n01:05 – 2 loops\r\n62:05 | The end (at last)\r\nBye',
  '▶️ (00:00:00) Intro\n▶️ (00:01:05) 2 loops\n▶️ (01:02:05) The end (at last)',
  '1. [0:00] Intro\n2. [1:05] 2 loops\n3. [1:02:05] The end (at last)',
  'Intro: 0:00\n2 loops - 1:05\nThe end (at last) (1:02:05)',
  '0:00-1:05 Intro\n1:05 - 1:02:05 2 loops\n1:02:05: The end (at last)',
  '0:00 Intro\n1:05 2 loops\n1:02:05 The end (at last)\nMusic:\n0:10 A song',
  '0:00 Intro\n1:05 2 loops\n1:02:05 The end (at last)\n\n0:00 Début\n0:30 A\n2:00 B\n3:00 C',
  '0:00 Intro\n1:05 2 loops\n1:02:05 The end (at last)\nJoin us at 1:30:00',
  '\u200e0:00\u2060 ➡️ Intro\u200b\n1:05 => 2 loops\n【1：02：05】👉 The end (at last)',
  '0:00 → 1:05 Intro\n1:05 to 1:02:05 2 loops\n1:02:05 ~ 1:09:00 » The end (at last)',
  '0:00 Intro (1:05)\n1:05 2 loops 1:02:05\n1:02:05 The end (at last) - 1:09:00',
  'Chapters: 0:00 Intro, 1:05 2 loops / 1:02:05 The end (at last)',
  'Intro 0:00 | 2 loops 1:05\nThe end (at last) 1:02:05',
  '0;00 Intro\n1:05 2 loops\n1:75 Mistyped\n1:02:05 The end (at last)',
  '0:00 Intro\n9:51:00 Mistyped\n1:05 2 loops\n1:05 Twice\n1:02:05 The end (at last)',
])('reads %j', (description) => expect(chaptersInDescription(description)).toEqual(CHAPTERS));

test.each([
  ['no time stamp', 'Knots: a guide'],
  ['two chapters', '0:00 A\n1:00 B'],
  ['no start at 0:00', '9:00 Doors\n10:00 Talks\n12:00 Lunch'],
  ['no names', '0:00\n1:00\n2:00'],
])('finds none with %s', (_, description) => expect(chaptersInDescription(description)).toEqual([]));

test('stops at the end of the video', () => {
  expect(chaptersInDescription('0:00 A\n1:00 B\n2:00 C\n18:30 Join us tonight', 300)).toHaveLength(3);
});

test.each(descriptions)('$name', ({ description, chapters }) => {
  expect(chaptersInDescription(description)).toEqual(chapters);
});

test.each([
  'Reading John 3:16',
  'John 3:16 explained',
  'Lunch at 3:30 PM',
  'The 18:30 Express',
  '.NET',
  '-5 °C',
])('keeps the name %j whole', (name) =>
  expect(chaptersInDescription(`0:00 A\n1:00 ${name}\n9:00 C`)[1]).toEqual({ name, start: 60 }),
);

test('a time past the end costs only itself', () => {
  const chapters = chaptersInDescription('0:00 A\n1:00 B\n20:00 Mistyped\n3:00 C', 300);
  expect(chapters.map(({ name }) => name)).toEqual(['A', 'B', 'C']);
});

test('one mistyped time never costs more than one chapter, and times always rise', () => {
  const clock = (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const starts = fc.uniqueArray(fc.integer({ min: 1, max: 5_000 }), { minLength: 4, maxLength: 12 });
  fc.assert(
    fc.property(starts, fc.nat(), fc.integer({ min: 1, max: 9_000 }), (later, at, typo) => {
      const typed = [0, ...later.sort((a, b) => a - b).with(at % later.length, typo)];
      const found = chaptersInDescription(typed.map((start) => `${clock(start)} Part`).join('\n'));
      expect(found.length).toBeGreaterThanOrEqual(later.length);
      expect(found.filter(({ start }, rank) => start <= found[rank - 1]?.start)).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('reads no more chapters than a video may have', () => {
  const lines = Array.from({ length: 50_000 }, (_, minute) => `${minute % 1_000}:00 A${' -'.repeat(9)}`);
  expect(chaptersInDescription(lines.join(' ')).length).toBeLessThanOrEqual(1_000);
});
