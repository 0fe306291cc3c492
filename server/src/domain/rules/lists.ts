import isoCountries from 'i18n-iso-countries';

import { LIMITS } from '../../contracts/limits';
import { PLATFORMS } from '../../contracts/video';
import type { Chapter } from '../../contracts/video';
import type { Restriction } from '../repaired-video';
import { cleanText, excerpt, isBlank, isLongerThan } from '../text';
import type { Subject } from './subject';
import { readNumber } from './values';

const byLowerCase = (values: readonly string[]): Map<string, string> =>
  new Map(values.map((value) => [value.toLowerCase(), value]));

const KNOWN = {
  countries: byLowerCase(Object.keys(isoCountries.getAlpha2Codes())),
  platforms: byLowerCase(PLATFORMS),
};

/** The members that are not empty, or `null` for a value that is no list. */
function membersOf(value: unknown): unknown[] | null {
  if (Array.isArray(value)) return value.filter((member) => !isBlank(member));
  return isBlank(value) ? [] : null;
}

export function tagsRule({ video, report }: Subject): string[] {
  const members = membersOf(video.tags);
  const tags = new Set<string>();
  let unreadable = members ? undefined : video.tags;
  for (const member of members ?? []) {
    const tag = cleanText(member);
    if (tag === '' || isLongerThan(tag, LIMITS.tagLength)) unreadable ??= member;
    else tags.add(tag);
  }
  if (unreadable !== undefined) report('value-dropped.tags', 'tags', { value: excerpt(unreadable) });
  if (tags.size > LIMITS.tags) report('tags-many', 'tags', { count: tags.size });
  return [...tags].slice(0, LIMITS.tags);
}

/** Anything unknown is an error, since a guess could show the video where it is not allowed. */
export function restrictionRule({ video, report }: Subject, field: keyof typeof KNOWN): Restriction | null {
  const refuse = (at: typeof field | `${typeof field}Rule`, value: unknown): null => {
    report(`${field}-invalid`, at, { value: excerpt(value) });
    return null;
  };
  const members = membersOf(video[field]);
  if (!members) return refuse(field, video[field]);
  if (members.length === 0) return null;

  const values = new Set<string>();
  for (const member of members) {
    const value = KNOWN[field].get(cleanText(member).toLowerCase());
    if (!value) return refuse(field, member);
    values.add(value);
  }
  const rule = video[`${field}Rule`];
  const relationship = isBlank(rule) ? 'allow' : cleanText(rule).toLowerCase();
  if (relationship !== 'allow' && relationship !== 'deny') return refuse(`${field}Rule`, rule);
  return { relationship, values: [...values] };
}

function readChapter(member: unknown): Chapter | null {
  const typed = member as Partial<Record<keyof Chapter, unknown>>;
  const name = cleanText(typed.name);
  const start = readNumber(typed.start);
  return name !== '' && start !== undefined && start >= 0 ? { name, start: Math.round(start) } : null;
}

export function chaptersRule({ video, report }: Subject): Chapter[] {
  const chapters = membersOf(video.chapters)?.map(readChapter);
  if (!chapters?.every((chapter) => chapter !== null) || chapters.length > LIMITS.chapters) {
    report('value-dropped.chapters', 'chapters');
    return [];
  }
  const distinct = new Map(chapters.map((chapter) => [`${chapter.start} ${chapter.name}`, chapter]));
  return [...distinct.values()].sort((a, b) => a.start - b.start);
}
