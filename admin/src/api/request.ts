import type { QueryArguments } from '@strapi/strapi/admin';

import { type AdminRoute, type InputOf, methodAndPathOf } from '../../../server/src/contracts/admin-api';
import { PLUGIN_ID } from '../../../server/src/contracts/ids';

/** The values for a route's `:name` segments. */
export type PathParams = Record<string, string>;

export function requestFor<Route extends AdminRoute>(
  route: Route,
  input: InputOf<Route>,
  params: PathParams = {},
): QueryArguments {
  const { method, path } = methodAndPathOf(route);
  const filled = path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  const url = `/${PLUGIN_ID}${filled}`;
  if (method !== 'GET') return { url, method, data: input };

  // Strapi's fetch client does not encode parameters, so a typed & or # would cut a search short.
  const given = Object.entries(input ?? {}).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return { url: query ? `${url}?${query}` : url, method };
}
