import type { SettingsPage } from '../../../../server/src/contracts/admin-api';
import type { SettingKey, Settings } from '../../../../server/src/contracts/settings';

export interface LocaleRow {
  code: string;
  enabled: boolean;
  siteUrl: string | null;
  pagePattern: string | null;
  sitemapUrl: string | null;
}

/** Strapi's form turns an emptied text into `null`, and addresses rows by their position. */
export interface FormValues extends Omit<Settings, 'locales' | 'pagePattern' | 'videosPerFile'> {
  pagePattern: string | null;
  videosPerFile: number | null;
  locales: LocaleRow[];
}

export const sameLocale = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** One row for each of Strapi's locales, then those that only the settings name. */
export function toFormValues({ settings, contentLocales }: SettingsPage): FormValues {
  const configured = Object.keys(settings.locales);
  const known = contentLocales.map(({ code }) => configured.find((one) => sameLocale(one, code)) ?? code);
  const locales = [...new Set([...known, ...configured])].map((code) => ({
    code,
    enabled: true,
    siteUrl: null,
    pagePattern: null,
    sitemapUrl: null,
    ...settings.locales[code],
  }));
  return { ...settings, locales };
}

/** Leaves out what the config locks, and the locales that have nothing of their own. */
export function toUpdate(values: FormValues, locked: SettingKey[]): Partial<Settings> {
  const locales = values.locales
    .map(
      ({ code, ...row }) =>
        [code, Object.entries(row).filter(([, value]) => value !== null && value !== true)] as const,
    )
    .filter(([, own]) => own.length > 0)
    .map(([code, own]) => [code, Object.fromEntries(own)]);
  const update = Object.entries({ ...values, locales: Object.fromEntries(locales) });
  return Object.fromEntries(update.filter(([key]) => !locked.includes(key as SettingKey)));
}
