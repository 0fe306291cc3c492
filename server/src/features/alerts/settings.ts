import { difference, uniqBy } from 'es-toolkit';
import { z } from 'zod';

import { ALERT_LIMITS } from './contract';
import { LIMITS } from '../../contracts/limits';
import type { SettingProblem, Settings } from '../../contracts/settings';
import type { Ability } from '../../platform/admin/ability';
import { settingProblem } from '../../settings/problems';
import { because, flag, isUnset, withoutUnset } from '../../settings/value-schemas';
import { readAddress } from '../../video/addresses';
import { mayReadFigures } from '../search-console';

const EMAIL_LENGTH = 254;

/** As people type a list, or an environment variable holds one. */
function splitEmails(value: unknown): unknown[] {
  const parts = [value].flat().flatMap((one) => (typeof one === 'string' ? one.split(/[\s,;]+/) : [one]));
  return uniqBy(
    parts.filter((part) => !isUnset(part)),
    (part) => (typeof part === 'string' ? part.toLowerCase() : part),
  );
}

const emails = z.preprocess(
  splitEmails,
  z
    .array(z.email(because('emails')).max(EMAIL_LENGTH, because('emails')))
    .max(ALERT_LIMITS.emails, because('emails')),
);

const webhookUrl = z
  .string(because('webhook'))
  .transform((text) => readAddress(text, null)?.href)
  .pipe(z.string(because('webhook')).max(LIMITS.settingLength, because('webhook')));

export const alertsSetting = z.preprocess(
  (value) => (isUnset(value) ? null : withoutUnset(value)),
  z
    .strictObject({ emails, webhookUrl, revalidateUrl: webhookUrl, weekly: flag }, because('object'))
    .partial()
    .nullable(),
);

const weeklyReceiversOf = ({ alerts }: Settings): string[] =>
  alerts?.weekly ? [...(alerts.emails ?? []), ...(alerts.webhookUrl ? [alerts.webhookUrl] : [])] : [];

/** A user who may not read search figures adds no receiver of the summary, even while no property is connected yet. */
export function checkWeekly(user: Ability, next: Settings, current: Settings): SettingProblem[] {
  const added = difference(weeklyReceiversOf(next), weeklyReceiversOf(current));
  return added.length === 0 || mayReadFigures(user)
    ? []
    : [settingProblem(['alerts', 'weekly'], 'weekly-figures')];
}
