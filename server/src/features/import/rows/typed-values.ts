import { FIELDS, fieldsOfType } from '../../../contracts/fields';
import type { FieldOfType } from '../../../contracts/fields';
import type { ReadOptions } from '../contract';
import { LIMITS } from '../../../contracts/limits';
import type { FieldType, FieldValues } from '../../../contracts/video';
import { readDuration } from '../../../video/durations';
import { cleanText, excerpt } from '../../../platform/text';
import { ImportRefusal } from './refusal';
import { readTypedDate } from './typed-dates';
import { readWordedDuration } from './typed-durations';
import { LIST_SEPARATOR, readChapters, readList } from './typed-lists';
import { meaningsOf } from './typed-numbers';
import { readUrlCell } from './typed-urls';

/** The attributes that a file can give: it names media by their addresses. */
export type FileField = FieldOfType<Exclude<FieldType, 'media'>>;

/**
 * Gives `undefined` where the video can do without the value, and throws where it would then be wrong.
 * `drop` is told of a part that a list is read without.
 */
type Reader<Value> = (
  text: string,
  field: FileField,
  options: ReadOptions,
  drop?: (part: string) => void,
) => Value | undefined;

/** What the columns hold, on the strictest database. */
const LARGEST = { duration: 2 ** 31 - 1, rating: 99_999_999, viewCount: 2n ** 63n - 1n };
const YEARS = { first: Date.UTC(1000, 0), last: Date.UTC(9999, 11, 31, 23, 59, 59, 999) };

const SCALED_RATING = /^([\d.,]{1,9}) ?(?:(?:\/|out of|sur) ?(5|10|100))? ?(?:stars?|étoiles?)?$/i;
const VIEWS = /\s?(?:(?:de )?vues?|views?|plays?|aufrufe|visualizaciones)$/i;

const wordsFor = <Value>(value: Value, words: string): [string, Value][] =>
  words.split(' ').map((word) => [word, value]);
const FLAGS = new Map([
  ...wordsFor(true, 'yes y true t 1 on x ✓ ✔ ☑ ✅ checked oui vrai ja wahr sí si verdadero'),
  ...wordsFor(false, 'no n false f 0 off ☐ ❌ unchecked non faux nein falsch falso'),
]);
const RULES = new Map([
  ...wordsFor('allow' as const, 'allow allowed'),
  ...wordsFor('deny' as const, 'deny denied'),
]);

export const keywordOf = (text: string): string =>
  text
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/\.$|\ufe0f/, '');

export const readFlag = (text: string): boolean | undefined => FLAGS.get(keywordOf(text));

/** What databases, spreadsheets and Python write for no value. */
export const isNoValue = (text: string): boolean => /^(?:#?n\/?a|null|none|nan|nat|\\n|[-–—])$/i.test(text);

function refuse(kind: ImportRefusal['remark']['kind'], field: FileField, text: string, order = ''): never {
  throw new ImportRefusal(kind, { field, value: excerpt(text), order });
}

/** Of two meanings, the larger counts only if the field could have it: a rating of 4.200 is never 4,200. */
function readDecimal(text: string, field: FileField, options: ReadOptions, most: number): number | undefined {
  const [smaller, larger] = meaningsOf(text, options.decimalMark).map(Number);
  if (larger !== undefined && Math.abs(larger) <= most) refuse('number-ambiguous', field, text);
  return smaller;
}

const line: Reader<string> = (text) => cleanText(text);
const asTyped: Reader<string> = (text) => text;

const duration: Reader<number> = (typed, field, options) => {
  // As pandas prints a length of time.
  const text = typed.replace(/^0 days /, '');
  const bare = text.replace(/(?<=\d) ?(?:s|secs?|seconds?|secondes?)$/i, '');
  const clock = text.replace(/(?<=:\d\d) ?min(?:ute)?s?\.?$/i, '');
  const seconds =
    readDecimal(bare, field, options, LIMITS.durationSeconds) ??
    readDuration(clock) ??
    readWordedDuration(text);
  return seconds !== undefined && Math.abs(seconds) <= LARGEST.duration
    ? Math.round(seconds) || 0
    : undefined;
};

const rating: Reader<number> = (text, field, options) => {
  const [, given = text, best = LIMITS.rating] = SCALED_RATING.exec(text) ?? [];
  const read = readDecimal(given, field, options, LIMITS.rating);
  const value = read && (read * LIMITS.rating) / Number(best);
  // The column keeps two decimals. Anything finer would count as a change at every import.
  return value !== undefined && Math.abs(value) <= LARGEST.rating ? Number(value.toFixed(2)) || 0 : undefined;
};

const viewCount: Reader<string> = (typed, _, { decimalMark }) => {
  const text = typed.replace(VIEWS, '').replace(/^(?:no|aucune)$/i, '0');
  const [, amount, size = ''] = /^(\d{1,3}(?:[.,]\d\d?)?)\s?([kmb])$/i.exec(text) ?? [];
  if (amount)
    return String(Math.round(Number(amount.replace(',', '.')) * 1_000 ** ' kmb'.indexOf(size.toLowerCase())));
  const whole = meaningsOf(text, decimalMark).findLast((meaning) => /^-?\d{1,19}$/.test(meaning));
  return whole && BigInt(whole.replace('-', '')) <= LARGEST.viewCount ? String(BigInt(whole)) : undefined;
};

const date: Reader<string> = (text, field, { dateOrder }) => {
  const reading = readTypedDate(text, dateOrder, field === 'expirationDate' ? 'end' : 'start');
  if ('problem' in reading) return refuse(`date-${reading.problem}`, field, text, dateOrder);
  if (reading.time < YEARS.first || reading.time > YEARS.last) refuse('date-unreadable', field, text);
  return new Date(reading.time).toISOString();
};

const flag: Reader<boolean> = (text, field) => readFlag(text) ?? refuse('flag-unreadable', field, text);

const rule: Reader<'allow' | 'deny'> = (text, field) =>
  RULES.get(keywordOf(text)) ?? refuse('rule-unreadable', field, text);

const list =
  (separator: RegExp): Reader<string[]> =>
  (text, _field, _options, drop) =>
    readList(text, separator, drop);

const READERS: { [Type in Exclude<FieldType, 'media'>]: Reader<FieldValues[Type]> } = {
  string: line,
  uid: line,
  url: (text) => readUrlCell(cleanText(text)),
  text: asTyped,
  datetime: date,
  boolean: flag,
  rating,
  count: viewCount,
  relationship: rule,
  duration,
  tags: list(LIST_SEPARATOR),
  countries: list(/[\s,;|]/),
  platforms: list(/[\s,;|]/),
  chapters: (text, _field, _options, drop) => readChapters(text, drop),
  mediaList: (text) => readList(text, /[;|\s]|,(?=\s|https?:|\/)/).map((url) => ({ url })),
};

export const FILE_FIELDS: FileField[] = fieldsOfType(...(Object.keys(READERS) as (keyof typeof READERS)[]));

export const readValue: Reader<unknown> = (text, field, ...rest) =>
  READERS[FIELDS[field].type as keyof typeof READERS](text, field, ...rest);
