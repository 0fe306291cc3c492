import { escapeText, webVttTextOf } from './cue-text';
import type { Captions } from './cues';

function writeTime(seconds: number): string {
  const time = Math.round(seconds * 1_000);
  return String(Math.floor(time / 3_600_000)).padStart(2, '0') + new Date(time).toISOString().slice(13, 23);
}

/** What a WebVTT file says of styles and places is kept. An SRT file gives plain text. */
export function writeWebVtt({ isWebVtt, definitions, cues }: Captions): string {
  const blocks = cues.map(({ start, end, settings, markedLines, lines }) => {
    const timing = [writeTime(start), '-->', writeTime(end), ...settings].join(' ');
    const texts = isWebVtt ? markedLines.map(webVttTextOf).filter(Boolean) : lines.map(escapeText);
    return [timing, ...texts].join('\n');
  });
  return `${['WEBVTT', ...definitions, ...blocks].join('\n\n')}\n`;
}
