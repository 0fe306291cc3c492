import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cleanText, isBlank } from '../../server/src/contracts/clean-text';

/** The rule, written without regard to speed. Digests of its results are stored, so they must never change. */
function plainly(text: string) {
  const line = text.replace(/(?:[\s\x85]|[^\x21-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}])+/gu, ' ').trim();
  return /^[\p{Cf} ]*$/u.test(line) ? '' : line;
}

const PIECES = [...'  aé帆😀\n\t\0\x85\xa0\xad\u200b\u2028\u3000\ufeff\uffff\u{e0001}', '\ud83d', '\ude00'];

it('makes one line of any text, and knows one that shows nothing', () => {
  const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(texts, (text) => {
      expect([cleanText(text), isBlank(text)]).toEqual([plainly(text), plainly(text) === '']);
    }),
    { seed: 7, numRuns: 5_000 },
  );
});
