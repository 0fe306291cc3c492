import fc from 'fast-check';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { formatClockTime, parseClockTime } from '../../admin/src/components/clock-time';
import type { Texts } from '../../admin/src/translations/define-texts';
import * as coreTexts from '../../admin/src/translations/texts';
import { allowsImage } from '../../server/src/platform/admin/content-security-policy';

const featureFiles = import.meta.glob<object>('../../admin/src/features/**/texts.ts', { eager: true });
const groups: Texts<string>[] = [coreTexts, ...Object.values(featureFiles)].flatMap(Object.values);

describe('clock times', () => {
  test.each([
    ['1:02:05', 3725],
    [' 2:05 ', 125],
    ['90:00', 5400],
    ['125', 125],
    ['', null],
    ['1:60', NaN],
    ['1:', NaN],
    ['1.5', NaN],
    ['1:2:3:4', NaN],
    ['99999999999', NaN],
  ])('%j is %s', (text, seconds) => {
    expect(parseClockTime(text)).toBe(seconds);
  });

  test('what is shown reads back as the same seconds', () => {
    fc.assert(
      fc.property(fc.nat(300_000_000), (seconds) => parseClockTime(formatClockTime(seconds)) === seconds),
    );
  });
});

test.each([
  ["img-src 'self' data: https://market-assets.strapi.io", false],
  ["default-src 'self';img-src i.ytimg.com", true],
  ['img-src https://*.ytimg.com', true],
  ['img-src *.timg.com', false],
  ['img-src https://i.ytimg.com/other/', false],
  ['img-src https:', true],
  ["default-src 'self'", false],
  ['', true],
])('under the policy %j, a YouTube thumbnail loads: %s', (policy, allowed) => {
  expect(allowsImage(policy, 'https://i.ytimg.com/vi/a/hqdefault.jpg')).toBe(allowed);
});

test('each French text takes the same values as the English one', () => {
  const namesIn = (parts): string[] =>
    parts.flatMap(({ type, value, options = {} }) => [
      // Type 0 is literal text, and type 7 is the # of a plural.
      ...(type === 0 || type === 7 ? [] : [value]),
      ...Object.values<any>(options).flatMap((option) => namesIn(option.value)),
    ]);
  const valuesOf = (text: string) => [...new Set(namesIn(new IntlMessageFormat(text).getAst()))].sort();
  for (const { en, fr } of groups) {
    for (const key of Object.keys(en)) expect(valuesOf(fr[key]!), key).toEqual(valuesOf(en[key]!));
  }
});

test('no two features use the same key for a text', () => {
  const keys = groups.flatMap(({ en }) => Object.keys(en));
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});
