// The language of page patterns, for the Video type, for sources, and for the example beside the setting.
import slugify from '@sindresorhus/slugify';

export interface Placeholder {
  /** As the pattern has it, with its braces. */
  text: string;
  path: string;
  format: 'year' | 'month' | 'day' | 'slug' | null;
  isOptional: boolean;
}

/** Why a pattern gives no path: a placeholder has no `value`, or one that its format can make nothing of. */
export interface Unfilled {
  placeholder: Placeholder;
  value: string;
}

const PLACEHOLDERS = /(\{[^{}]*\})/;
/** A path may hold a colon itself, as a key in JSON does, so only these four words are formats. */
const PLACEHOLDER = /^\{(.*?)(?::(year|month|day|slug))?(\?)?\s*\}$/s;
const DATE = /^(\d{4})-(\d\d)-(\d\d)(?:$|[T ])/;
const WITH_ZONE = /[T ].*(?:Z|[+-]\d\d:?\d\d)$/;
const DATE_PARTS = { year: 1, month: 2, day: 3 };

/** A build fills a few patterns a million times. */
const parsed = new Map<string, (string | Placeholder)[]>();
const PATTERNS_KEPT = 500;

function placeholderOf(text: string): Placeholder {
  const [, path = '', format = null, mark] = PLACEHOLDER.exec(text) ?? [];
  return { text, path: path.trim(), format: format as Placeholder['format'], isOptional: mark === '?' };
}

/** Fixed texts and placeholders, in turn. */
function partsOf(pattern: string): (string | Placeholder)[] {
  const known = parsed.get(pattern);
  if (known) return known;
  const parts = pattern
    .replace(/^\/?/, '/')
    .split(PLACEHOLDERS)
    .map((part, position) => (position % 2 === 1 ? placeholderOf(part) : part));
  if (parsed.size === PATTERNS_KEPT) parsed.clear();
  parsed.set(pattern, parts);
  return parts;
}

export const placeholdersIn = (pattern: string): Placeholder[] =>
  partsOf(pattern).filter((part) => typeof part !== 'string');

export const hasStrayBrace = (pattern: string): boolean =>
  partsOf(pattern).some((part) => typeof part === 'string' && /[{}]/.test(part));

function formatted(value: string, format: Placeholder['format']): string {
  if (format === null) return value;
  if (format === 'slug') return slugify(value);
  // A time without a zone would be read in the server's, so its date is taken as it is written.
  const time = DATE.test(value) && WITH_ZONE.test(value) ? Date.parse(value) : NaN;
  return DATE.exec(Number.isNaN(time) ? value : new Date(time).toISOString())?.[DATE_PARTS[format]] ?? '';
}

/** The path that a pattern gives. `valueOf` gives an empty text where there is no value. */
export function fillPattern(pattern: string, valueOf: (path: string) => string): string | Unfilled {
  const parts = partsOf(pattern);
  let path = '';
  for (const [position, part] of parts.entries()) {
    if (typeof part === 'string') {
      path += part;
      continue;
    }
    const value = valueOf(part.path);
    const text = value && formatted(value, part.format);
    if (text) {
      // An attribute may hold a whole path, with its own first slash.
      path += (path.endsWith('/') ? text.replace(/^\//, '') : text).replace(/[?#&\\]/g, encodeURIComponent);
    } else if (value || !part.isOptional) {
      return { placeholder: part, value };
    } else {
      const next = parts[position + 1] as string;
      if (next ? /^[/?]/.test(next) : position + 2 === parts.length) path = path.replace(/\/$/, '');
    }
  }
  return path.startsWith('/') ? path : `/${path}`;
}
