import { escapeRegExp, memoize, sumBy } from 'es-toolkit';

import { isEmptyValue } from '../../contracts/clean-text';
import { FIELDS } from '../../contracts/fields';
import { ALTERNATIVES } from '../../contracts/own-fields';
import { MEND_LIMITS, PLACEHOLDER } from './contract';
import type { UncheckedVideo, VideoField } from '../../contracts/video';
import { cleanText, excerpt, isBlank, isLongerThan } from '../../platform/text';
import { ImportRefusal, readValue, STRING_LENGTH } from '../import';
import type { FileField } from '../import';
import { Skipped } from './skipped';

export const lacks = (video: UncheckedVideo, field: VideoField): boolean =>
  isEmptyValue(video[field]) && isEmptyValue(video[ALTERNATIVES[field] ?? field]);

/** The parts are joined only if they may fit, since a long replacement in a long text could fill the memory. */
function joinWithinLimit(parts: string[], field: VideoField): string {
  const limit = ['string', 'uid'].includes(FIELDS[field].type) ? STRING_LENGTH : MEND_LIMITS.valueLength;
  // A character takes two code units at most.
  const text = sumBy(parts, ({ length }) => length) <= 2 * limit && parts.join('').trim();
  if (text === false || isLongerThan(text, limit)) throw new Skipped('too-long', { field, limit });
  return text;
}

/** Reads a value as an import does a cell. */
export function valueFromText(typed: string, field: VideoField): unknown {
  const text = joinWithinLimit([typed.replaceAll('\0', ' ')], field);
  if (isBlank(text)) return null;
  try {
    const value = readValue(text, field as FileField, {});
    if (value !== undefined) return value;
  } catch (error) {
    if (!(error instanceof ImportRefusal)) throw error;
  }
  throw new Skipped('unreadable', { field, value: excerpt(text) });
}

/** Throws where a placeholder is empty, since "A lesson from " would be published as it is. */
export function fillTemplate(
  template: string,
  field: VideoField,
  valueOf: (name: string) => unknown,
): string {
  const textOf = memoize((name: string) => {
    const value = valueOf(name);
    const text = cleanText(typeof value === 'boolean' ? String(value) : [value].flat().join(', '));
    if (!text) throw new Skipped('placeholder-empty', { field: name });
    return text;
  });
  return joinWithinLimit(
    template.split(PLACEHOLDER).map((part, at) => (at % 2 ? textOf(part.trim()) : part)),
    field,
  );
}

/**
 * Where `to` holds `from`, as `https` holds `http`, text that already reads `to` stays, so that a bulk edit can be
 * repeated. Capitals count, except in a URL's scheme and host. A space around a part of a URL comes from pasting.
 */
export function replaceText(text: string, field: VideoField, typed: { from: string; to: string }): string {
  const isUrl = ['url', 'uid'].includes(FIELDS[field].type);
  const [from, to] = isUrl ? [typed.from.trim() || typed.from, typed.to.trim()] : [typed.from, typed.to];
  const hostEnd = (isUrl && /^(?:[a-z]+:)?\/\/[^/?#]*/i.exec(text)?.[0].length) || 0;
  const standsAt = (at: number, sought: string): boolean => {
    const inHost = Math.max(0, Math.min(sought.length, hostEnd - at));
    const isSameHost = text.slice(at, at + inHost).toLowerCase() === sought.slice(0, inHost).toLowerCase();
    return isSameHost && text.startsWith(sought.slice(inHost), at + inHost);
  };
  const sought = (hostEnd > 0 ? to.toLowerCase().includes(from.toLowerCase()) : to.includes(from))
    ? [to, from]
    : [from];
  const candidates = new RegExp(`(?=${sought.map(escapeRegExp).join('|')})`, 'gi');
  const parts: string[] = [];
  let end = 0;
  for (const { index } of text.matchAll(candidates)) {
    const found = index >= end && sought.find((one) => standsAt(index, one));
    if (!found) continue;
    parts.push(text.slice(end, index), to);
    end = index + found.length;
  }
  return parts.length === 0 ? text : joinWithinLimit([...parts, text.slice(end)], field);
}
