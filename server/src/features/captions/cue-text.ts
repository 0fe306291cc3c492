import { DomUtils, parseDocument } from 'htmlparser2';

import { cleanText } from '../../platform/text';

/** An element of WebVTT or HTML, or the time of a word. `2 < 3` and `<ada@example.com>` are none. */
const TAG = /(<\/?[a-z][\w-]*(?:[.\s][^<>]*)?\/?>|<\d[\d:.,]*>)/i;
const TAGS = new RegExp(TAG, 'gi');
const WEB_VTT_TAG = /^<(?:\/?(?:[biuc]|ruby|rt|v|lang)(?:\.[\w.-]+)?|(?:v|lang)(?:\.[\w.-]+)? .*|[\d:.]+)>$/i;
/** A reading above ruby text, whose end tag may be left out. */
const RUBY_READING = /<r[tp]\b[^<>]*>[^<]*/gi;
/** An override such as `{\an8}`, which an export from Aegisub leaves behind, and the text up to the next. */
const OVERRIDE = /(\{(?:\*?\\|[yc]:)[^{}]*\})([^{]*)/gi;
/** After this override, the text is the outline of a drawing. */
const DRAWING = /\\p[1-9]/;

const decode = (text: string): string =>
  text.includes('&') ? DomUtils.textContent(parseDocument(text.replaceAll('<', '&lt;'))) : text;

export const escapeText = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** The lines that one line of a file stands for: `<br>` and Aegisub's `\N` break it. A Windows path stays whole. */
export function splitLine(line: string): string[] {
  if (!/[<{\\]/.test(line)) return [line];
  return line
    .replace(OVERRIDE, (_, override: string, text: string) => (DRAWING.test(override) ? '' : text))
    .replace(/\b[a-z]:\\\S*|\\[Nh]/gi, (found) => ({ '\\N': '\n', '\\h': ' ' })[found] ?? found)
    .split(/\n|<br ?\/?>/i);
}

export function plainTextOf(line: string): string {
  const text = line.includes('<') ? line.replace(RUBY_READING, '').replace(TAGS, '') : line;
  return cleanText(decode(text).replace(/[\u200b\ufeff]/g, ''));
}

/** Valid WebVTT with the line's own styles, voices and ruby text, and no other tag. */
export function webVttTextOf(line: string): string {
  const parts = line.replace(/<rp>[^<]*/gi, '').split(TAG);
  const written = parts.map((part, at) => {
    if (at % 2 === 0) return escapeText(decode(part));
    return WEB_VTT_TAG.test(part) && !part.endsWith('-->')
      ? part.replace(/^<\/?\w+/, (name) => name.toLowerCase())
      : '';
  });
  return cleanText(written.join(''));
}

/** Where a style starts that covers only a part of the text, as when Whisper underlines the word being said. */
export function highlightIn(lines: string[]): number | undefined {
  const text = lines.join(' ');
  const start = text.search(/<(?:u|b|font|c\.)[^<>]*>/i);
  if (start < 0) return undefined;
  const before = plainTextOf(text.slice(0, start));
  const after = plainTextOf(/<\/(?:u|b|font|c)>(.*)/i.exec(text.slice(start))?.[1] ?? '');
  return before || after ? before.length : undefined;
}
