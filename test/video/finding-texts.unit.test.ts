import { expect, it } from 'vitest';
import { FINDINGS, SEVERITY_OF, codeOf } from '../../server/src/contracts/findings';
import { describeFinding } from '../../server/src/contracts/findings/describe';

const placeholdersOf = (text) => [...new Set(text.match(/\{\w+[,}]/g))].sort();

it.each(Object.entries(FINDINGS))(
  '%s says what is wrong and how to mend it in both languages',
  (kind, text) => {
    expect(placeholdersOf(text.fr)).toEqual(placeholdersOf(text.en));
    expect(text.severity).toBe(SEVERITY_OF[codeOf(kind)]);
    for (const language of ['en', 'fr']) {
      expect(text[language]).toMatch(/^.+\n.+$/);
      const { problem, fix } = describeFinding({ kind, field: 'title' }, language);
      expect(problem + fix).not.toMatch(/[{}]|undefined/);
    }
  },
);

it('keeps users’ values as text', () => {
  const value = "<b>{field}</b> '{ $& #\n{n, plural}";
  expect(
    describeFinding({ kind: 'page-invalid', field: 'pageUrl', values: { value }, from: [value] }),
  ).toEqual({
    problem: `The page URL “${value}” is not a valid URL.`,
    fix: expect.stringContaining(`It is read from “${value}”.`),
  });
});
