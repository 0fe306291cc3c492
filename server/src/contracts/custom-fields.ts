import { PLUGIN_ID } from './ids';

/** The inputs that spare editors JSON and seconds, each with the type that it is stored as. */
export const CUSTOM_FIELD_TYPES = {
  duration: 'integer',
  tags: 'json',
  countries: 'json',
  platforms: 'json',
  chapters: 'json',
} as const;

export type CustomFieldName = keyof typeof CUSTOM_FIELD_TYPES;

export const CUSTOM_FIELD_NAMES = Object.keys(CUSTOM_FIELD_TYPES) as CustomFieldName[];

export function customFieldUid(name: CustomFieldName): string {
  return `plugin::${PLUGIN_ID}.${name}`;
}
