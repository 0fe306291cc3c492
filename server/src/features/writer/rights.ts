import type { Core } from '@strapi/strapi';
import { memoize } from 'es-toolkit';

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
  /** Throws a `Refusal` that names the first right which is missing. */
  demand(action: Action, entry: Subject, paths?: string[]): void;
}

/** Without a user, the caller is code on the server, which the Document Service trusts too. */
export function rightsOf(strapi: Core.Strapi, user?: User): Rights {
  const checkerOf = memoize((model: string) =>
    strapi
      .plugin('content-manager')
      .service('permission-checker')
      .create({ userAbility: user?.ability, model }),
  );
  const may: Rights['may'] = (action, { uid, locale, draft }, path) =>
    !user || checkerOf(uid).can[action]({ createdBy: user, locale, ...draft }, path);

  const demand: Rights['demand'] = (action, entry, paths = []) => {
    if (!may(action, entry)) {
      const kind = action === 'read' || action === 'update' ? 'forbidden' : (`forbidden.${action}` as const);
      throw new Refusal(kind, { locale: entry.locale ?? '' });
    }
    const field = paths.find((path) => !may(action, entry, path));
    if (field) throw new Refusal(action === 'read' ? 'forbidden.read' : 'forbidden.field', { field });
    // A report shows the old values, and whether they differ from the new ones.
    if (action === 'update') demand('read', entry, paths);
  };
  return { userId: user?.id, may, demand };
}
