import { DEFAULT_SETTINGS, OUTSIDE_SWITCHES } from '../contracts/settings';
import type { OutsideSwitch, PluginConfig, SettingKey, Settings } from '../contracts/settings';
import type { SetupWarning } from '../contracts/sitemap';
import { pauseWarning } from './outside-switches';
import type { StoredSettings } from './stored-settings';

/** The settings in force: those of `config/plugins`, else the stored ones, else the defaults. */
export interface SettingsReader {
  config: PluginConfig;
  publicUrl: string;
  /** The settings that `config/plugins` decides. */
  locked: SettingKey[];
  settings(): Promise<Settings>;
  settingsWithLocale(): Promise<{ settings: Settings; defaultLocale: string }>;
  /** Whether a stored switch was turned on at another public URL, so that this may be a copy of the site. */
  isPaused(key: OutsideSwitch): Promise<boolean>;
  pauseWarnings(): Promise<SetupWarning[]>;
}

const SETTING_KEYS = Object.keys(DEFAULT_SETTINGS) as SettingKey[];

export function createSettingsReader(
  config: PluginConfig,
  publicUrl: string,
  storedSettings: StoredSettings,
): SettingsReader {
  const locked = SETTING_KEYS.filter((key) => config[key] !== undefined);

  function inForce(stored: Partial<Settings>): Settings {
    const pairs = SETTING_KEYS.map((key) => [key, config[key] ?? stored[key] ?? DEFAULT_SETTINGS[key]]);
    return Object.fromEntries(pairs) as Settings;
  }

  async function pauseWarnings(): Promise<SetupWarning[]> {
    const turnedOnAt = await storedSettings.turnedOnAt();
    return OUTSIDE_SWITCHES.flatMap((key) => {
      const url = turnedOnAt[key] ?? publicUrl;
      return url === publicUrl || locked.includes(key) ? [] : [pauseWarning(key, url, publicUrl)];
    });
  }

  return {
    config,
    publicUrl,
    locked,
    isPaused: async (key) => (await pauseWarnings()).some(({ values }) => values.setting === key),
    pauseWarnings,
    settings: () => storedSettings.read().then(inForce),
    async settingsWithLocale() {
      const { stored, defaultLocale } = await storedSettings.readWithLocale();
      return { settings: inForce(stored), defaultLocale };
    },
  };
}
