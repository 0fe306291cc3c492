import { PLUGIN_ID } from '../../../server/src/contracts/ids';
import * as features from './texts';

type Features = typeof features;
export type TextKey = { [Name in keyof Features]: keyof Features[Name]['en'] }[keyof Features];

function textsIn(language: 'en' | 'fr'): Record<TextKey, string> {
  return Object.assign({}, ...Object.values(features).map((texts) => texts[language]));
}

const TEXTS = { en: textsIn('en'), fr: textsIn('fr') };

export function message(key: TextKey): { id: string; defaultMessage: string } {
  return { id: `${PLUGIN_ID}.${key}`, defaultMessage: TEXTS.en[key] };
}

/** English is registered too: the admin falls back on it, and logs an error for a message that it lacks. */
export function translations(): { locale: string; data: Record<string, string> }[] {
  return Object.entries(TEXTS).map(([locale, texts]) => ({
    locale,
    data: Object.fromEntries(Object.entries(texts).map(([key, text]) => [`${PLUGIN_ID}.${key}`, text])),
  }));
}
