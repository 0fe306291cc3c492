import { DATE_ORDERS } from '../contract';
import type { DateOrder } from '../contract';

export type DateReading = { time: number } | { problem: 'ambiguous' | 'unreadable' | 'order' };

/** The zones that RFC 822, and so RSS, names, and the European ones that have one meaning. */
const ZONE_HOURS: Record<string, number> = {
  ...{ z: 0, ut: 0, utc: 0, gmt: 0, cet: 1, cest: 2 },
  ...{ est: -5, edt: -4, cst: -6, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7 },
};
const TIME =
  /(?:t|,? (?:at |à )?)(\d\d?):([0-5]\d)(?::([0-5]\d)(?:[.,](\d+))?)? ?(?:([ap])\.?m\.?)? ?([a-z]{1,4})? ?(?:([+-])([01]?\d):?([0-5]\d)?)?$/;
/** Seconds or milliseconds since 1970, of the years 2001 to 2033. Above that they look like `2026030410`. */
const UNIX_TIME = /^1\d{9}(?:\d{3})?$/;
const LONGEST_DATE = 80;
const HOUR_MS = 3_600_000;
/** As POSIX reads a year of two digits. */
const FIRST_SHORT_YEAR = 1969;

const namesOf = (part: 'month' | 'weekday', count: number): string[][] =>
  Array.from({ length: count }, (_, position) =>
    ['en', 'fr'].map((language) =>
      new Date(part === 'month' ? Date.UTC(2001, position) : Date.UTC(2001, 0, position + 1))
        .toLocaleString(language, { [part]: 'long', timeZone: 'UTC' })
        .toLowerCase(),
    ),
  );
const MONTHS = namesOf('month', 12);
const WEEKDAYS = namesOf('weekday', 7);

/** From 1; 0 unless the word is the start of just one name. */
function numberOfName(names: string[][], word: string): number {
  const fits = names.map((spellings) => word.length > 2 && spellings.some((name) => name.startsWith(word)));
  return fits.indexOf(true) === fits.lastIndexOf(true) ? fits.indexOf(true) + 1 : 0;
}

function dayOf(yearText = '', monthText = '', dayText = ''): number | null {
  if (!/^(?:\d\d|[1-9]\d{3})$/.test(yearText) || monthText.length > 2 || dayText.length > 2) return null;
  const [given, month, day] = [Number(yearText), Number(monthText) - 1, Number(dayText)];
  const year = given >= 100 ? given : given + (given + 1900 < FIRST_SHORT_YEAR ? 2000 : 1900);
  const date = new Date(Date.UTC(year, month, day));
  return date.getUTCMonth() === month && date.getUTCDate() === day ? date.getTime() : null;
}

function dayInOrder(parts: string[], order: DateOrder): number | null {
  const part = (letter: string): string | undefined => parts[order.indexOf(letter)];
  return dayOf(part('y'), part('m'), part('d'));
}

function readNumberedDay(parts: string[], order: DateOrder | undefined): DateReading {
  const days = new Set(DATE_ORDERS.map((candidate) => dayInOrder(parts, candidate)));
  const [time, other] = [...days].filter((day) => day !== null);
  if (time === undefined) return { problem: 'unreadable' };
  if (!order || parts[0]?.length === 4) return other === undefined ? { time } : { problem: 'ambiguous' };
  const ordered = dayInOrder(parts, order);
  return ordered === null ? { problem: 'order' } : { time: ordered };
}

function readNamedDay(parts: string[]): number | null {
  const [first = '', second = '', ...numbers] = parts.filter((part) => /^\d+$/.test(part));
  const words = parts.filter((part) => !/^\d+$/.test(part));
  const month = numberOfName(MONTHS, words.pop() ?? '');
  if (numbers.length > 0 || words.some((word) => !numberOfName(WEEKDAYS, word))) return null;
  return first.length === 4 ? dayOf(first, `${month}`, second) : dayOf(second, `${month}`, first);
}

function readDay(text: string, order: DateOrder | undefined): DateReading {
  // The W3C profile of a sitemap's dates may end after the year or the month.
  const iso = /^((?:19|20)\d\d)(?:-(\d\d)|(\d\d)(\d\d))?$/.exec(text);
  const parts = iso
    ? [iso[1] ?? '', iso[2] ?? iso[3] ?? '1', iso[4] ?? '1']
    : text
        .replace(/(?<=\d)(?:st|nd|rd|th|er)\b/, '')
        .split(/[ ,./-]+/)
        .filter(Boolean);
  if (parts.length === 3 && parts.every((part) => /^\d+$/.test(part))) return readNumberedDay(parts, order);
  const time = readNamedDay(parts);
  return time === null ? { problem: 'unreadable' } : { time };
}

/** Milliseconds from the day's start in UTC. */
function readClock(match: RegExpExecArray): number | null {
  const [, hours, minutes, seconds = 0, fraction = 0, half, zone = 'z', sign = '+', ...offset] = match;
  const zoneHours = ZONE_HOURS[zone];
  if (zoneHours === undefined || Number(hours) > (half ? 12 : 23)) return null;
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  const ahead = zoneHours + Number(`${sign}1`) * (Number(offset[0] ?? 0) + Number(offset[1] ?? 0) / 60);
  const withinHour = (Number(minutes) * 60 + Number(`${seconds}.${fraction}`)) * 1_000;
  return Math.round((hour - ahead) * HOUR_MS + withinHour);
}

/** Notion puts the zone in brackets, JavaScript adds the zone's name, and YouTube says how a video came out. */
const withoutRemarks = (text: string): string =>
  text
    .replace(/(?<=gmt[+-]\d{4}) \([^()]*\)$/, '')
    .replace(/\(([a-z]{3,4}(?:[+-][\d:]+)?)\)$/, '$1')
    .replace(/^(?:premiered|streamed live|published)(?: on)? /, '');

/** The last millisecond of the year, month or day that `text` names, and that begins at `start`. */
function endOf(text: string, start: number): number {
  const next = new Date(start);
  if (/^\d{4}$/.test(text)) next.setUTCFullYear(next.getUTCFullYear() + 1);
  else if (/^\d{4}-\d\d$/.test(text)) next.setUTCMonth(next.getUTCMonth() + 1);
  else next.setUTCDate(next.getUTCDate() + 1);
  return next.getTime() - 1;
}

/**
 * Reads a date as sitemaps, feeds and spreadsheets write it. Without a zone it is in UTC, so that the result does not
 * depend on the server. Date.parse would use the server's zone, and guess at the order of day and month.
 * `edge` says which end of its day a date without a time stands for.
 */
export function readTypedDate(
  typed: string,
  order: DateOrder | undefined,
  edge: 'start' | 'end',
): DateReading {
  if (typed.length > LONGEST_DATE) return { problem: 'unreadable' };
  const text = withoutRemarks(typed.normalize('NFKC').toLowerCase().replace(/\s+/g, ' '));
  if (UNIX_TIME.test(text)) return { time: Number(text.padEnd(13, '0')) };
  const clock = TIME.exec(text);
  const day = readDay(clock ? text.slice(0, clock.index) : text.replace(/(?<=\d)z$/, ''), order);
  if ('problem' in day) return day;
  if (!clock) return edge === 'end' ? { time: endOf(text, day.time) } : day;
  const sinceMidnight = readClock(clock);
  return sinceMidnight === null ? { problem: 'unreadable' } : { time: day.time + sinceMidnight };
}
