import { isDeepStrictEqual } from 'node:util';
import { errors } from '@strapi/utils';

import type {
  OutsideSwitch,
  SettingProblem,
  Settings,
  SettingsService,
  SettingsView,
} from '../contracts/settings';
import { switchesWithoutUrl } from './outside-switches';
import { SettingsError, settingProblem } from './problems';
import type { SettingsReader } from './reader';
import type { SettingsSchema } from './schema';
import type { StoredSettings } from './stored-settings';

interface Collaborators {
  reader: SettingsReader;
  schema: SettingsSchema;
  storedSettings: StoredSettings;
  problemsIn(changes: Partial<Settings>, current: Settings): Promise<SettingProblem[]>;
  onChange(): Promise<unknown>;
}

/** Throws to refuse changes. `current` are the values in force, and stay so until the changes are stored. */
export type ChangeCheck = (changes: Partial<Settings>, current: Settings) => Promise<void>;

export interface CheckedSettings extends SettingsService {
  /** As `update`, with a check of the caller's own. */
  updateChecked(changes: Partial<Settings>, check: ChangeCheck): Promise<SettingsView>;
  /** Lets a paused switch work at this public URL, which pauses it at any other. */
  resume(key: OutsideSwitch): Promise<unknown>;
  /** Gives this public URL to each switch that is on and has none, so that it pauses in a later copy of the site. */
  adoptSwitches(): Promise<void>;
}

export function createSettingsService({
  reader,
  schema,
  storedSettings,
  problemsIn,
  onChange,
}: Collaborators): CheckedSettings {
  const { config, locked, publicUrl } = reader;

  async function get(): Promise<SettingsView> {
    return structuredClone({ settings: await reader.settings(), locked, publicUrl });
  }

  /** A locked key may be sent back as it is, and is not stored. */
  function changesIn(input: unknown): Partial<Settings> {
    const changes = schema.parseSettings(input);
    const refused = locked.filter((key) => key in changes && !isDeepStrictEqual(changes[key], config[key]));
    if (refused.length > 0) throw new SettingsError(refused.map((key) => settingProblem([key], 'locked')));
    return Object.fromEntries(Object.entries(changes).filter(([key]) => !(key in config)));
  }

  async function updateChecked(input: unknown, check?: ChangeCheck): Promise<SettingsView> {
    try {
      const changes = changesIn(input);
      // Outside the transaction, which PostgreSQL would end at a filter that it refuses.
      const problems = await problemsIn(changes, await reader.settings());
      if (problems.length > 0) throw new SettingsError(problems);
      await storedSettings.update(async (stored) => {
        await check?.(changes, await reader.settings());
        return { ...stored, ...changes };
      }, publicUrl);
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;
      throw new errors.ValidationError(error.message, { errors: error.problems });
    }
    await onChange();
    return get();
  }

  return {
    get,
    update: (input) => updateChecked(input),
    updateChecked,
    resume: (key) => storedSettings.resume(key, publicUrl).then(onChange),
    async adoptSwitches() {
      for (const key of switchesWithoutUrl(await storedSettings.read(), await storedSettings.turnedOnAt()))
        await storedSettings.resume(key, publicUrl);
    },
  };
}
