import type { Core, UID } from '@strapi/strapi';

import { isEmptyValue } from '../../contracts/clean-text';

export interface Attribute {
  type: string;
  default?: unknown;
  unique?: boolean;
  component?: string;
  components?: string[];
  repeatable?: boolean;
  multiple?: boolean;
  unstable_virtual?: boolean;
}

/** By path, such as `seo.summary`. A file is its id, and a relation the ids of its documents. */
export type PathValues = Record<string, unknown>;

type Holder = Record<string, unknown>;

const BOOKKEEPING =
  /^(?:id|documentId|locale|localizations|(?:created|updated|published|firstPublished)(?:At|By)|strapi_.*)$/;
/** What the rules read of a file. A library's links hold digests of these, so none may be added. */
const FILE_ATTRIBUTES = ['id', 'url', 'mime', 'width', 'height', 'provider'];

export const attributesOf = (strapi: Core.Strapi, uid: string): Record<string, Attribute> =>
  (strapi.getModel(uid as UID.Schema)?.attributes ?? {}) as Record<string, Attribute>;

export const isContent = (name: string): boolean => !BOOKKEEPING.test(name);

/** The attribute of the entry itself in which a path begins. */
export const rootOf = (path: string): string => path.split('.', 1)[0] ?? '';

/** What an editor can change in the entry's own form. */
const contentAttributes = (strapi: Core.Strapi, uid: string): [string, Attribute][] =>
  Object.entries(attributesOf(strapi, uid)).filter(([name, one]) => isContent(name) && !one.unstable_virtual);

export function populateOf(strapi: Core.Strapi, uid: string): Holder {
  const nested = (component: string): Holder => ({ populate: populateOf(strapi, component) });
  const populate: Holder = {};
  for (const [name, { type, component, components }] of contentAttributes(strapi, uid)) {
    if (type === 'media') populate[name] = { select: FILE_ATTRIBUTES };
    else if (type === 'relation') populate[name] = { select: ['documentId'] };
    else if (component) populate[name] = nested(component);
    else if (components)
      populate[name] = { on: Object.fromEntries(components.map((one) => [one, nested(one)])) };
  }
  return populate;
}

/** A row's values that are not empty, without the ids in which a draft and its published version always differ. */
export function contentOf(
  strapi: Core.Strapi,
  uid: string,
  row: Holder,
): { values: PathValues; relations: string[] } {
  const [values, relations]: [PathValues, string[]] = [{}, []];
  function add(model: string, holder: Holder, prefix: string): void {
    for (const [name, { type, component, repeatable, multiple }] of contentAttributes(strapi, model)) {
      const [path, value] = [prefix + name, holder[name]];
      if (type === 'relation') relations.push(path);
      if (isEmptyValue(value)) continue;
      const members = [value].flat() as Holder[];
      if (type === 'relation') {
        values[path] = members.map(({ documentId }) => documentId);
      } else if (type === 'media') {
        values[path] = multiple ? members.map(({ id }) => id) : members[0]?.id;
      } else if (component && !repeatable) {
        add(component, value as Holder, `${path}.`);
      } else if (component || type === 'dynamiczone') {
        const models = members.map((member) => component ?? String(member.__component));
        values[path] = models;
        members.forEach((member, position) => add(String(models[position]), member, `${path}.${position}.`));
      } else {
        values[path] = value;
      }
    }
  }
  add(uid, row, '');
  return { values, relations };
}

/** The `data` of an update. A component is named by its id, or Strapi would replace it with a new one. */
export function dataOf(values: PathValues, draft: Holder = {}): Holder {
  const data: Holder = {};
  for (const [path, value] of Object.entries(values)) {
    const names = path.split('.');
    let [target, stored]: [Holder, Holder | undefined] = [data, draft];
    for (const name of names.slice(0, -1)) {
      stored = stored?.[name] as Holder | undefined;
      target = (target[name] ??= stored?.id ? { id: stored.id } : {}) as Holder;
    }
    target[String(names.at(-1))] = value;
  }
  return data;
}
