import { isDeepStrictEqual } from 'node:util';

import { VIDEO_UID } from '../../contracts/ids';
import type { Library, LibraryRemark } from './contract';
import { actionOf } from '../../contracts/permissions';
import type { SettingProblem } from '../../contracts/settings';
import { CREATE_ACTION, PUBLISH_ACTION, READ_ACTION, UPDATE_ACTION } from '../../platform/admin/ability';
import type { Ability } from '../../platform/admin/ability';
import { settingProblem } from '../../settings/problems';
import type { PluginCore } from '../../sitemap/core';
import { mayOnEveryEntry } from '../../sitemap/findings/read-access';
import { FILE_FIELDS } from '../import';

const ACTIONS = { read: READ_ACTION, create: CREATE_ACTION, update: UPDATE_ACTION, publish: PUBLISH_ACTION };

/**
 * The first right to every video that the user lacks. A run adds translations, and fills in, unpublishes and publishes
 * again anybody's videos, also for a library that makes drafts. So whoever sets one off needs all of these rights.
 */
export async function missingRight(
  { locales }: PluginCore,
  ability: Ability,
  actions = Object.keys(ACTIONS) as (keyof typeof ACTIONS)[],
): Promise<LibraryRemark | null> {
  const codes = (await locales.all()).map(({ code }) => code);
  for (const action of actions) {
    for (const locale of codes) {
      const lacks = (path: string | null): boolean =>
        !mayOnEveryEntry(ability, ACTIONS[action], { uid: VIDEO_UID, path }, locale);
      if (lacks(null)) return { kind: 'forbidden.videos', values: { action, locale } };
      const field = action !== 'publish' && FILE_FIELDS.find(lacks);
      if (field) return { kind: 'forbidden.videos.field', values: { action, locale, field } };
    }
  }
  return null;
}

/** A report names drafts of any owner and locale, and may quote any of their fields. */
export const mayReadReports = async (core: PluginCore, ability: Ability): Promise<boolean> =>
  !(await missingRight(core, ability, ['read']));

/** The right to change the settings is no way around the libraries' own. */
export async function forbiddenChanges(
  core: PluginCore,
  ability: Ability,
  next: Library[],
  current: Library[],
): Promise<SettingProblem[]> {
  if (isDeepStrictEqual(next, current)) return [];
  const onlyRemoves = next.every((library) => current.some((one) => isDeepStrictEqual(one, library)));
  const isAllowed =
    ability.can(actionOf('libraries')) && (onlyRemoves || !(await missingRight(core, ability)));
  return isAllowed ? [] : [settingProblem(['libraries'], 'library-forbidden')];
}
