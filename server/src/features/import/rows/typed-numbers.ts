import type { DecimalMark } from '../contract';

const SPELLINGS: Record<DecimalMark, RegExp> = {
  point: /^([+-]?)(\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.(\d+))?$/,
  comma: /^([+-]?)(\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d+))?$/,
};

/** How a spreadsheet shows a number that is wider than its column. */
const SCIENTIFIC = /^-?\d(?:[.,]\d+)?e[+-]?\d\d?$/i;

function plainSpelling(text: string, mark: DecimalMark): string | null {
  const [, sign, whole, fraction] = SPELLINGS[mark].exec(text) ?? [];
  if (!whole && !fraction) return null;
  const decimals = /[1-9]/.test(fraction ?? '') ? `.${fraction}` : '';
  return `${sign === '-' ? sign : ''}${whole?.replace(/\D/g, '') || 0}${decimals}`;
}

/**
 * What a number may mean, spelled with a point and no grouping. `1,208` has two meanings, the smaller one first,
 * unless the decimal mark is given. They stay text, because a view count can be too large for a number.
 */
export function meaningsOf(typed: string, mark?: DecimalMark): string[] {
  const text = typed.normalize('NFKC').replace('−', '-');
  if (SCIENTIFIC.test(text))
    return [
      Number(text.replace(',', '.')).toLocaleString('en', { useGrouping: false, maximumFractionDigits: 9 }),
    ];
  const [point, comma] = [plainSpelling(text, 'point'), plainSpelling(text, 'comma')];
  if (point === null || comma === null || point === comma)
    return [point ?? comma].filter((it) => it !== null);
  if (mark) return [mark === 'point' ? point : comma];
  return text.includes('.') ? [point, comma] : [comma, point];
}
