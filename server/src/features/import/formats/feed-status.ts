import { statusOf } from './status-columns';
import type { NamedText } from './status-columns';
import { textIn } from './xml-entries';
import type { XmlNode } from './xml-entries';

function namedTextsOf(node: XmlNode): NamedText[] {
  const { state, type, relationship } = node.attributes;
  const name = node.name.replace(/^.*:/, '');
  const text = textIn(node) ?? '';
  // Atom's publishing protocol keeps `draft` in there.
  if (name === 'control') return node.children.flatMap(namedTextsOf);
  if (node.name === 'media:status') return state === 'active' ? [] : [['status', state ?? text]];
  if (node.name === 'media:restriction')
    return type === 'sharing' && relationship === 'deny' ? [['embeddable', 'no']] : [];
  // A podcast asks directories not to list it.
  if (name === 'block') return /^(?:yes|true)$/i.test(text) ? [['status', 'blocked']] : [];
  if (name === 'private') return [[name, text || 'yes']];
  return text ? [[name, text]] : [];
}

/** What the elements around a video say against publishing it, in any namespace. */
export const feedStatusOf = (scopes: XmlNode[]): string | undefined =>
  statusOf(scopes.flatMap(({ children }) => children.flatMap(namedTextsOf)));
