import type { Chapter, MediaFile, UncheckedVideo, VideoField } from '../../contracts/video';
import { cleanText, cutText } from '../../platform/text';
import type { FieldChange, ShownValue } from './contract';

const SHOWN_CHARACTERS = 240;
const CHARACTERS_BEFORE_CHANGE = 60;

function spellMember(member: unknown): string {
  const { name, start, url } = (member ?? {}) as Partial<Chapter & MediaFile>;
  if (typeof start !== 'number') return cleanText(url ?? member);
  return `${Math.floor(start / 60)}:${String(Math.floor(start % 60)).padStart(2, '0')} ${cleanText(name)}`;
}

function shown(value: unknown): ShownValue {
  if (typeof value === 'boolean' || typeof value === 'number') return value;
  if (value instanceof Date) return value.toISOString();
  return (Array.isArray(value) ? value.map(spellMember).join(', ') : cleanText(value)) || null;
}

/** Where two texts that are too long to show whole begin to differ, less a few words. */
function startOfChange(before: ShownValue, after: ShownValue): number {
  if (typeof before !== 'string' || typeof after !== 'string') return 0;
  if (Math.max(before.length, after.length) <= SHOWN_CHARACTERS) return 0;
  let common = 0;
  while (common < before.length && before[common] === after[common]) common += 1;
  const start = Math.max(0, common - CHARACTERS_BEFORE_CHANGE);
  return /[\udc00-\udfff]/.test(after[start] ?? '') ? start - 1 : start;
}

/** Old beside new. */
export function fieldChangesOf(changes: UncheckedVideo, before: UncheckedVideo): FieldChange[] {
  return (Object.keys(changes) as VideoField[]).map((field) => {
    const [old, after] = [shown(before[field]), shown(changes[field])];
    const start = startOfChange(old, after);
    const cut = <Value>(value: Value): Value | string =>
      typeof value === 'string'
        ? cutText((start > 0 ? '…' : '') + value.slice(start), SHOWN_CHARACTERS)
        : value;
    return { field, before: cut(old), after: cut(after) };
  });
}
