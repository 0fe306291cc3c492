import { cleanText } from '../contracts/clean-text';

export { cleanText, isBlank } from '../contracts/clean-text';

const EXCERPT_LENGTH = 80;

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

export function countCodePoints(text: string): number {
  return text.replace(/[\ud800-\udbff]/g, '').length;
}

export function isLongerThan(text: string, codePoints: number): boolean {
  return text.length > codePoints && countCodePoints(text) > codePoints;
}

/** Cuts to `limit` code points, the ellipsis included, between two characters as a reader sees them. */
export function cutText(text: string, limit: number): string {
  if (!isLongerThan(text, limit)) return text;
  const start = text.slice(0, 2 * limit + 2);
  const end = [...start].slice(0, limit - 1).join('').length;
  // A single character can be longer than the limit. Then only the code point is kept whole.
  const boundary = graphemes.segment(start).containing(end)?.index || end;
  return `${start.slice(0, boundary).trimEnd()}…`;
}

/** Any value, short enough to quote in a message. */
export function excerpt(value: unknown): string {
  const isStructure = typeof value === 'object' && !(value instanceof Date);
  return cutText(cleanText(isStructure ? JSON.stringify(value) : String(value)), EXCERPT_LENGTH);
}

/** A time as messages quote it. The admin reads this form back, to show it in the user's time zone. */
export function formatDate(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}
