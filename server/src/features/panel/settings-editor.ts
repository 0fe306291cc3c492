import { isDeepStrictEqual } from 'node:util';
import { errors } from '@strapi/utils';

import type { SettingsConflict, SettingsQuestion, SettingsUpdate } from '../../contracts/admin-api';
import type { SettingKey, Settings, SettingsView } from '../../contracts/settings';
import type { Ability } from '../../platform/admin/ability';
import { problemOf } from '../../settings/mistakes';
import type { Mistake } from '../../settings/mistakes';
import { SettingsError, settingProblem } from '../../settings/problems';
import type { PluginCore } from '../../sitemap/core';
import { allMistakesIn } from '../../sitemap/hooks';
import { indexesGoingOffline } from './settings-offline';

/** Changes settings for a user, who is held to more than a caller of the service is. */
export type SaveSettings = (ability: Ability, update: SettingsUpdate) => Promise<SettingsView>;

function refuseConflicts(previous: Partial<Settings>, changes: Partial<Settings>, current: Settings): void {
  const keys = (Object.keys(changes) as SettingKey[]).filter(
    (key) =>
      key in previous && ![previous[key], changes[key]].some((one) => isDeepStrictEqual(one, current[key])),
  );
  if (keys.length === 0) return;
  const problems = keys.map((key) => settingProblem([key], 'changed'));
  const conflict: SettingsConflict = { current: Object.fromEntries(keys.map((key) => [key, current[key]])) };
  throw new errors.ValidationError(new SettingsError(problems).message, { errors: problems, ...conflict });
}

export function createSettingsEditor(core: PluginCore): SaveSettings {
  const { settings, setupReader, hooks } = core;
  const mistakesOf = (values: Settings): Mistake[] => allMistakesIn(values, setupReader.publicUrl, hooks());

  /** One that is stored already has its warning, and does not block other changes. */
  function newMistakes(current: Settings, next: Settings): Mistake[] {
    const keyOf = ({ path: [key, place, ...rest], reason, given }: Mistake, { sources }: Settings): string =>
      JSON.stringify([key, key === 'sources' ? sources[Number(place)]?.uid : place, rest, reason, given]);
    const known = new Set(mistakesOf(current).map((one) => keyOf(one, current)));
    return mistakesOf(next).filter((one) => !known.has(keyOf(one, next)));
  }

  async function refuseGoingOffline(next: Settings): Promise<void> {
    const offline = await indexesGoingOffline(core, next);
    if (offline.length === 0) return;
    const details: SettingsQuestion = { offline };
    throw new errors.ValidationError(
      `This would take ${offline.join(', ')} offline. To agree, send mayTakeOffline.`,
      details,
    );
  }

  return async (ability, { previous = {}, mayTakeOffline, ...given }) => {
    return settings.updateChecked(given, async (changes, current) => {
      refuseConflicts(previous, changes, current);
      const next = { ...current, ...changes };
      const problems = [
        ...(
          await Promise.all(
            hooks().map(({ checkUserSettings }) => checkUserSettings?.(ability, next, current) ?? []),
          )
        ).flat(),
        ...newMistakes(current, next)
          .filter(({ path: [key = ''] }) => key in changes)
          .map(problemOf),
      ];
      if (problems.length > 0) throw new SettingsError(problems);
      if (!mayTakeOffline) await refuseGoingOffline(next);
    });
  };
}
