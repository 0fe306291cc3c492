import { DATE_ORDERS, DECIMAL_MARKS } from '../contract';
import type { ImportSettings } from '../contract';
import { excerpt } from '../../../platform/text';
import { ImportRefusal } from './refusal';
import { keywordOf } from './typed-values';

const OPTIONS = ['publish', 'republish', 'dryRun', 'locale', 'encoding', 'dateOrder', 'decimalMark'];

const invalid = (option: string, value: unknown, choices: string): ImportRefusal =>
  new ImportRefusal('option-invalid', { option, value: excerpt(value), choices });

/** The one of `codes` that is meant: `fr_ca` is `fr-CA`. */
export function findLocale(typed: unknown, codes: string[]): string | undefined {
  const wanted = keywordOf(String(typed)).replaceAll('_', '-');
  return codes.find((code) => code.toLowerCase() === wanted);
}

export function readLocaleOption(typed: unknown, codes: string[]): string | undefined {
  if (typed === undefined || typed === null) return undefined;
  const locale = findLocale(typed, codes);
  if (!locale)
    throw new ImportRefusal('locale-unknown', { value: excerpt(typed), choices: codes.join(', ') });
  return locale;
}

function encodingOf(label: unknown): string {
  try {
    return new TextDecoder(label as string).encoding;
  } catch {
    throw invalid('encoding', label, 'utf-8, windows-1252, utf-16le, shift_jis…');
  }
}

/** A misspelled `dryRun` must not store videos, so an unknown option is refused like a bad value. */
export function readImportSettings(given: object, localeCodes: string[]): ImportSettings {
  const options: Record<string, unknown> = Object.fromEntries(
    Object.entries(given).filter(([, value]) => value !== undefined && value !== null),
  );
  const unknown = Object.keys(options).find((option) => !OPTIONS.includes(option));
  if (unknown) throw new ImportRefusal('option-unknown', { option: unknown, choices: OPTIONS.join(', ') });

  function oneOf<Choice>(option: string, choices: readonly Choice[]): Choice | undefined {
    const value = options[option];
    const choice = choices.find((it) => it === (typeof value === 'string' ? value.toLowerCase() : value));
    if (value !== undefined && choice === undefined) throw invalid(option, value, choices.join(', '));
    return choice;
  }
  return {
    publish: oneOf('publish', [true, false]),
    republish: oneOf('republish', [true, false]),
    dryRun: oneOf('dryRun', [true, false]),
    locale: readLocaleOption(options.locale, localeCodes),
    encoding: encodingOf(options.encoding),
    dateOrder: oneOf('dateOrder', DATE_ORDERS),
    decimalMark: oneOf('decimalMark', DECIMAL_MARKS),
  };
}
