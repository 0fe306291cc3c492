import { LIMITS } from './limits';
import type { Chapter } from './video';

/** YouTube's own rule. With the start at 0:00, it keeps stray times of day from becoming chapters. */
const FEWEST_CHAPTERS = 3;
/** Many authors start at 0:01. */
const LATEST_FIRST_START = 9;
const LONGEST_NAME = 300;

const TIME = String.raw`(?:\d{1,2}:[0-5]?\d|\d{1,3}):[0-5]\d`;
/** Dashes, bars, bullets and arrows. */
const SIGN = String.raw`[-–—:|｜│•·~=>»›/,;@\u2190-\u21ff\u23e9\u25b6-\u25bb\u2794-\u27bf\u27f6\u2b95\u{1f449}]`;
/** Perhaps in brackets, and perhaps with the time at which the chapter ends. */
const STAMP = new RegExp(
  String.raw`[[(【]?(?<![\d\p{L}]|\d:)(${TIME})(?: ?(?:${SIGN}{1,3}\ufe0f?|to|à)? ?${TIME})?(?![\d\p{L}]|:\d)[\])】]?`,
  'gu',
);
const BULLET = /^(?:\d{1,3}[.)] |[^\p{L}\p{N}[(]{1,9}(?: |$))/u;
const EDGE = String.raw`(?:${SIGN}|[ \u200c\u200d])\ufe0f?`;
/** A minus before a number, like a dot before a word, belongs to the name. */
const LEADING = new RegExp(String.raw`^(?:(?!(?<= )-\d)${EDGE}|\.+ )+`, 'u');
const TRAILING = new RegExp(`(?:${EDGE})+$`, 'u');
/** Text that is copied from YouTube has these around its stamps. Joiners stay: emoji and Persian need them. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const MISTYPED_ZERO = /^[0O]{1,2}[:;.][0O]{1,2}(?= )/;
const TIME_OF_DAY = { before: /(?:^| )(?:at|by|from|until|à|vers|um) $/i, after: /^ ?[ap]\.?m\b/i };

interface Stamp {
  start: number;
  from: number;
  to: number;
}

interface StampedLine {
  text: string;
  stamps: Stamp[];
  /** Whether each name stands before its time. */
  isNameFirst: boolean;
  number: number;
}

const nameOf = (text: string): string =>
  text.length > LONGEST_NAME ? '' : text.replace(LEADING, '').replace(TRAILING, '');

const startOf = (line: StampedLine | undefined): number | undefined => line?.stamps[0]?.start;

function stampedLineOf(typed: string, number: number): StampedLine | null {
  const text = typed
    .replace(INVISIBLE, '')
    .replace(/(?<=\d)：/g, ':')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(MISTYPED_ZERO, '0:00');
  const stamps = [...text.matchAll(STAMP)]
    .slice(0, LIMITS.chapters)
    .map(({ 0: whole, 1: time = '', index }) => ({
      start: time.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0),
      from: index,
      to: index + whole.length,
    }));
  const [first, last] = [stamps[0], stamps.at(-1)];
  if (!first || !last) return null;
  const isTimeFirst = text.slice(0, first.from).replace(BULLET, '') === '';
  const isNameFirst = !isTimeFirst && last.to === text.length;
  // A whole list may stand on one line, after other words.
  const isList = first.start === 0 && stamps.length > 1;
  return isTimeFirst || isNameFirst || isList ? { text, stamps, isNameFirst, number } : null;
}

