// Version 0.1.0 filled transcripts in without a record. This makes the text that it made of a file, by which such a
// transcript is told from an editor's. It is part of the stored data's format, so its faults must stay.
import { ReadableStream } from 'node:stream/web';
import { DomUtils, parseDocument } from 'htmlparser2';
import { parseTextStream } from 'media-captions';

import { cleanText } from '../../platform/text';

const TIMING = /^\S{0,8}\d:\S{1,12}(?: ?-->| ->)/;
const MARKUP = /<\/?(?:[bciuv]|lang|ruby|rt|font|span)(?:[ .][^<>]*)?>|<\d[\d:.]*>|\{\\[^{}]*\}/gi;
const SENTENCE_END = /[.!?…。！？]["'»”) ]*$/;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}、。！？]/u;

function plainTextOf(line: string): string {
  const text = line.replace(MARKUP, '').replace(/<br ?\/?>/gi, ' ');
  if (!text.includes('&')) return cleanText(text);
  return cleanText(DomUtils.textContent(parseDocument(text.replaceAll('<', '&lt;'))));
}

function* partedLines(text: string): Generator<string> {
  const isVtt = /^WEBVTT(?:\s|$)/.test(text);
  const lines = text
    .split(/\r{0,2}\n|\r/)
    .map((typed, number) => ({ line: typed.replace(/\s+/g, ' ').trim(), isEmpty: typed === '', number }))
    .filter(({ line, isEmpty }) => line !== '' || (isVtt && isEmpty));
  for (const [at, { line, number }] of lines.entries()) {
    const [before, after] = [lines[at - 1], lines[at + 1]];
    const endsCue = before?.number === number - 1 && after?.number !== number + 1;
    if (!isVtt && /^\d+$/.test(line) && !endsCue && after?.line.includes('-->')) continue;
    yield* TIMING.test(line) ? ['', line.replace(/ ?-{1,2}> ?(\S*).*/, ' --> $1')] : [line];
  }
}

export async function transcriptOfVersion01(text: string): Promise<string> {
  const stream = ReadableStream.from(partedLines(text)) as Parameters<typeof parseTextStream>[0];
  const cues = (await parseTextStream(stream, { type: 'srt' })).cues
    .map(({ startTime, endTime, text: typed }) => ({
      startTime,
      endTime,
      lines: typed.split('\n').map(plainTextOf).filter(Boolean),
    }))
    .filter(({ lines }) => lines.length > 0);
  const parts: string[] = [];
  cues.forEach(({ startTime, lines }, at) => {
    const previous = cues[at - 1];
    const silence = startTime - (previous?.endTime ?? 0);
    lines.slice(silence < 0.05 && lines[0] === previous?.lines.at(-1) ? 1 : 0).forEach((line, position) => {
      const last = parts.at(-1)?.slice(-8);
      if (last === undefined) parts.push(line);
      else if (position === 0 && silence >= 2 && SENTENCE_END.test(last)) parts.push('\n\n', line);
      else parts.push(UNSPACED.test(last.slice(-1)) && UNSPACED.test(line.charAt(0)) ? '' : ' ', line);
    });
  });
  return parts.join('');
}
