import { isDeepStrictEqual } from 'node:util';
import { errors } from '@strapi/utils';

import type { Settings, SettingsService, SettingsView } from '../contracts/settings';
import { SettingsError, parseSettings, settingProblem } from '../domain/settings-schema';
import type { StoredSettings } from '../storage/stored-settings';
import type { MappedSources } from './mapped-sources';
import type { SetupReader } from './setup';
import type { Staleness } from './staleness';

interface Collaborators {
  setupReader: SetupReader;
  storedSettings: StoredSettings;
  staleness: Staleness;
  mappedSources: MappedSources;
}

export function createSettingsService({
  setupReader,
  storedSettings,
  staleness,
  mappedSources,
}: Collaborators): SettingsService {
  const { config, locked, publicUrl } = setupReader;

  async function get(): Promise<SettingsView> {
    return structuredClone({ settings: await setupReader.settings(), locked, publicUrl });
  }

  /** A locked key may be sent back as it is, and is not stored. */
  function changesIn(input: unknown): Partial<Settings> {
    const changes = parseSettings(input);
    const refused = locked.filter((key) => key in changes && !isDeepStrictEqual(changes[key], config[key]));
    if (refused.length > 0) throw new SettingsError(refused.map((key) => settingProblem([key], 'locked')));
    return Object.fromEntries(Object.entries(changes).filter(([key]) => !(key in config)));
  }

  return {
    get,
    async update(input) {
      try {
        const changes = changesIn(input);
        const problems = await mappedSources.problemsIn(
          changes.sources ?? [],
          (await setupReader.settings()).sources,
        );
        if (problems.length > 0) throw new SettingsError(problems);
        await storedSettings.write({ ...(await storedSettings.read()), ...changes });
      } catch (error) {
        if (!(error instanceof SettingsError)) throw error;
        throw new errors.ValidationError(error.message, { errors: error.problems });
      }
      await staleness.request('sync');
      return get();
    },
  };
}
