import type { Core } from '@strapi/strapi';
import { difference, memoize } from 'es-toolkit';

import type { Ability } from '../../platform/admin/ability';
import { Refusal } from './refusal';

export interface User {
  id: number;
  ability: Ability;
}

type Action = 'read' | 'create' | 'update' | 'publish' | 'delete';

/** Without a `draft`, it is an entry that the user would make. */
interface Subject {
  uid: string;
  locale: string | null;
  draft?: object;
}

/** As the Content Manager would decide, by locale, field and owner. */
export interface Rights {
  userId?: number;
  may(action: Action, entry: Subject, path?: string): boolean;
  /** Those of these paths on which the action is allowed. It is many times quicker than `may` for each. */
  allowed<Path extends string>(action: Action, entry: Subject, paths: readonly Path[]): Path[];
  /** Throws a `Refusal` that names the first right which is missing. */
  demand(action: Action, entry: Subject, paths?: string[]): void;
}

/** Without a user, the caller is code on the server, which the Document Service trusts too. */
export function rightsOf(strapi: Core.Strapi, user?: User): Rights {
  const managerOf = memoize((model: string) =>
    strapi.service('admin::permission').createPermissionsManager({ ability: user?.ability, model }),
  );
  function testOf(action: Action, { uid, locale, draft }: Subject): (path?: string) => boolean {
    if (!user) return () => true;
    const subject: object = managerOf(uid).toSubject({ createdBy: user, locale, ...draft });
    return (path) => user.ability.can(`plugin::content-manager.explorer.${action}`, subject, path);
  }
  const may: Rights['may'] = (action, entry, path) => testOf(action, entry)(path);
  const allowed: Rights['allowed'] = (action, entry, paths) => paths.filter(testOf(action, entry));

  const demand: Rights['demand'] = (action, entry, paths = []) => {
    if (!may(action, entry)) {
      const kind = action === 'read' || action === 'update' ? 'forbidden' : (`forbidden.${action}` as const);
      throw new Refusal(kind, { locale: entry.locale ?? '' });
    }
    const [field] = difference(paths, allowed(action, entry, paths));
    if (field) throw new Refusal(action === 'read' ? 'forbidden.read' : 'forbidden.field', { field });
    // A report shows the old values, and whether they differ from the new ones.
    if (action === 'update') demand('read', entry, paths);
  };
  return { userId: user?.id, may, allowed, demand };
}
