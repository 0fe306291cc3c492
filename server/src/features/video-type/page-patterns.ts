import type { Core } from '@strapi/strapi';
import { contentTypes } from '@strapi/utils';
import { difference, uniq } from 'es-toolkit';

import { VIDEO_UID } from '../../contracts/ids';
import { placeholdersIn } from '../../contracts/page-pattern';
import type { Placeholder } from '../../contracts/page-pattern';
import type { SettingProblem, SettingReason, Settings } from '../../contracts/settings';
import type { Ability } from '../../platform/admin/ability';
import { mistakesAt, timeFlaw } from '../../settings/mistakes';
import type { Mistake } from '../../settings/mistakes';
import { settingProblem } from '../../settings/problems';
import { readsEveryEntry } from '../../sitemap/findings/read-access';

type Patterns = Partial<Pick<Settings, 'pagePattern' | 'locales'>>;

const PLAIN_TYPES = [
  ...['string', 'text', 'uid', 'email', 'enumeration', 'boolean'],
  ...['integer', 'biginteger', 'float', 'decimal', 'date', 'time', 'datetime', 'timestamp'],
];

/** Whoever may read an entry sees these, and no role names them. */
export const SET_BY_STRAPI = ['documentId', 'locale', 'createdAt', 'updatedAt', 'publishedAt'];

/** Each pattern of the Video type, with the keys of its setting. */
function patternsIn({ pagePattern, locales = {} }: Patterns): [string[], string][] {
  const own = Object.entries(locales).map(
    ([code, locale]) => [['locales', code], locale.pagePattern] as const,
  );
  return [[[], pagePattern] as const, ...own].flatMap(([parent, pattern]): [string[], string][] =>
    pattern ? [[[...parent, 'pagePattern'], pattern]] : [],
  );
}

const pathsIn = (settings: Patterns): string[] =>
  uniq(patternsIn(settings).flatMap(([, pattern]) => placeholdersIn(pattern).map(({ path }) => path)));

function typeOf(strapi: Core.Strapi, name: string): string | undefined {
  const { attributes } = strapi.contentType(VIDEO_UID);
  return Object.hasOwn(attributes, name) ? attributes[name]?.type : undefined;
}

/** A URL is public, so what Strapi keeps out of its own API stays out of it. */
const isPlain = (strapi: Core.Strapi, name: string): boolean =>
  SET_BY_STRAPI.includes(name) ||
  (PLAIN_TYPES.includes(typeOf(strapi, name) ?? '') &&
    !contentTypes.isPrivateAttribute(strapi.contentType(VIDEO_UID), name));

/** The attributes that the patterns name. One that was removed or made private since is not among them. */
export const attributesInPatterns = (strapi: Core.Strapi, settings: Patterns): string[] =>
  pathsIn(settings).filter((name) => isPlain(strapi, name));

function problemsWhere(
  settings: Patterns,
  reason: SettingReason,
  isRefused: (one: Placeholder) => boolean,
): SettingProblem[] {
  return patternsIn(settings).flatMap(([path, pattern]) => {
    const refused = placeholdersIn(pattern).find(isRefused);
    return refused ? settingProblem(path, reason, refused.text) : [];
  });
}

export const unknownPlaceholders = (strapi: Core.Strapi, settings: Patterns): SettingProblem[] =>
  problemsWhere(settings, 'placeholder', ({ path }) => !isPlain(strapi, path));

/** A pattern publishes an attribute of every video, so a user adds only those that they may read in all of them. */
export function unreadablePlaceholders(
  user: Ability,
  { current, next }: Record<'current' | 'next', Patterns>,
  locales: string[],
): SettingProblem[] {
  const added = difference(pathsIn(next), [...pathsIn(current), ...SET_BY_STRAPI, 'slug']);
  return problemsWhere(
    next,
    'placeholder-unreadable',
    ({ path }) =>
      added.includes(path) &&
      !locales.every((locale) => readsEveryEntry(user, { uid: VIDEO_UID, path }, locale)),
  );
}

export function patternMistakes(strapi: Core.Strapi, settings: Patterns): Mistake[] {
  const isTime = (name: string): boolean => ['datetime', 'timestamp'].includes(typeOf(strapi, name) ?? '');
  return patternsIn(settings).flatMap(([path, pattern]) => mistakesAt(path, timeFlaw(pattern, isTime)));
}
