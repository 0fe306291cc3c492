import { isDeepStrictEqual } from 'node:util';
import type { Core } from '@strapi/strapi';

import type { Settings, SettingProblem } from '../../contracts/settings';
import type { SourceSetting } from '../../contracts/sources';
import type { Ability } from '../../platform/admin/ability';
import { settingProblem } from '../../settings/problems';
import { readsEveryEntry } from '../../sitemap/findings/read-access';
import { compile } from './mapping/compile';
import type { SourceProblem } from './mapping/compile';
import { localesPassing } from './mapping/filters';
import type { Models } from './mapping/models';
import { readsOf } from './reading/models';

interface Locales {
  /** Those whose entries the source would list. */
  listed: string[];
  /** An entry without locales may link to any of these. */
  all: string[];
}

/**
 * What a source reaches and this user may not read: the first such thing under each of its keys.
 * A source publishes every entry, so a permission with a condition such as "is creator" does not count.
 */
export function unreadableIn(
  strapi: Core.Strapi,
  models: Models,
  ability: Ability,
  source: SourceSetting,
  { listed, all }: Locales,
): SourceProblem[] {
  const passing = localesPassing(source.filters, listed);
  // A source that lists no locale today would otherwise need no right at all.
  const own = passing.length > 0 ? passing : all;

  function problemAt(at: string[], names: string[]): SourceProblem[] {
    let keepsLocale = true;
    for (const { uid, path, link } of readsOf(strapi, models, source.uid, names)) {
      const { isLocalized = false, displayName = uid } = models(uid) ?? {};
      keepsLocale &&= isLocalized;
      const locales = isLocalized ? (keepsLocale ? own : all) : [null];
      const denied = locales.filter((locale) => !readsEveryEntry(ability, { uid, path }, locale));
      // The Content Manager shows an entry's files and its alias to whoever may read the field.
      if ((link && link !== 'relation') || denied.length === 0) continue;
      const where = isLocalized ? ` (${denied.join(', ')})` : '';
      return [
        { at, reason: 'source-unreadable', value: `${displayName}${path ? ` › ${path}` : ''}${where}` },
      ];
    }
    return [];
  }

  const { mapping } = compile(source, models);
  if (!mapping) return [];
  const problems = [{ at: ['uid'], names: [] }, ...mapping.uses].flatMap(({ at, names }) =>
    problemAt(at, names),
  );
  return problems.filter(
    ({ at }, position) => problems.findIndex((one) => String(one.at) === String(at)) === position,
  );
}

const enabledIn = ({ locales }: Settings, codes: string[]): string[] =>
  codes.filter(
    (code) =>
      !Object.entries(locales).some(
        ([one, { enabled }]) => enabled === false && one.toLowerCase() === code.toLowerCase(),
      ),
  );

/** A source that stays as it is publishes more only where a locale is turned on. */
export function unreadableSources(
  strapi: Core.Strapi,
  models: Models,
  ability: Ability,
  { current, next }: Record<'current' | 'next', Settings>,
  all: string[],
): SettingProblem[] {
  const enabled = enabledIn(next, all);
  const turnedOn = enabled.filter((code) => !enabledIn(current, all).includes(code));
  return next.sources.flatMap((source, position) => {
    const isSaved = current.sources.some((one) => isDeepStrictEqual(one, source));
    const listsMore = models(source.uid)?.isLocalized && localesPassing(source.filters, turnedOn).length > 0;
    if (isSaved && !listsMore) return [];
    const reached = { listed: isSaved ? turnedOn : enabled, all };
    return unreadableIn(strapi, models, ability, source, reached).map(({ at, reason, value }) =>
      settingProblem(['sources', String(position), ...at], reason, value),
    );
  });
}
