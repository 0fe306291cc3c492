import { ADMIN, createAdmin } from './accounts.mjs';
import { VIDEO_UID } from './load-strapi.mjs';

export const pluginPermission = (name) => ({ action: `plugin::video-sitemap.${name}` });

/** A Content Manager permission on videos, by default for every field and locale. */
export function videoPermission({ strapi }, action, { locales = null, fields, conditions = [] } = {}) {
  fields ??= strapi.service('admin::content-type').getNestedFields(strapi.contentType(VIDEO_UID), {});
  return {
    action: `plugin::content-manager.explorer.${action}`,
    subject: VIDEO_UID,
    properties: { fields, locales },
    conditions,
  };
}

async function createUser(app, name, role) {
  const login = { email: `${name}@example.com`, password: ADMIN.password };
  const { id } = await createAdmin(app, { ...login, roles: [role.id] });
  return { id, ...login };
}

/** Makes a user whose role has just these permissions, and returns their id and login. */
export async function createUserWith(app, name, permissions) {
  const roles = app.strapi.service('admin::role');
  const role = await roles.create({ name, description: name });
  await roles.assignPermissions(role.id, permissions);
  return createUser(app, name, role);
}

/** Makes a user with Strapi's own `editor` or `author` role, as it comes. */
export async function createUserAs(app, name) {
  return createUser(app, name, await app.strapi.service('admin::role').findOne({ code: `strapi-${name}` }));
}
