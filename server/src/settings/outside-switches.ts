import type { OutsideSwitch, Settings } from '../contracts/settings';
import type { SetupWarning } from '../contracts/sitemap';
import { OUTSIDE_SWITCHES } from '../contracts/settings';

/** Strapi's public URL when each switch was turned on. Version 0.1.0 stored none. */
export type TurnedOnAt = Partial<Record<OutsideSwitch, string>>;

/** A setting that is a list or an object is on once it holds something. */
function isOn(value: unknown): boolean {
  return typeof value === 'object' && value !== null ? Object.values(value).some(isOn) : Boolean(value);
}

/** A switch that stays on keeps its address, so that saving the settings on a copy resumes nothing. */
export function turnedOnAfter(
  known: TurnedOnAt,
  before: Partial<Settings>,
  after: Partial<Settings>,
  publicUrl: string,
): TurnedOnAt {
  const on = OUTSIDE_SWITCHES.filter((key) => isOn(after[key]));
  return Object.fromEntries(on.map((key) => [key, isOn(before[key]) ? known[key] : publicUrl]));
}

export const switchesWithoutUrl = (settings: Partial<Settings>, known: TurnedOnAt): OutsideSwitch[] =>
  OUTSIDE_SWITCHES.filter((key) => isOn(settings[key]) && !known[key]);

export function pauseWarning(setting: OutsideSwitch, turnedOnAt: string, url: string): SetupWarning {
  const message = `${setting} is paused: it was turned on at ${turnedOnAt}, and Strapi now runs at ${url}. If this is the real site and not a copy, resume it on the plugin's page.`;
  return { code: 'switch-paused', message, values: { setting, turnedOnAt, url } };
}