/** A further time on a line begins or ends a chapter only if it fits before `next`, and does not read as a part of a name. */
function chaptersOf({ text, stamps, isNameFirst }: StampedLine, next: number): Chapter[] {
  const own = stamps[isNameFirst ? stamps.length - 1 : 0] as Stamp;
  const isInName = ({ from, to }: Stamp): boolean =>
    TIME_OF_DAY.before.test(text.slice(Math.max(0, from - 9), from)) ||
    TIME_OF_DAY.after.test(text.slice(to, to + 9));
  const isLowerCaseAt = (at: number): boolean => /^ \p{Ll}/u.test(text.slice(at, at + 2));

  if (isNameFirst) {
    const isSetOff = ({ to }: Stamp): boolean => /^ ?[^ \p{Ll}]/u.test(text.slice(to, to + 2));
    const kept = stamps.filter(
      (stamp) => stamp === own || (stamp.start < own.start && isSetOff(stamp) && !isInName(stamp)),
    );
    return kept.map(({ start, from }, rank) => ({
      name: nameOf(text.slice(kept[rank - 1]?.to ?? 0, from).replace(BULLET, '')),
      start,
    }));
  }

  const kept = stamps.filter((stamp) => {
    if (stamp === own) return true;
    if (isInName(stamp)) return false;
    // At the line's end, it is the chapter's end or its length.
    if (stamp.to === text.length)
      return Math.abs(stamp.start - next) <= 1 || /[-–—|([]/.test(text.slice(stamp.from - 2, stamp.from + 1));
    return (
      stamp.start > own.start && stamp.start < next && (isLowerCaseAt(own.to) || !isLowerCaseAt(stamp.to))
    );
  });
  return kept.map(({ start, to }, rank) => ({ name: nameOf(text.slice(to, kept[rank + 1]?.from)), start }));
}

function chaptersOfLines(lines: StampedLine[], duration: number): Chapter[] {
  return lines
    .flatMap((line, rank) => chaptersOf(line, startOf(lines[rank + 1]) ?? duration))
    .filter(({ name, start }) => name !== '' && start < duration);
}

/** The chapters on one line, such as `2:05 The sauce`. */
export function chaptersInLine(text: string): Chapter[] {
  const line = stampedLineOf(text, 0);
  return line ? chaptersOfLines([line], Infinity) : [];
}

/** The lines up to where another list begins, as of songs or in another language: set off, and back in time. */
function listFrom(lines: StampedLine[]): StampedLine[] {
  const gapAt = (rank: number): number => (lines[rank]?.number ?? 0) - (lines[rank - 1]?.number ?? 0);
  const end = lines.findIndex((line, rank) => {
    if (rank < 2) return false;
    const isSetOff = gapAt(rank) > gapAt(1);
    if (line.isNameFirst !== lines[0]?.isNameFirst && (isSetOff || rank === lines.length - 1)) return true;
    const [previous = 0, start = 0, next = 0] = [-1, 0, 1].map((step) => startOf(lines[rank + step]));
    return (isSetOff || start === 0) && start <= previous && next <= previous;
  });
  return end === -1 ? lines : lines.slice(0, end);
}

/** The most chapters whose times rise from the first. Of two that are out of order, the earlier line stays. */
function inRisingOrder(chapters: Chapter[]): Chapter[] {
  const runs: { chapter: Chapter; length: number; rest?: (typeof runs)[number] }[] = [];
  for (const chapter of chapters.toReversed()) {
    let rest: (typeof runs)[number] | undefined;
    for (const run of runs)
      if (run.chapter.start > chapter.start && run.length >= (rest?.length ?? 0)) rest = run;
    runs.push({ chapter, length: (rest?.length ?? 0) + 1, rest });
  }
  const rising: Chapter[] = [];
  for (let run = runs.at(-1); run; run = run.rest) rising.push(run.chapter);
  return rising;
}

/** The chapters that a description lists from 0:00 on. A time that is mistyped, or past `duration`, costs only its own. */
export function chaptersInDescription(description: string, duration?: number | null): Chapter[] {
  if (!/\d[:：]\d/.test(description)) return [];
  const lines = description
    .split(/\r\n|[\r\n\u2028\u2029]/)
    .flatMap((text, number) => stampedLineOf(text, number) ?? []);
  const first = lines.findIndex((line) => Number(startOf(line)) <= LATEST_FIRST_START);
  if (first === -1) return [];
  const list = listFrom(lines.slice(first, first + LIMITS.chapters));
  const chapters = chaptersOfLines(list, duration || Infinity).slice(0, LIMITS.chapters);
  return chapters.length >= FEWEST_CHAPTERS ? inRisingOrder(chapters) : [];
}
