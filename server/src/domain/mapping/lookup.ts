import { COMPONENT_KEY, MEDIA_UID, isLink, isValues } from './models';
import type { Attribute, Models, Values } from './models';

/** Loaded values, and the model that they are of. */
export interface Holder {
  uid: string;
  values: Values;
}

/** One value at the end of a path. */
export interface Found {
  value: unknown;
  /** The attribute that holds it, unless it was taken out of JSON. */
  attribute?: Attribute;
  /** Its model, if it is a component, an entry or a media file. */
  uid?: string;
  /** The media file that it is, or is a part of. */
  file?: Values;
  /** Whether it is one of a list, or names an entry: then a comma in it does not part two values. */
  isMember: boolean;
}

/** JSON that is stored as a string is parsed. Any other value stays as it is. */
export function unwrapJson(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function inJson(value: unknown, names: string[], start: Omit<Found, 'value'>): Found[] {
  let found: Found[] = [{ ...start, value }];
  for (const name of names) {
    found = found.flatMap((one) => {
      const holder = unwrapJson(one.value);
      const isSpread = Array.isArray(holder) && !/^\d+$/.test(name);
      return (isSpread ? holder : [holder])
        .filter(
          (member): member is Values =>
            typeof member === 'object' && member !== null && Object.hasOwn(member, name),
        )
        .map((member) => ({ ...one, value: member[name], isMember: one.isMember || isSpread }));
    });
  }
  return found;
}

/** The values that a path leads to, in their order. */
export function lookUp(
  models: Models,
  { uid, values }: Holder,
  names: string[],
  depth = 0,
  isMember = false,
): Found[] {
  const name = names[depth] ?? '';
  const attribute = models(uid)?.attributes.get(name);
  const value = name === COMPONENT_KEY ? uid : values[name];
  if (!attribute || value === null || value === undefined) return [];
  const isLast = depth === names.length - 1;

  if (!isLink(attribute)) {
    const file = uid === MEDIA_UID ? values : undefined;
    return isLast
      ? [{ value, attribute, file, isMember }]
      : inJson(value, names.slice(depth + 1), { file, isMember });
  }
  const isInList = isMember || attribute.many || attribute.type === 'relation';
  return (Array.isArray(value) ? value : [value]).filter(isValues).flatMap((child) => {
    const target = String(child[COMPONENT_KEY] ?? attribute.targets[0]);
    if (!isLast) return lookUp(models, { uid: target, values: child }, names, depth + 1, isInList);
    return [
      {
        value: child,
        attribute,
        uid: target,
        file: target === MEDIA_UID ? child : undefined,
        isMember: isInList,
      },
    ];
  });
}
