import { chaptersInLine } from '../../../contracts/description-chapters';
import type { Chapter } from '../../../contracts/video';
import { cleanText } from '../../../platform/text';
import { readChapterStart } from '../../../video/durations';

export const LIST_SEPARATOR = /[,;|\n]/;
/** A list as JSON or PostgreSQL writes it, or as Python prints a list, a tuple or a set. */
export const LIST_START = /^(?:[[{]|\(\s*u?['"])/;

/** Under these keys an object has the name of its tag, country or chapter, and a chapter its start. */
const NAME_KEYS = ['name', 'title', 'label', 'tag', 'text', 'term', 'value', 'code', 'slug'];
const START_KEYS = [
  'start',
  'start_time',
  'startTime',
  'startOffset',
  'timecode',
  'time',
  'timestamp',
  'seconds',
];
const POSTGRES_MEMBER = /"((?:[^"\\]|\\.)*)"(?:,|$)|([^",]+)(?:,|$)/gy;

/** Sticky, so that a quote that is never closed ends the search. */
const PYTHON_TOKEN = /u?'(?:[^'\\]|\\.)*'|u?"(?:[^"\\]|\\.)*"|None|True|False|[^'"]/gsy;
const PYTHON_ESCAPE = /\\(?:x[\da-f]{2}|u[\da-f]{4}|U000[\da-f]{5}|.)/gs;
const PYTHON_WORDS: Record<string, string> = { None: 'null', True: 'true', False: 'false' };

function unescaped(escape: string): string {
  if (escape.length > 2) return String.fromCodePoint(parseInt(escape.slice(2), 16));
  return /[nrt]/.test(escape) ? ' ' : escape.slice(1);
}

function jsonOfPython(text: string): string {
  const json = text.slice(1, -1).replace(PYTHON_TOKEN, (token) => {
    if (!/['"]$/.test(token)) return PYTHON_WORDS[token] ?? token;
    return JSON.stringify(token.slice(token.startsWith('u') ? 2 : 1, -1).replace(PYTHON_ESCAPE, unescaped));
  });
  return `[${json.trimEnd().replace(/,$/, '')}]`;
}

function parsed(json: string): unknown[] | null {
  try {
    const value: unknown = JSON.parse(json);
    return Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}

function membersOf(text: string): unknown[] | null {
  if (!LIST_START.test(text) || !/[\])}]$/.test(text)) return null;
  const members = parsed(text) ?? parsed(jsonOfPython(text));
  if (members || !text.startsWith('{')) return members;
  const matches = [...text.slice(1, -1).matchAll(POSTGRES_MEMBER)];
  return matches.length > 0
    ? matches.map(([, quoted, bare]) => bare ?? quoted?.replace(/\\(.)/g, '$1'))
    : null;
}

const valueIn = (member: unknown, keys: string[]): unknown =>
  keys
    .map((key) => (Object(member) as Record<string, unknown>)[key])
    .find((value) => cleanText(value) !== '');

/** `undefined` for an object that has no name. */
export const nameOfMember = (member: unknown): string | undefined =>
  typeof member === 'object' && member
    ? cleanText(valueIn(member, NAME_KEYS)) || undefined
    : cleanText(member);

export function readList(text: string, separator: RegExp, drop?: (part: string) => void): string[] {
  const names = (membersOf(text) ?? text.split(separator)).map(nameOfMember);
  if (names.includes(undefined)) drop?.(text);
  return names.filter((name): name is string => Boolean(name));
}

function chapterOf(member: unknown): Chapter[] {
  const [name, start] = [
    cleanText(valueIn(member, NAME_KEYS)),
    readChapterStart(valueIn(member, START_KEYS)),
  ];
  return name && start !== undefined ? [{ name, start }] : [];
}

function chaptersOfLine(line: string): Chapter[] {
  const [, start, name] = /^(\S+) (?:[-–—] )?(.*)$/.exec(line) ?? [];
  const stamped = chaptersInLine(line);
  return stamped.length > 0 && !/^\S*\.\d/.test(line) ? stamped : chapterOf({ start, name });
}

/** A list of objects, or lines such as `2:05 The sauce`. One that cannot be read costs only itself. */
export function readChapters(text: string, drop?: (part: string) => void): Chapter[] | undefined {
  const members = membersOf(text) ?? text.split('\n').map(cleanText).filter(Boolean);
  const read = members.map((member) =>
    typeof member === 'string' ? chaptersOfLine(member) : chapterOf(member),
  );
  const unread = members.filter((_, position) => read[position]?.length === 0);
  if (unread.length > 0 && unread.length === members.length) return undefined;
  if (unread.length > 0) drop?.(unread.map((member) => nameOfMember(member) ?? '…').join(', '));
  return read.flat();
}
