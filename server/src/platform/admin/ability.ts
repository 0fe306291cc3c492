import type { Core } from '@strapi/strapi';

export const READ_ACTION = 'plugin::content-manager.explorer.read';
export const CREATE_ACTION = 'plugin::content-manager.explorer.create';
export const UPDATE_ACTION = 'plugin::content-manager.explorer.update';
export const PUBLISH_ACTION = 'plugin::content-manager.explorer.publish';
export const READ_FILES_ACTION = 'plugin::upload.read';

/** One permission of a role. Without `fields` it covers all, and without `conditions` every entry. */
export interface Rule {
  fields?: string[];
  conditions?: object;
  matchesConditions(entry: object): boolean;
}

/** What we use of the CASL ability that Strapi gives each admin request. */
export interface Ability {
  can(action: string, subject?: string | object, field?: string): boolean;
  rulesFor(action: string, subject: string): Rule[];
}

export const mayUpdateAnyType = ({ contentTypes }: Core.Strapi, ability: Ability): boolean =>
  Object.keys(contentTypes).some((uid) => ability.can(UPDATE_ACTION, uid));
