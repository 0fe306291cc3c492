import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { en } from '../../server/src/features/import/texts/en';
import { fr } from '../../server/src/features/import/texts/fr';
import { readImportSettings } from '../../server/src/features/import/rows/options';
import { readVideo } from '../../server/src/features/import/rows/row';

const read = (field: string, text: string, options = {}) =>
  readVideo({ [field]: text }, options).values[field];

describe('dates', () => {
  it.each([
    ['2026-03-04', '2026-03-04T00:00:00.000Z'],
    ['2026-03', '2026-03-01T00:00:00.000Z'],
    ['20260304', '2026-03-04T00:00:00.000Z'],
    ['2026-03-04T10:00+08:00', '2026-03-04T02:00:00.000Z'],
    ['2026-03-04T10:00:05.250Z', '2026-03-04T10:00:05.250Z'],
    ['2026-03-04 10:00:05-03:30', '2026-03-04T13:30:05.000Z'],
    ['2026/3/4 9:05', '2026-03-04T09:05:00.000Z'],
    ['25/03/2026', '2026-03-25T00:00:00.000Z'],
    ['3/25/2026 12:30 AM', '2026-03-25T00:30:00.000Z'],
    ['3/25/2026 1:30:00 pm', '2026-03-25T13:30:00.000Z'],
    ['04.04.2026', '2026-04-04T00:00:00.000Z'],
    ['Wed, 04 Mar 2026 10:00:00 EST', '2026-03-04T15:00:00.000Z'],
    ['Wed, 4 Mar 2026 10:00:00 +0100', '2026-03-04T09:00:00.000Z'],
    ['March 4th, 2026', '2026-03-04T00:00:00.000Z'],
    ['4-Mar-26', '2026-03-04T00:00:00.000Z'],
    ['1er août 2026', '2026-08-01T00:00:00.000Z'],
    ['March 4, 2026 10:00 AM (GMT+1)', '2026-03-04T09:00:00.000Z'],
    ['Wed Mar 04 2026 10:00:00 GMT+0100 (Central European Standard Time)', '2026-03-04T09:00:00.000Z'],
    ['Premiered Mar 4, 2026', '2026-03-04T00:00:00.000Z'],
    ['1772618400', '2026-03-04T10:00:00.000Z'],
    ['1772618400000', '2026-03-04T10:00:00.000Z'],
  ])('%s is %s', (text, time) => expect(read('publicationDate', text)).toBe(time));

  it.each([
    ['03/04/2026', 'dmy', '2026-04-03'],
    ['03/04/2026', 'mdy', '2026-03-04'],
    ['03/04/26', 'ymd', '2003-04-26'],
    ['3.4.98', 'dmy', '1998-04-03'],
  ])('%s needs an order, and as %s is %s', (text, dateOrder, day) => {
    expect(() => read('expirationDate', text)).toThrow(new RegExp(`Expiry date “${text}”.*dateOrder`));
    expect(read('expirationDate', text, { dateOrder })).toBe(`${day}T23:59:59.999Z`);
  });

  it.each([
    ['2026-03-04', '2026-03-04T23:59:59.999Z'],
    ['4 March 2026', '2026-03-04T23:59:59.999Z'],
    ['2028-02', '2028-02-29T23:59:59.999Z'],
    ['2026', '2026-12-31T23:59:59.999Z'],
    ['9999-12-31', '9999-12-31T23:59:59.999Z'],
    ['2026-03-04 00:00', '2026-03-04T00:00:00.000Z'],
  ])('as an expiry date, %s is %s', (text, time) => expect(read('expirationDate', text)).toBe(time));

  it('holds a date to the given order, unless it starts with its year', () => {
    expect(() => read('publicationDate', '25/03/2026', { dateOrder: 'mdy' })).toThrow('in the order mdy');
    expect(read('publicationDate', '2026-03-04', { dateOrder: 'dmy' })).toBe('2026-03-04T00:00:00.000Z');
  });

  it.each([
    'soon',
    '2026-02-30',
    '2026-13-01',
    '0000-00-00',
    '46085',
    '2026-03-04 25:00',
    '2026-03-04 10:00 IST',
    '4 jui 2026',
  ])('refuses %s', (text) => expect(() => read('publicationDate', text)).toThrow(`“${text}” is not a date`));
});

