import { FIELDS } from '../../../contracts/fields';
import type { FieldType } from '../../../contracts/video';
import { readNumber } from '../../../video/rules/values';
import { playbackAt } from '../rows/addresses';
import { nameOfMember } from '../rows/typed-lists';
import type { TableColumn } from './table-columns';

export type Fields = Record<string, unknown>;

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Keys that hold the value itself, in the replies of Strapi, GraphQL, WordPress, Sanity and converters of XML. */
const INNER = [
  'data',
  'attributes',
  'nodes',
  'edges',
  'node',
  'rendered',
  'current',
  'value',
  '@value',
  '#text',
];
/** The best first: the file itself, then its sizes from the largest. */
const URL_KEYS = [
  ...[
    'secure_url',
    'url',
    'source_url',
    'src',
    'href',
    'link',
    'contentUrl',
    'embedUrl',
    'html',
    'embedHtml',
  ],
  ...[
    'sizes',
    'file',
    'asset',
    'fields',
    'original',
    'full',
    'maxres',
    'large',
    'standard',
    'high',
    'medium',
  ],
  ...['small', 'default'],
];
const NAME_KEYS = [
  'name',
  'title',
  'label',
  'display_name',
  'displayName',
  'text',
  'plain_text',
  'simpleText',
];
/** For the other types, by the column's type or name. */
const KEYS: Partial<Record<FieldType | TableColumn, string[]>> = {
  duration: ['seconds', 'totalSeconds', 'iso', 'formatted'],
  datetime: ['iso', 'utc', 'start', 'date', 'seconds', '_seconds'],
  count: ['total', 'count', 'all'],
  rating: ['average', 'ratingValue'],
  locale: ['code', 'id'],
};

const firstOf = (object: Fields, keys: string[]): unknown =>
  keys
    .map((key) => (Object.hasOwn(object, key) ? object[key] : null))
    .find((value) => value !== null && value !== '');

/** Notion names the key of a value by its type: `{ type: 'url', url: '…' }`. */
export function untyped(value: unknown): unknown {
  if (!isObject(value)) return value;
  const { type } = value;
  const isTyped = typeof type === 'string' && type !== 'text' && Object.hasOwn(value, type);
  return isTyped ? untyped(value[type]) : value;
}

function unwrapped(given: unknown): unknown {
  const value = untyped(given);
  const key = isObject(value) && INNER.find((name) => Object.hasOwn(value, name));
  return key ? unwrapped(value[key]) : value;
}

/** `undefined` if no member can be read, though there is one. */
function readMembers(
  members: unknown[],
  read: (member: unknown) => string | undefined,
): string[] | undefined {
  const texts = members.map(read);
  const filled = texts.filter((text): text is string => Boolean(text));
  return filled.length === 0 && texts.includes(undefined) ? undefined : filled;
}

/** Reads a plain value, and hands a list or an object on. An object of one key, as of one language, is its value. */
function reading(
  keys: string[],
  readList: (members: unknown[], read: (value: unknown) => string | undefined) => string | undefined,
): (value: unknown) => string | undefined {
  return function read(given): string | undefined {
    const value = unwrapped(given) ?? '';
    if (Array.isArray(value)) return readList(value, read);
    if (!isObject(value)) return String(value);
    const [only = '', ...others] = Object.values(value);
    const inner = firstOf(value, keys) ?? (others.length === 0 && !('id' in value) ? only : undefined);
    return inner === undefined ? undefined : read(inner);
  };
}

const first: Parameters<typeof reading>[1] = (members, read) => {
  const texts = readMembers(members, read);
  return texts && (texts[0] ?? '');
};

const widthOf = (member: unknown): number => (isObject(member) && readNumber(member.width)) || 0;

const readUrl = reading(URL_KEYS, (members, read) => {
  const urls = readMembers(
    members.toSorted((a, b) => widthOf(b) - widthOf(a)),
    read,
  );
  return urls && (urls.find(playbackAt) ?? urls[0] ?? '');
});

/** Rich text is a list of blocks, each with its pieces of text. */
const readText = reading(
  ['children', 'content', 'runs', 'plain_text', ...NAME_KEYS, 'html'],
  (members, read) => {
    const isInline = members.some(
      (member) => isObject(member) && ('text' in member || 'plain_text' in member),
    );
    return readMembers(members, read)?.join(isInline ? '' : '\n');
  },
);

function listOf(given: unknown, read: (member: unknown) => string | undefined): string | undefined {
  const value = unwrapped(given) ?? '';
  if (typeof value !== 'object') return String(value);
  const members = readMembers([value].flat(), (member) => read(unwrapped(member) ?? ''));
  return members && (members.length > 0 ? JSON.stringify(members) : '');
}

/** A JSON value as the cell of a column. `undefined` if it holds something, and none of that can be read. */
export function textOfValue(value: unknown, column: TableColumn): string | undefined {
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  const type = column in FIELDS ? FIELDS[column as keyof typeof FIELDS].type : undefined;
  if (type === 'url' || column === 'videoId') return readUrl(value);
  if (type === 'string' || type === 'text' || column === 'content') return readText(value);
  if (type === 'mediaList') return listOf(value, readUrl);
  if (type === 'tags' || type === 'countries' || type === 'platforms') return listOf(value, nameOfMember);
  if (type === 'chapters') return JSON.stringify(unwrapped(value) ?? []);
  const text = reading(KEYS[type ?? column] ?? NAME_KEYS, first)(value);
  // Without its date or its answer a video may be listed wrong, so the row's reader gets to refuse it.
  const isBinding =
    type === 'datetime' || type === 'boolean' || type === 'relationship' || column === 'locale';
  return text ?? (isBinding ? JSON.stringify(value) : undefined);
}
