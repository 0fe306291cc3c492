import { decodeHTMLStrict } from 'entities';

import { fieldsOfType } from '../../../contracts/fields';
import { plainLinesOf } from '../../../video/embeds/plain-text';
import type { Cells } from './row';
import { LIST_SEPARATOR, LIST_START, readList } from './typed-lists';
import type { FileField } from './typed-values';

/** Only what prose does not hold by chance: “the <video> tag” and “<sam@example.com>” are text. */
const MARKUP =
  /<\/[a-z][a-z\d]{0,9}>|<(?:br|hr) ?\/?>|<(?:a|img|iframe)\s[^<>]*?(?:href|src)=|^<(?:p|div)[\s>]|<!-- ?wp:/i;
/** Programs escape text that is escaped already, as in `&amp;#39;`. */
const MOST_ESCAPINGS = 3;
const ESCAPED_AMPERSAND = /&(?:amp|#0*38|#x0*26);/gi;

/** The text that a reader would see, if it is HTML. Any other stays as it is. */
export function withoutHtml(given: string): string {
  let text = given;
  for (let round = 0; round < MOST_ESCAPINGS; round += 1) {
    if (MARKUP.test(text)) return plainLinesOf(text).join('\n');
    text = decodeHTMLStrict(text);
  }
  return text;
}

function listWithoutHtml(text: string): string {
  if (!LIST_START.test(text)) return withoutHtml(text);
  const members = readList(text, LIST_SEPARATOR);
  const plain = members.map(withoutHtml);
  return plain.every((member, position) => member === members[position]) ? text : JSON.stringify(plain);
}

/** An embed code is read by the rules, and stays whole. */
const urlWithoutHtml = (text: string): string =>
  text.includes('<') ? text : text.replace(ESCAPED_AMPERSAND, '&');

const CLEANERS = new Map<FileField, (text: string) => string>([
  // A title that is nothing but a tag is about that tag.
  ...fieldsOfType('string').map((field) => [field, (text: string) => withoutHtml(text) || text] as const),
  ...fieldsOfType('text').map((field) => [field, withoutHtml] as const),
  ...fieldsOfType('url').map((field) => [field, urlWithoutHtml] as const),
  ['tags', listWithoutHtml],
  ['chapters', (text) => (LIST_START.test(text) ? text : withoutHtml(text))],
]);

/** The cells that hold HTML, as plain text. */
export function plainCellsOf(cells: Cells): Partial<Record<FileField, string>> {
  const plain: Cells = {};
  for (const [field, clean] of CLEANERS) {
    const text = cells[field];
    const cleaned = text && /[<&]/.test(text) ? clean(text) : text;
    if (cleaned !== text) plain[field] = cleaned;
  }
  return plain;
}
