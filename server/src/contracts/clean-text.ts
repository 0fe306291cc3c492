/**
 * White space, and every character that XML 1.0 forbids, lone surrogates included. It passes over the single space
 * before most words, since replacing each of those would take most of the time.
 */
const BLANKS = /(?! [!-~])[\0- \s\x85\p{Cs}\ufffe\uffff]+/gu;
/** Any other character, unless it only formats. The search ends at the first, however long the text is. */
const VISIBLE = /(?![\s\x85\p{Cf}])[\x21-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;
/** Most text is in these alphabets, with single spaces, and needs only trimming. */
const MORE_THAN_PLAIN_TEXT = /[^\x20-\x7e\xa1-\xac\xae-\u05ff\u2010-\u2027\u3001-\ud7ff]| {2}/;

/** One line of text that XML can hold. Empty for a value that is no text, or shows nothing. */
export function cleanText(value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'string') return '';
  if (!MORE_THAN_PLAIN_TEXT.test(value)) return value.trim();
  return VISIBLE.test(value) ? value.replace(BLANKS, ' ').trim() : '';
}

export function isBlank(value: unknown): boolean {
  if (typeof value !== 'string') return value === null || value === undefined;
  return !VISIBLE.test(value);
}

export const isEmptyValue = (value: unknown): boolean =>
  isBlank(value) || (Array.isArray(value) && value.length === 0);
