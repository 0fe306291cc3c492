import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { describeSkip } from '../../server/src/features/mend/contract';
import { actionSchema } from '../../server/src/features/mend/action-schema';
import { fillTemplate, replaceText } from '../../server/src/features/mend/values';

const refusalOf = (action: unknown) => z.prettifyError(actionSchema.safeParse(action).error!);

describe('an action', () => {
  test.each([
    [{}, 'set, fill, replace'],
    [{ sett: { title: 'A' } }, 'sett'],
    [{ set: { title: 'A' }, fill: { title: 'A' } }, 'one of'],
    [{ capture: true }, 'capture'],
    [{ set: {} }, 'must name a field'],
    [{ set: { title: undefined } }, 'must name a field'],
    [{ set: { descripton: 'A' } }, 'descripton'],
    [{ set: { publishedAt: null } }, 'publishedAt'],
    [{ set: { title: null } }, 'set.title'],
    [{ set: { title: 'x'.repeat(256) } }, '255'],
    [{ set: { description: { $ne: 1 } } }, 'set.description'],
    [{ set: { duration: 'long' } }, 'set.duration'],
    [{ set: { live: 'perhaps' } }, 'set.live'],
    [{ set: { expirationDate: '2030-02-31' } }, 'set.expirationDate'],
    [{ set: { thumbnail: 'a.jpg' } }, 'set.thumbnail'],
    [{ fill: { description: '{titel}' } }, '{titel}'],
    [{ fill: { description: ' ' } }, 'fill.description'],
    [{ fill: { thumbnail: 'a' } }, 'thumbnail'],
    [{ replace: { fields: ['duration'], from: '1', to: '2' } }, 'duration'],
    [{ replace: { fields: [], from: 'a', to: 'b' } }, 'replace.fields'],
    [{ replace: { fields: ['title'], from: '', to: 'b' } }, 'replace.from'],
    [{ replace: { fields: ['title'], from: 'a' } }, 'replace.to'],
  ])('%j is refused by name', (action, name) => expect(refusalOf(action)).toContain(name));

  test('takes a value in its own type or as it is typed, to the same effect', () => {
    const chapters = [{ name: 'Knots', start: 65 }];
    const set = { duration: 125, live: true, tags: ['a', 'b'], rating: 4.5, chapters, uploader: null };
    const typed = {
      duration: '2:05',
      live: 'yes',
      tags: 'a, b',
      rating: '4,5',
      chapters: '1:05 Knots',
      uploader: '',
    };
    expect(actionSchema.parse({ set })).toEqual({ set });
    expect(actionSchema.parse({ set: typed })).toEqual({ set });
    expect(actionSchema.parse({ set: { tags: ['a, b'] } })).toEqual({ set: { tags: ['a, b'] } });
  });
});

describe('a template', () => {
  const values = { title: '$& {uploader}', tags: ['a', 'b'], duration: 0, uploader: ' ' };
  const fill = (template: string) => fillTemplate(template, 'description', (name) => values[name]);

  test('keeps values as text', () =>
    expect(fill('{ title }: {tags}, {duration}')).toBe('$& {uploader}: a, b, 0'));
  test('is not filled with a gap', () =>
    expect(() => fill('By {uploader}')).toThrow('“Uploader”, which is empty'));
});

describe('a replacement', () => {
  test.each([
    ['a.b axb', 'a.b', '$&$1', '$&$1 axb'],
    ['http://a https://b', 'http', 'https', 'https://a https://b'],
    ['/old/a/old/', '/old', '', '/a/'],
    ['Old and old', 'old', 'new ', 'Old and new'],
  ])('in %s of %s', (text, from, to, result) =>
    expect(replaceText(text, 'description', { from, to })).toBe(result),
  );

  test.each([
    ['https://CDN.example.com/a.mp4', 'cdn.example.com', 'new.example.com ', 'https://new.example.com/a.mp4'],
    [
      'https://cdn.example.com/a.mp4',
      ' HTTPS://CDN.example.com/a',
      'https://b.example/a',
      'https://b.example/a.mp4',
    ],
    ['https://cdn.example.com/A.mp4', 'example.com/a', 'example.org/a', 'https://cdn.example.com/A.mp4'],
    ['https://cdn.example.com/a b.mp4', ' ', '%20', 'https://cdn.example.com/a%20b.mp4'],
  ])('in the URL %s of %s', (text, from, to, result) =>
    expect(replaceText(text, 'contentUrl', { from, to })).toBe(result),
  );

  test('that is too long is refused before it is made', () => {
    // Longer than any string can be, so making it first would throw a RangeError.
    const replace = () =>
      replaceText('a'.repeat(200_000), 'transcript', { from: 'a', to: 'b'.repeat(4_000) });
    expect(replace).toThrow('more than 100,000 characters');
  });

  test('is that of plain text, unless the new text holds the old', () => {
    const text = (minLength = 0) => fc.string({ unit: fc.constantFrom(...'ab.$'), minLength, maxLength: 6 });
    fc.assert(
      fc.property(text(), text(1), text(), (given, from, to) => {
        fc.pre(!to.includes(from));
        expect(replaceText(given, 'description', { from, to })).toBe(given.replaceAll(from, () => to));
      }),
      { seed: 1 },
    );
  });
});

test('a skip names a field by its label, in the reader’s language', () => {
  expect(describeSkip({ kind: 'forbidden.field', values: { field: 'duration' } }, 'fr')).toContain('Durée');
});
