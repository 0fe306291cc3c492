import { expect, test } from 'vitest';
import { codesIn, countriesIn, searchCountries } from '../../admin/src/features/video-type/inputs/countries';

const COUNTRIES = { en: countriesIn('en'), fr: countriesIn('fr') };
const best = (language, text) => searchCountries(COUNTRIES[language], text)[0]?.code;

test.each([
  ['en', 'ita', 'IT'],
  ['en', 'US', 'US'],
  ['en', 'UK', 'GB'],
  ['en', 'usa', 'US'],
  ['en', 'U.S.A.', 'US'],
  ['en', 'Turkey', 'TR'],
  ['en', 'turkiye', 'TR'],
  ['en', "cote d'ivoire", 'CI'],
  ['en', 'Germ', 'DE'],
  ['en', 'Niger', 'NE'],
  ['en', 'Atlantis', undefined],
  ['en', '?', undefined],
  ['fr', 'etats unis', 'US'],
  ['fr', 'Germany', 'DE'],
])('in %s, %j finds %s', (language, text, code) => {
  expect(best(language, text)).toBe(code);
});

test.each(['en', 'fr'])('in %s, every country comes first for its own code and name', (language) => {
  const missed = COUNTRIES[language].filter(({ code, name }) =>
    [code, name].some((text) => best(language, text) !== code),
  );
  expect(missed).toEqual([]);
});

test.each([
  ['USA', ['US']],
  ['Switz', ['CH']],
  ['fr, Germany;', ['FR', 'DE']],
  ['Korea, Republic of', ['KR']],
  ['Guin', []],
  ['France, Atlantis', []],
  [' ', []],
])('without a choice from the list, %j stands for %j', (text, codes) => {
  expect(codesIn(COUNTRIES.en, text)).toEqual(codes);
});
