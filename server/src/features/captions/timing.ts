/** A cue's times in seconds, and what follows them on their line. */
export interface Timing {
  start: number;
  end: number;
  rest: string;
}

const TIME = String.raw`(-?\d{1,3}(?: ?: ?\d{1,2}){1,2})(?:(?: ?[.,] ?|:(?=\d{3}\b))(\d{1,9}))?`;
/** Word processors and translation tools turn the arrow into other dashes, and put spaces into the times. */
const ARROW = String.raw`[\p{Pd}−=, ]{0,8}(?:>{1,2}|&gt;|[→⟶])? ?`;
const TIMING = new RegExp(String.raw`^(?:\d+ |\[)?${TIME}(?!\d)(${ARROW})${TIME}\]?(?: (.*))?$`, 'u');
/** Loose, so that a mistyped time is reported and not taken for words. */
const LIKE_TIMING =
  /^\S{0,8}\d[:.;]\S{1,12} ?(?:-->|[\p{Pd}]+> ?\S*\d:\d+:)|^--> ?\d+:\d|^\d+:\d\d:\d\d[.,]\d{3}(?: ?[^\p{L}]*)$/u;

/** Teams pads nothing, not even its milliseconds: `0:0:6.40` is 40 of them. */
export const hasUnpaddedTimes = (text: string): boolean => /^\d{1,2}:\d:\d{1,2}\.\d+ --> /m.test(text);

function secondsOf(clock: string, fraction: string, isUnpadded: boolean): number {
  const parts = clock.replace('-', '').split(':').map(Number);
  if (parts.slice(1).some((part) => part > 59)) return NaN;
  if (clock.startsWith('-')) return 0;
  const seconds = parts.reduce((sum, part) => sum * 60 + part);
  const milliseconds = isUnpadded ? fraction.padStart(3, '0') : fraction.padEnd(3, '0');
  return seconds + Number(milliseconds.slice(0, 3)) / 1_000;
}

/**
 * `null` for a line of words, which may name two times as well: `10:00 - 11:00`. So a line without a proper arrow
 * needs fractions of seconds, or must stand where a cue starts.
 */
export function readTiming(
  line: string,
  startsCue: boolean,
  isUnpadded: boolean,
): Timing | 'mistyped' | null {
  if (!/\d[:：.;]/.test(line)) return null;
  const [, from, fromFraction, arrow = '', to = '', toFraction, rest = ''] =
    TIMING.exec(line.replace(/[：，]/g, (wide) => wide.normalize('NFKC'))) ?? [];
  if (from === undefined) return LIKE_TIMING.test(line) ? 'mistyped' : null;
  const hasFractions = fromFraction !== undefined && toFraction !== undefined;
  if (!arrow.includes('-->') && !hasFractions && !(startsCue && rest === '')) return null;
  const start = secondsOf(from, fromFraction ?? '0', isUnpadded);
  const end = secondsOf(to, toFraction ?? '0', isUnpadded);
  return Number.isNaN(start + end) ? 'mistyped' : { start, end, rest };
}