describe('other values', () => {
  it.each([
    ['duration', ['125', '125,0', '2:05', '00:02:05', 'PT2M5S', '125 s', '2 min 5 s', '125.400'], 125],
    ['duration', ['1:30:00', '0 days 01:30:00', '1h30m'], 5400],
    ['duration', ['1 208', '1,208.0'], 1208],
    ['duration', ['1 hour, 3 minutes', '1 hr 3 mins', '1h03', '1 heure et 3 minutes', '63′', '1:3:0'], 3780],
    [
      'duration',
      ['3 minutes and 10 seconds', '3 min 10', '3m10s', `3'10"`, '3:10 min', '3 Min. 10 Sek.'],
      190,
    ],
    ['duration', ['1.5 hours', '1,5 h'], 5400],
    ['duration', ['0'], 0],
    ['viewCount', ['1,200 views', '1 200 vues', '1.2K views', '1,2 k'], '1200'],
    ['viewCount', ['No views'], '0'],
    ['rating', ['4.5/5', '9 / 10', '4,5 stars', '4.5 out of 5'], 4.5],
    ['live', ['checked', '✅', '✔️'], true],
    ['tags', ['{"a b",c}', "[{'name': 'a b'}, {'name': 'c'}]"], ['a b', 'c']],
    [
      'thumbnailUrl',
      [
        'a (1).jpg (https://a.example.com/a.jpg),b.jpg (https://a.example.com/b.jpg)',
        '[A](https://a.example.com/a.jpg)',
        '=IMAGE("https://a.example.com/a.jpg")',
        '<img src="https://a.example.com/a.jpg">',
        'https://a.example.com/a.jpg|https://a.example.com/b.jpg',
      ],
      'https://a.example.com/a.jpg',
    ],
    ['rating', ['4.2', '4,2', '4,200', '4.2004'], 4.2],
    ['rating', ['7'], 7],
    ['viewCount', ['12000', '12,000', '12.000', '12\u202f000', '12’000', '12000.0', '1,2E+04'], '12000'],
    ['viewCount', ['9223372036854775807'], '9223372036854775807'],
    ['live', ['yes', 'Yes', 'TRUE', '1', 'oui', 'WAHR', 'Yes.', 'ｙｅｓ'], true],
    ['live', ['no', 'NO', 'False', '0', 'FAUX'], false],
    ['tags', ['a b, c', 'a b;c;', 'a b|c', 'a b\nc', '["a b","c"]'], ['a b', 'c']],
    ['countries', ['FR uk', 'FR, uk'], ['FR', 'uk']],
    ['chapters', ['2:05 - Sauce', '[{"name":"Sauce","start":125}]'], [{ name: 'Sauce', start: 125 }]],
    ['description', ['one\n\ntwo '], 'one\n\ntwo'],
    ['description', ['a\0b'], 'a b'],
  ])('%s: %j', (field, texts, value) => {
    for (const text of texts) expect(read(field, text), text).toEqual(value);
  });

  it('does not guess between decimals and thousands', () => {
    expect(() => read('duration', '1,208')).toThrow(/“1,208”.*decimalMark/);
    expect(read('duration', '1,208', { decimalMark: 'point' })).toBe(1208);
    expect(read('duration', '1,208', { decimalMark: 'comma' })).toBe(1);
  });

  it.each([
    ['duration', 'long'],
    ['duration', '99999999999'],
    ['duration', '3 months'],
    ['duration', '2 min 1 h'],
    ['duration', '1,208 min'],
    ['rating', 'good'],
    ['viewCount', '1.5'],
    ['viewCount', '9223372036854775808'],
    ['chapters', 'Intro'],
    ['chapters', '20.30 Sauce'],
  ])('leaves out the %s %s, which no column holds, and says so', (field, value) => {
    const { values, warnings } = readVideo({ [field]: value }, {});
    expect(values).toEqual({});
    expect(warnings).toMatchObject([{ kind: 'value-dropped', values: { field, value } }]);
  });

  it('leaves out only the chapter that it cannot read', () => {
    expect(readVideo({ chapters: '0:00 → Loop\n1.5 Tuck\nDress (2:10)\n200 Test' }, {})).toMatchObject({
      values: { chapters: [{ name: 'Loop' }, { name: 'Dress', start: 130 }, { name: 'Test', start: 200 }] },
      warnings: [{ kind: 'value-dropped', values: { value: '1.5 Tuck' } }],
    });
  });

  it('reads any length of time that is spelled in words', () => {
    const unit = (...words: string[]) => fc.tuple(fc.integer({ min: 1, max: 59 }), fc.constantFrom(...words));
    const parts = fc.tuple(
      unit('h', ' hrs', ' Hours'),
      unit('m', ' min.', ' minutes'),
      unit('s', ' seconds'),
    );
    fc.assert(
      fc.property(parts, fc.constantFrom('', ' ', ', ', ' and '), (amounts, between) => {
        const seconds = amounts.reduce((sum, [amount]) => sum * 60 + amount, 0);
        expect(read('duration', amounts.map((it) => it.join('')).join(between))).toBe(seconds);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('does not guess what a spreadsheet has made of 45:30', () => {
    expect(readVideo({ duration: '45:30:00' }, {})).toMatchObject({
      values: {},
      warnings: [{ kind: 'duration-ambiguous', values: { typed: '45:30', seconds: 2730 } }],
    });
  });

  it('refuses a video whose audience it would have to guess', () => {
    expect(() => read('familyFriendly', 'maybe')).toThrow('Family friendly “maybe” is neither yes nor no');
    expect(() => read('countriesRule', 'except')).toThrow('“except” is neither allow nor deny');
  });

  it('keeps a title that the rules find long, and cuts only one that Strapi cannot store', () => {
    expect(readVideo({ title: 'a'.repeat(255) }, {})).toMatchObject({
      values: { title: 'a'.repeat(255) },
      warnings: [],
    });
    expect(readVideo({ title: 'a'.repeat(256) }, {})).toMatchObject({
      values: { title: `${'a'.repeat(254)}…` },
      warnings: [{ kind: 'value-cut' }],
    });
  });
});

it('reads options in any case, and names one that is wrong', () => {
  const settings = (options: object) => readImportSettings(options, ['en', 'fr-CA']);
  expect(settings({ locale: 'fr_ca', dateOrder: 'DMY', encoding: 'latin1', publish: null })).toEqual({
    locale: 'fr-CA',
    dateOrder: 'dmy',
    encoding: 'windows-1252',
  });
  expect(() => settings({ dryrun: true })).toThrow('no option “dryrun”');
  expect(() => settings({ publish: 'false' })).toThrow('publish cannot be “false”');
  expect(() => settings({ encoding: 'klingon' })).toThrow('encoding cannot be “klingon”');
  expect(() => settings({ locale: 'de' })).toThrow(/“de” does not exist.*en, fr-CA/);
});

it('says the same things in French', () => {
  const placeholders = (text: string) => text.match(/\{\w+\}/g)?.sort();
  for (const [kind, text] of Object.entries(en))
    expect(placeholders(fr[kind]), kind).toEqual(placeholders(text));
});
