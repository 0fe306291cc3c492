import type { Core } from '@strapi/strapi';
import { errors } from '@strapi/utils';
import type { Context } from 'koa';
import { z } from 'zod';

import { ADMIN_LIMITS, methodAndPathOf } from '../../contracts/admin-api';
import type { AdminApi, AdminRoute } from '../../contracts/admin-api';
import { actionOf } from '../../contracts/permissions';
import type { PermissionName } from '../../contracts/permissions';
import type { Ability } from './ability';

export interface Caller {
  /** What the logged-in user may do. */
  ability: Ability;
  params: Record<string, string>;
  ctx: Context;
}

interface Endpoint<Input, Output> {
  permission: PermissionName | ((caller: Caller) => boolean | Promise<boolean>);
  /** Reads the query of a GET, and otherwise the body. Without it, the route takes no input. */
  input?: z.ZodType<Input>;
  handle(input: Input, caller: Caller): Promise<Output>;
}

/** The server's half of these routes of the admin API. */
export type Endpoints<Routes extends AdminRoute> = {
  [Route in Routes]: Endpoint<AdminApi[Route]['input'], AdminApi[Route]['output']>;
};

/** A permission by the Content Manager's rights on the content type that the path names as `:uid`. */
export const mayOnType =
  (...actions: string[]) =>
  ({ ability, params }: Caller): boolean =>
    actions.some((action) => ability.can(action, params.uid));

/** PostgreSQL answers a NUL in any text with an error of its own. */
export const shortText = z
  .string()
  .max(ADMIN_LIMITS.textLength)
  .refine((text) => !text.includes('\0'), 'must not hold a NUL character');

export const paging = {
  page: z.coerce.number().int().min(1).max(ADMIN_LIMITS.page).optional(),
  pageSize: z.coerce.number().int().min(1).max(ADMIN_LIMITS.pageSize).optional(),
};

function parse(schema: z.ZodType, input: unknown): unknown {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new errors.ValidationError(z.prettifyError(parsed.error));
  return parsed.data;
}

function routeOf(
  route: AdminRoute,
  { permission, input, handle }: Endpoint<unknown, unknown>,
): Core.RouteInput {
  const { method, path } = methodAndPathOf(route);

  async function handler(ctx: Context): Promise<void> {
    const caller = { ability: ctx.state.userAbility, params: ctx.params, ctx };
    if (typeof permission === 'function' && !(await permission(caller))) throw new errors.ForbiddenError();
    const given = method === 'GET' ? ctx.query : ctx.request.body;
    ctx.body = await handle(input && parse(input, given), caller);
  }
  const actions = typeof permission === 'string' ? [actionOf(permission)] : [];
  const policies = ['admin::isAuthenticatedAdmin', { name: 'admin::hasPermissions', config: { actions } }];
  return { method, path, handler, config: { policies } };
}

/** Every route checks the login, then its permission, then its input. */
export function adminRouterOf(endpoints: Partial<Endpoints<AdminRoute>>): Core.RouterInput {
  const pairs = Object.entries(endpoints) as [AdminRoute, Endpoint<unknown, unknown>][];
  return { type: 'admin', routes: pairs.map(([route, endpoint]) => routeOf(route, endpoint)) };
}
