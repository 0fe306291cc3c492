import type { Core, UID } from '@strapi/strapi';
import { contentTypes } from '@strapi/utils';

import type { FieldRead } from '../../../sitemap/read/source';
import { ALIAS_PATH } from '../mapping/paths';
import { modelOf } from '../mapping/models';
import type { Model, Models, Schema } from '../mapping/models';

type StrapiSchema = Parameters<typeof contentTypes.isPrivateAttribute>[0];

const schemaOf = (strapi: Core.Strapi, uid: string): StrapiSchema | undefined =>
  Object.hasOwn(strapi.contentTypes, uid) || Object.hasOwn(strapi.components, uid)
    ? (strapi.getModel(uid as UID.Schema) as StrapiSchema)
    : undefined;

/** Strapi's content types and components. They stay the same while it runs. */
export function modelsOf(strapi: Core.Strapi): Models {
  const known = new Map<string, Model>();
  return (uid) => {
    const model = known.get(uid);
    if (model) return model;
    const schema = schemaOf(strapi, uid);
    if (schema)
      known.set(
        uid,
        modelOf(schema as Schema, (name) => contentTypes.isPrivateAttribute(schema, name)),
      );
    return known.get(uid);
  };
}

/** The types that editors find in the Content Manager. */
export function visibleTypesOf(strapi: Core.Strapi): string[] {
  return Object.values(strapi.contentTypes)
    .filter(({ pluginOptions }) => Reflect.get(pluginOptions?.['content-manager'] ?? {}, 'visible') !== false)
    .map(({ uid }) => uid);
}

/** A path as a role's permissions name it: through components, and no further. `null` where every role may read it. */
function permissionPathOf(strapi: Core.Strapi, uid: string, [name = '', ...rest]: string[]): string | null {
  const schema = schemaOf(strapi, uid);
  if (!schema || contentTypes.getNonVisibleAttributes(schema).includes(name)) return null;
  const attribute = schema.attributes[name];
  if (attribute?.type !== 'component') return attribute ? name : null;
  // Only chapters end at a component, and they are read from its `name`.
  const inner = permissionPathOf(strapi, String(attribute.component), rest.length > 0 ? rest : ['name']);
  return inner && `${name}.${inner}`;
}

/** What a path reads in each content type that it enters, starting with `uid`. */
export function readsOf(
  strapi: Core.Strapi,
  models: Models,
  uid: string,
  names: string[],
  link?: FieldRead['link'],
): FieldRead[] {
  function behind(holder: string, [name = '', ...rest]: string[]): FieldRead[] {
    const { type, targets = [] } = models(holder)?.attributes.get(name) ?? {};
    return targets.flatMap((target) => {
      if (type === 'media') return [{ uid: target, path: null, link: type }];
      if ([name, ...rest].join('.') === ALIAS_PATH) return [{ uid: target, path: null, link: 'alias' }];
      return type === 'relation' ? readsOf(strapi, models, target, rest, type) : behind(target, rest);
    });
  }
  return [{ uid, path: permissionPathOf(strapi, uid, names), link }, ...behind(uid, names)];
}
