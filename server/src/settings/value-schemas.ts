import { z } from 'zod';

import { LIMITS } from '../contracts/limits';
import { hasStrayBrace } from '../contracts/page-pattern';
import type { SettingReason } from '../contracts/settings';
import { readAddress } from '../video/addresses';

export const because = (reason: SettingReason): { error: SettingReason; abort: true } => ({
  error: reason,
  abort: true,
});

export const pagePattern = z
  .string(because('pattern'))
  .trim()
  .max(LIMITS.settingLength, because('long'))
  .regex(/^(?!\/\/|[a-z][a-z0-9+.-]*:)[^#]+$/i, because('pattern'))
  .refine((text) => !hasStrayBrace(text), because('pattern'));

export const isUnset = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'string' && value.trim() === '');

/** An empty form field or environment variable means "not set". */
export function withoutUnset(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).filter(([, member]) => !isUnset(member)));
}

/** Stored without a trailing slash, so that a path can be appended. */
export const folderAddress = z
  .string(because('address'))
  .trim()
  .max(LIMITS.settingLength, because('long'))
  .regex(/^https?:\/\/[^\s/]\S*$/i, because('address'))
  .refine((text) => !/[?#]|\/\/[^/]*@/.test(text), because('address-extras'))
  .transform((text) => readAddress(text, null)?.href.replace(/\/+$/, ''))
  .pipe(z.string(because('address')).max(LIMITS.settingLength, because('long')));

export const flag = z.boolean(because('switch'));

export const endpoint = z
  .string(because('address'))
  .transform((text) => readAddress(text, null)?.href)
  .pipe(z.string(because('address')));
