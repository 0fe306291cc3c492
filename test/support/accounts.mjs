import { randomUUID } from 'node:crypto';
import { request } from './http.mjs';

export const ADMIN = { email: 'admin@example.com', password: 'Video-sitemap-1' };

/** Makes an admin panel user, by default a super admin. */
export async function createAdmin({ strapi }, { roles, ...login } = ADMIN) {
  roles ??= [(await strapi.service('admin::role').getSuperAdmin()).id];
  return strapi
    .service('admin::user')
    .create({ firstname: 'Admin', ...login, roles, isActive: true, registrationToken: null });
}

const bearer = (token) => ({ authorization: `Bearer ${token}` });

/** The headers of a logged-in user's requests to the admin API. */
export async function adminHeaders({ origin }, { email, password } = ADMIN) {
  const response = await request(origin, '/admin/login', { method: 'POST', json: { email, password } });
  return bearer(response.json().data.token);
}

/** The headers of requests to the content API with a new token, `full-access`, `read-only` or `custom`. */
export async function apiTokenHeaders({ strapi }, type = 'full-access', permissions = undefined) {
  const { accessKey } = await strapi
    .service('admin::api-token')
    .create({ name: randomUUID(), type, permissions, lifespan: null });
  return bearer(accessKey);
}
