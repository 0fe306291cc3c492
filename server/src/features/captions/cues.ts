import { stripVTControlCharacters } from 'node:util';

import { LIMITS } from '../../contracts/limits';
import { languageOfCode } from '../../video/caption-language';
import type { CaptionFlaw } from '../../video/captions';
import { plainTextOf, splitLine } from './cue-text';
import { hasUnpaddedTimes, readTiming } from './timing';
import type { Timing } from './timing';

/** Times are in seconds. */
export interface Cue {
  start: number;
  end: number;
  /** WebVTT's settings of its place on the screen. */
  settings: string[];
  /** As the file has them, with their tags. */
  markedLines: string[];
  /** Plain text. */
  lines: string[];
}

export interface Captions {
  isWebVtt: boolean;
  /** From a header such as YouTube's. */
  language: string | undefined;
  /** WebVTT's STYLE and REGION blocks. */
  definitions: string[];
  /** In the order of their starts. */
  cues: Cue[];
}

export type CaptionReading = (Captions & { flaw?: undefined }) | { flaw: CaptionFlaw };

/** A line that is not empty. */
interface Line {
  text: string;
  number: number;
  startsBlock: boolean;
  /** In a block of WebVTT that is no cue: a note, a style, a region or a header. */
  isAside: boolean;
  timing: ReturnType<typeof readTiming>;
}

const ASIDE = /^(?:NOTE(?: |$)|(?:STYLE|REGION|WEBVTT)$)/;
const CUE_NUMBER = /^#?\d+[.)]?$/;
const SETTING = /^(?:align|line|position|region|size|vertical):[\w%.,-]+$/;
/** WebVTT's settings, SRT's coordinates, and those of other tools. */
const ANY_SETTING = /^[a-z]\w*:\S+$/i;
/** How long a cue shows whose end is not after its start, unless the next one comes sooner. */
const DEFAULT_SECONDS = 2;

export function decodeUtf8(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function linesOf(typed: string[], isWebVtt: boolean, isUnpadded: boolean): Line[] {
  const lines: Line[] = [];
  typed.forEach((line, at) => {
    const text = line.replace(/\s+/g, ' ').trim();
    if (text === '') return;
    const last = lines.at(-1);
    const startsBlock = last?.number !== at;
    const startsCue = !last?.timing && (startsBlock || (last.startsBlock && CUE_NUMBER.test(last.text)));
    const timing = readTiming(text, startsCue, isUnpadded);
    const mayBeAside = startsBlock ? isWebVtt && at > 0 && ASIDE.test(text) : last.isAside;
    const isAside = mayBeAside && (timing === null || timing === 'mistyped');
    lines.push({ text, number: at + 1, startsBlock, isAside, timing: isAside ? null : timing });
  });
  return lines;
}

/**
 * Every line of times starts a cue, since people leave out the empty line between cues, and put one inside them.
 * The line before it is the cue's number or name, unless it can only be the last cue's text.
 */
function blocksOf(lines: Line[], isWebVtt: boolean): { timing: Timing; texts: string[] }[] {
  const blocks: { timing: Timing; texts: string[] }[] = [];
  const isNumbered = CUE_NUMBER.test(lines[lines.findIndex(({ timing }) => timing) - 1]?.text ?? '');
  lines.forEach(({ text, startsBlock, isAside, timing }, at) => {
    if (timing && timing !== 'mistyped') blocks.push({ timing, texts: [] });
    if (timing || isAside) return;
    const next = lines[at + 1];
    const texts = blocks.at(-1)?.texts ?? [];
    const isNumber = CUE_NUMBER.test(text);
    const namesCue = next?.timing
      ? next.startsBlock
        ? isNumber && isNumbered && startsBlock
        : (isNumber && (isNumbered || startsBlock)) || (isWebVtt && startsBlock)
      : !next && isNumber && isNumbered && startsBlock && texts.length > 0;
    if (!namesCue) texts.push(text);
  });
  return blocks;
}

function cueOf({ timing: { start, end, rest }, texts }: { timing: Timing; texts: string[] }): Cue {
  const words = rest.split(' ');
  const hasText = rest !== '' && !words.every((word) => ANY_SETTING.test(word));
  const typed = hasText ? [words.filter((word) => !SETTING.test(word)).join(' '), ...texts] : texts;
  const markedLines = typed.flatMap(splitLine);
  const settings = words.filter((word) => SETTING.test(word));
  return { start, end, settings, markedLines, lines: markedLines.map(plainTextOf).filter(Boolean) };
}

function withEnd(cue: Cue, next: Cue | undefined): Cue {
  if (cue.end > cue.start) return cue;
  const room = next && next.start > cue.start ? next.start - cue.start : Infinity;
  return { ...cue, end: cue.start + Math.min(room, DEFAULT_SECONDS) };
}

function headerOf(lines: Line[]): Pick<Captions, 'language' | 'definitions'> {
  const header = lines.slice(
    0,
    lines.findIndex(({ timing }) => timing),
  );
  const blocks = header
    .map(({ text, startsBlock }) => (startsBlock ? `\n${text}` : text))
    .join('\n')
    .trim()
    .split('\n\n');
  const code = header.map(({ text }) => /^Language ?: ?(\S+)$/i.exec(text)?.[1]).find(Boolean);
  return {
    language: code && languageOfCode(code.toLowerCase()),
    definitions: blocks.filter((block) => /^(?:STYLE|REGION)\n/.test(block) && !block.includes('-->')),
  };
}

/** Reads WebVTT and SRT as tools and people write them, whichever of the two the file's name says. */
export function readCaptions(bytes: Uint8Array): CaptionReading {
  if (bytes.length > LIMITS.captionBytes) return { flaw: { cause: 'large' } };
  const text = decodeUtf8(bytes);
  if (text === null || text.includes('\0')) return { flaw: { cause: 'encoding' } };
  // Whisper colours the words that it prints to a terminal.
  const typed = stripVTControlCharacters(text).split(/\r{0,2}\n|\r/, LIMITS.captionLines + 1);
  if (typed.length > LIMITS.captionLines) return { flaw: { cause: 'large' } };

  const isWebVtt = /^\s*WEBVTT\b/i.test(text);
  const lines = linesOf(typed, isWebVtt, hasUnpaddedTimes(text));
  const mistyped = lines.find(({ timing }) => timing === 'mistyped');
  if (mistyped) return { flaw: { cause: 'time', line: mistyped.number } };
  const cues = blocksOf(lines, isWebVtt)
    .map(cueOf)
    .filter((cue) => cue.lines.length > 0)
    .sort((a, b) => a.start - b.start)
    .map((cue, at, all) => withEnd(cue, all[at + 1]));
  return cues.length > 0 ? { isWebVtt, ...headerOf(lines), cues } : { flaw: { cause: 'format' } };
}
