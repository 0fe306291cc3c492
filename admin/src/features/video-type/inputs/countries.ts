import isoCountries from 'i18n-iso-countries';
import english from 'i18n-iso-countries/langs/en.json';
import french from 'i18n-iso-countries/langs/fr.json';

export interface Country {
  code: string;
  name: string;
  /** Its codes and all its names, folded. */
  spellings: string[];
}

/** Former and everyday names, such as Turkey and UK, which the browser does not give. */
const OTHER_NAMES: Record<string, string | string[]>[] = [english.countries, french.countries];

/** Without case, accents, spaces and punctuation. */
const fold = (text: string): string => text.normalize('NFD').replace(/\P{L}/gu, '').toLowerCase();

/** The countries that the rules accept, in the order of their names in this language. */
export function countriesIn(language: string): Country[] {
  const names = new Intl.DisplayNames([language, 'en'], { type: 'region' });
  return Object.entries(isoCountries.getAlpha2Codes())
    .map(([code, alpha3]) => {
      const name = names.of(code) ?? code;
      const others = OTHER_NAMES.flatMap((list) => list[code] ?? []);
      return { code, name, spellings: [name, code, alpha3, ...others].map(fold) };
    })
    .sort((a, b) => a.name.localeCompare(b.name, language));
}

/** Best first: a whole code or name, the start of the name that is shown, the start of another, any part of one. */
export function searchCountries(countries: Country[], text: string): Country[] {
  const typed = fold(text);
  if (typed === '') return text.trim() === '' ? countries : [];
  const tests: ((country: Country) => boolean)[] = [
    ({ spellings }) => spellings.includes(typed),
    ({ name }) => fold(name).startsWith(typed),
    ({ spellings }) => spellings.some((spelling) => spelling.startsWith(typed)),
    ({ spellings }) => spellings.some((spelling) => spelling.includes(typed)),
  ];
  return [...new Set(tests.flatMap((test) => countries.filter(test)))];
}

function countryNamed(countries: Country[], text: string): string | undefined {
  const [best, other] = fold(text) ? searchCountries(countries, text) : [];
  return !other || best?.spellings.includes(fold(text)) ? best?.code : undefined;
}

/** The codes that a text surely stands for: one country, or a list of them. Empty if any part is in doubt. */
export function codesIn(countries: Country[], text: string): string[] {
  const whole = countryNamed(countries, text);
  const parts = text.split(/[,;]/).filter(fold);
  const codes = parts.flatMap((part) => countryNamed(countries, part) ?? []);
  return parts.length > 1 && codes.length === parts.length ? codes : whole ? [whole] : [];
}

/** A stored code in its two-letter form. What is no code stays, so that it can be seen and removed. */
export function alpha2Of(stored: string): string {
  const code = stored.trim().toUpperCase();
  return isoCountries.alpha3ToAlpha2(code) ?? code;
}
