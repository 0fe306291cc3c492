import { unescape } from 'es-toolkit';
import xmlJs from 'xml-js';
import type { Element, Options } from 'xml-js';

export type XmlElement = Element;

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

const FORBIDDEN = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const NEEDS_CARE = /[^\x20-\x25\x27-\ud7ff]/;

/**
 * xml-js turns `&amp;` into `&` before it escapes a text, and lets forbidden characters through.
 * Escaping each `&` first makes a typed entity come out as typed.
 */
function prepareText(text: string): string {
  return NEEDS_CARE.test(text) ? text.replace(FORBIDDEN, ' ').replaceAll('&', '&amp;') : text;
}

/** In an attribute, xml-js escapes only the quote. */
function prepareAttributes(attributes: Record<string, string>): Record<string, string> {
  const escape = (value: string): string =>
    prepareText(value).replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name, escape(value)]));
}

/** The only way to make an element, so that every text is escaped exactly once. */
export function element(
  name: string,
  content: string | XmlElement[],
  attributes?: Record<string, string>,
): XmlElement {
  return {
    type: 'element',
    name,
    attributes: attributes && prepareAttributes(attributes),
    elements: typeof content === 'string' ? [{ type: 'text', text: prepareText(content) }] : content,
  };
}

export function writeXml(elements: XmlElement[], options?: Options.JS2XML): string {
  return xmlJs.js2xml({ elements }, options);
}

/** The start and end tag of an element whose content is written piece by piece: xml-js cannot stream. */
export function tagsOf(name: string, attributes?: Record<string, string>): [start: string, end: string] {
  const whole = writeXml([element(name, [], attributes)], { fullTagEmptyElement: true });
  const middle = whole.lastIndexOf('</');
  return [whole.slice(0, middle), whole.slice(middle)];
}

/** No text can hold it, since XML forbids it. */
const DIVIDER = '\0';

const plainTags = new Map<string, [start: string, end: string]>();

function plainTagsOf(name: string): [start: string, end: string] {
  let tags = plainTags.get(name);
  if (!tags) plainTags.set(name, (tags = tagsOf(name)));
  return tags;
}

/**
 * The XML of each group, as `writeXml` gives it. xml-js spends its time on each call and each node, not on the
 * characters. So it writes a tag without attributes only once, and all that stands between such tags in one call.
 */
export function writeEach(groups: XmlElement[][]): string[] {
  const fillings: XmlElement[] = [];
  const tagsBefore: string[] = [];
  let texts = '';
  let tags = '';

  function add(node: XmlElement): void {
    if (node.name && !node.attributes && node.elements?.length) {
      const [start, end] = plainTagsOf(node.name);
      tags += start;
      node.elements.forEach(add);
      tags += end;
      return;
    }
    if (node.name) fillings.push({ type: 'text', text: texts }, node);
    texts = node.name ? DIVIDER : texts + node.text + DIVIDER;
    tagsBefore.push(tags);
    tags = '';
  }

  for (const group of groups) {
    group.forEach(add);
    tags += DIVIDER;
  }
  const written = writeXml([...fillings, { type: 'text', text: texts }]).split(DIVIDER);
  let xml = '';
  tagsBefore.forEach((before, position) => (xml += before + written[position]));
  return (xml + tags).split(DIVIDER, groups.length);
}

/** An element that holds only text, with the value of its one attribute. */
export interface Leaf {
  name: string;
  attribute?: string;
  text: string;
}

const LEAF = /<([\w:]+)(?: \w+="([^"]*)")?>([^<]*)<\/\1>/g;

/** Only for XML that `writeEach` has written, which it reads ten times faster than a parser. */
export function readLeaves(xml: string): Leaf[] {
  return Array.from(xml.matchAll(LEAF), ([, name = '', attribute, text = '']) => ({
    name,
    attribute: attribute && unescape(attribute),
    text: unescape(text),
  }));
}
