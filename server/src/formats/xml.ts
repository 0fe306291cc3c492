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

/** No text can hold it, since XML forbids it. */
const DIVIDER = '\0';

/** The XML of each group. They are written in one call, which in xml-js costs as much as a video does. */
export function writeEach(groups: XmlElement[][]): string[] {
  const divider: XmlElement = { type: 'text', text: DIVIDER };
  const elements: XmlElement[] = [];
  for (const group of groups) elements.push(...group, divider);
  return writeXml(elements).split(DIVIDER, groups.length);
}

export function readXml(xml: string): XmlElement[] {
  return (xmlJs.xml2js(xml) as XmlElement).elements ?? [];
}

/** The start and end tag of an element whose content is written piece by piece: xml-js cannot stream. */
export function tagsOf(name: string, attributes?: Record<string, string>): [start: string, end: string] {
  const whole = writeXml([element(name, [], attributes)], { fullTagEmptyElement: true });
  const middle = whole.lastIndexOf('</');
  return [whole.slice(0, middle), whole.slice(middle)];
}
