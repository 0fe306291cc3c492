import type { FormErrors } from '@strapi/strapi/admin';

import type { SettingsConflict, SettingsQuestion } from '../../../server/src/contracts/admin-api';
import { DEFAULT_SETTINGS, type SettingProblem, type Settings } from '../../../server/src/contracts/settings';
import { hasText } from '../translations/messages';
import type { Translate } from '../translations/useText';
import type { FormValues } from './form-values';

/** Passed to messages as values, since braces in a message would be read as its own placeholders. */
export const PATTERN_EXAMPLES = {
  pattern: DEFAULT_SETTINGS.pagePattern,
  placeholders: '{slug}, {locale}, {publicationDate:year}',
};

export function problemsIn(error: object): SettingProblem[] {
  const { details } = error as { details?: { errors?: SettingProblem[] } };
  return details?.errors ?? [];
}

/** The values that someone else has saved since the form was loaded. */
export function conflictsIn(error: object): Partial<Settings> {
  return (error as { details?: Partial<SettingsConflict> }).details?.current ?? {};
}

/** The URLs of the indexes that the change would take offline. */
export function offlineIn(error: object): string[] {
  return (error as { details?: Partial<SettingsQuestion> }).details?.offline ?? [];
}

export function settingName(setting: string, t: Translate): string {
  const key = `settings.${setting}`;
  return hasText(key) ? t(key) : setting;
}

export function reasonOf({ reason, value = '' }: SettingProblem, t: Translate): string {
  return t(`reason.${reason}`, { ...PATTERN_EXAMPLES, value });
}

/** Puts each of the server's refusals beside its field, in the user's language. */
export function toFormErrors(problems: SettingProblem[], values: FormValues, t: Translate): FormErrors {
  const errorsAt = (...parent: string[]) =>
    problems
      .filter(({ path }) => parent.every((segment, depth) => path[depth] === segment))
      .map((problem) => [problem.path[parent.length] ?? 'code', reasonOf(problem, t)]);

  return {
    ...Object.fromEntries(errorsAt()),
    locales: values.locales.map(({ code }) => Object.fromEntries(errorsAt('locales', code))),
    sites: values.sites.map((_, index) => Object.fromEntries(errorsAt('sites', String(index)))),
    publisher: Object.fromEntries(errorsAt('publisher')),
    alerts: Object.fromEntries(errorsAt('alerts')),
    sources: values.sources.map((_, index) => errorsAt('sources', String(index))[0]?.[1] ?? ''),
  };
}
