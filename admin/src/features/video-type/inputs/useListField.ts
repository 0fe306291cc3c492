import { useField } from '@strapi/strapi/admin';
import { difference, isEqual, uniq } from 'es-toolkit';
import { useState } from 'react';

import { useText } from '../../../translations/useText';

interface ListField<Item> {
  items: Item[];
  error: string | undefined;
  setItems: (items: Item[]) => void;
}

/** An API or an import may have stored any JSON. That stays as it is until the editor changes the field. */
export function useListField<Item>(name: string, read: (member: unknown) => Item): ListField<Item> {
  const t = useText();
  const { value, error, onChange } = useField(name);
  const unreadable = value !== null && value !== undefined && value !== '' && !Array.isArray(value);
  return {
    items: Array.isArray(value) ? value.map(read) : [],
    error: error ?? (unreadable ? t('field.unreadable') : undefined),
    setItems: (items) => onChange(name, items.length > 0 ? items : null),
  };
}

export function asText(member: unknown): string {
  return typeof member === 'string' ? member : JSON.stringify(member);
}

interface TypedList {
  /** Without those that the text stands for. */
  items: string[];
  error: string | undefined;
  text: string;
  type: (text: string) => void;
  /** Empties the text, and adds these, or else what it stands for. */
  add: (members?: string[]) => void;
  remove: (position: number) => void;
}

/**
 * A list with an input for more members. What the text stands for is in the form as it is typed: Save is disabled
 * until the form changes, and a click on it would not even end the typing.
 */
export function useTypedList(
  name: string,
  membersOf: (text: string, items: string[]) => string[],
): TypedList {
  const { items: all, error, setItems } = useListField(name, asText);
  const [{ text, pending }, setTyped] = useState({ text: '', pending: [] as string[] });
  // The form may have been given other values meanwhile.
  const isPending = pending.length > 0 && isEqual(all.slice(-pending.length), pending);
  const items = isPending ? all.slice(0, -pending.length) : all;
  const store = (next: string[]): unknown => isEqual(next, all) || setItems(next);

  return {
    items,
    error,
    text,
    type(next) {
      const members = difference(uniq(membersOf(next, items)), items);
      setTyped({ text: next, pending: members });
      store([...items, ...members]);
    },
    add(members) {
      setTyped({ text: '', pending: [] });
      if (members) store([...items, ...difference(uniq(members), items)]);
    },
    remove: (position) => setItems(all.toSpliced(position, 1)),
  };
}
