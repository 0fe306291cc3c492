import { LIMITS } from '../../contracts/limits';
import type { VideoField } from '../../contracts/video';
import { cleanText, excerpt, isBlank } from '../../platform/text';
import { withEndOfDay } from '../expiry';
import type { Subject } from './subject';

const FLAGS = new Map([
  ...['true', 'yes', '1'].map((word) => [word, true] as const),
  ...['false', 'no', '0'].map((word) => [word, false] as const),
]);
/** The years that a sitemap's date can spell. */
const EARLIEST = Date.parse('0001-01-01T00:00:00Z');
const LATEST = Date.parse('9999-12-31T23:59:59.999Z');

/** An empty field gives `null` in silence, and one that `read` cannot make out gives it with a finding. */
function optional<Value>(
  { video, report }: Subject,
  field: VideoField,
  read: (value: unknown) => Value | undefined,
): Value | null {
  const typed = video[field];
  if (isBlank(typed)) return null;
  const value = read(typed);
  if (value === undefined) report('value-dropped', field, { value: excerpt(typed) });
  return value ?? null;
}

export function readNumber(value: unknown): number | undefined {
  const number =
    typeof value === 'string' && /^[+-]?\d+(?:\.\d+)?$/.test(value.trim()) ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

function readTime(value: unknown): number | undefined {
  // Only ISO text: Date.parse would guess at the order of day and month in anything else.
  const isoTime = typeof value === 'string' && /^\d{4}-\d\d-\d\d/.test(value) ? Date.parse(value) : NaN;
  const time = value instanceof Date ? value.getTime() : isoTime;
  return time >= EARLIEST && time <= LATEST ? time : undefined;
}

function readCount(value: unknown): bigint | undefined {
  const text = cleanText(value);
  return /^[+-]?\d{1,19}$/.test(text) ? BigInt(text) : undefined;
}

export function readFlag(value: unknown): boolean | undefined {
  return typeof value === 'boolean' ? value : FLAGS.get(cleanText(value).toLowerCase());
}

export function durationRule(subject: Subject): number | null {
  const value = optional(subject, 'duration', readNumber);
  if (value === null) return null;
  const seconds = Math.round(value);
  if (seconds >= 1 && seconds <= LIMITS.durationSeconds) return seconds;
  subject.report('duration-range', 'duration', { value });
  return null;
}

export function ratingRule(subject: Subject): number | null {
  const value = optional(subject, 'rating', readNumber);
  if (value === null) return null;
  // A smaller fraction would be written with an exponent, which the schema forbids.
  if (value >= 0 && value <= LIMITS.rating) return Number(value.toFixed(6));
  subject.report('rating-range', 'rating', { value });
  return null;
}

export function viewCountRule(subject: Subject): string | null {
  const count = optional(subject, 'viewCount', readCount);
  if (count === null) return null;
  if (count >= 0) return String(count);
  subject.report('views-range', 'viewCount', { value: String(count) });
  return null;
}

export function dateRule(subject: Subject, field: VideoField): number | null {
  return optional(subject, field, (date) => readTime(field === 'expirationDate' ? withEndOfDay(date) : date));
}

export function liveEndRule(subject: Subject, start: number | null): number | null {
  const end = dateRule(subject, 'liveEnd');
  if (end === null || (start !== null && start < end)) return end;
  subject.report('value-dropped.live-end', 'liveEnd');
  return null;
}

export function flagRule(subject: Subject, field: VideoField, whenEmpty: boolean): boolean | null {
  return isBlank(subject.video[field]) ? whenEmpty : optional(subject, field, readFlag);
}
