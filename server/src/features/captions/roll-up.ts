// Live and automatic captions show words again: lines roll up, a line grows, or a highlight moves along it.
// People repeat themselves too, so a short overlap counts only where the cues around it overlap as well.
import { highlightIn } from './cue-text';
import type { Cue } from './cues';

/** These scripts have no spaces between words, so a caption may break anywhere. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}、。！？]/u;
/** A screen holds no more lines than this. */
const ROLLING_LINES = 8;
/** So many characters are seldom said again by chance. */
const LONG_OVERLAP = 12;
const SECONDS = { adjoining: 0.5, onScreen: 5, flash: 0.1 };

export const spaceBetween = (before: string, after: string): string =>
  UNSPACED.test(before.slice(-1)) && UNSPACED.test(after.charAt(0)) ? '' : ' ';

const joinLines = (lines: string[]): string =>
  lines.map((line, at) => (at === 0 ? line : spaceBetween(lines[at - 1] ?? '', line) + line)).join('');

/** The length of the last lines of `previous` with which `text` starts. The very same text is no overlap. */
function overlapOf(previous: Cue, text: string): number {
  for (let count = Math.min(previous.lines.length, ROLLING_LINES); count > 0; count -= 1) {
    const shown = joinLines(previous.lines.slice(-count));
    const isRepeat = count === previous.lines.length && shown === text;
    if (!isRepeat && text.startsWith(shown)) return shown.length;
  }
  return 0;
}

/** For each cue, its text and how many characters at its start were shown by the cue before. */
export function withoutRollUp(cues: Cue[]): { text: string; shown: number }[] {
  const texts = cues.map(({ lines }) => joinLines(lines));
  const gapBefore = (at: number): number => (cues[at]?.start ?? 0) - (cues[at - 1]?.end ?? -Infinity);
  const overlaps = texts.map((text, at) => {
    const previous = cues[at - 1];
    return previous && gapBefore(at) < SECONDS.onScreen ? overlapOf(previous, text) : 0;
  });
  let lastHighlight: number | undefined;

  return cues.map(({ start, end, lines, markedLines }, at) => {
    const [text = '', overlap = 0, gap] = [texts[at], overlaps[at], gapBefore(at)];
    const isAmongRolling = [at - 2, at - 1, at + 1, at + 2].some((near) => overlaps[near]);
    const isSame = text === texts[at - 1];
    const highlight = highlightIn(markedLines);
    const highlightBefore = isSame ? lastHighlight : undefined;
    lastHighlight = highlight ?? highlightBefore;

    if (isSame && gap < SECONDS.onScreen) {
      const movesHighlight =
        highlight === undefined ? highlightBefore !== undefined : highlight > (highlightBefore ?? -1);
      // YouTube holds a finished line for a moment before it rolls up.
      const isHeld =
        end - start <= SECONDS.flash ||
        (cues[at + 1]?.lines[0] === text && isAmongRolling && Boolean(overlaps[at + 1]));
      const isLayer = start === cues[at - 1]?.start;
      const staysOnScreen = lines.length > 1 && isAmongRolling && overlap === 0;
      if (movesHighlight || isHeld || isLayer || staysOnScreen) return { text, shown: text.length };
    }
    const isRolling = isAmongRolling || (overlap >= LONG_OVERLAP && gap < SECONDS.adjoining);
    return { text, shown: isRolling ? overlap : 0 };
  });
}
