import type { Core } from '@strapi/strapi';
import type { Knex } from 'knex';

import type { Finding } from '../../contracts/findings';
import type { VideoField } from '../../contracts/video';
import type { Source } from '../../domain/source';

export const READ_ACTION = 'plugin::content-manager.explorer.read';

/** One permission of a role. Without `fields` it covers all, and without `conditions` every entry. */
interface Rule {
  fields?: string[];
  conditions?: object;
  matchesConditions(entry: object): boolean;
}

/** What we use of the CASL ability that Strapi gives each admin request. */
export interface Ability {
  can(action: string, subject?: string): boolean;
  rulesFor(action: string, subject: string): Rule[];
}

/** What a user may read of one source's entries in the Content Manager. */
export interface ReadAccess {
  /** Whether some entry of this locale may be read. Where `ownership` is `null`, all of them may. */
  coversLocale(locale: string | null): boolean;
  /** Selects the ids of the readable rows, where more than the locale decides. */
  ownership: (() => Knex.QueryBuilder) | null;
  /** Holds for the readable rows, as a `where` of Strapi's queries. */
  where: object;
  coversField(field: VideoField, locale: string | null): boolean;
  /** The finding without the values that it quotes, unless its field may be read. */
  conceal(finding: Finding, locale: string | null): Finding;
}

/** With a `field`, it holds only the entries in which that field may be read. */
export type AccessReader = (ability: Ability, source: Source, field?: VideoField) => ReadAccess;

function namesOnlyLocale(condition: unknown): boolean {
  return Object.entries(condition ?? {}).every(([key, inner]) =>
    key === '$and' || key === '$or' ? (inner as unknown[]).every(namesOnlyLocale) : key === 'locale',
  );
}

export function createAccessReader(strapi: Core.Strapi): AccessReader {
  /** Strapi turns conditions into a query only for a whole ability, so these rules stand in for one. */
  function whereOf(uid: string, rules: Rule[]): object {
    const ability = { rulesFor: () => rules };
    const manager = strapi.service('admin::permission').createPermissionsManager({ ability, model: uid });
    return manager.getQuery(READ_ACTION) ?? { id: { $null: true } };
  }

  return (ability, source, neededField) => {
    const covers = ({ fields }: Rule, field: VideoField): boolean =>
      !fields ||
      source.pathsOf(field).every((path) => fields.some((one) => path === one || path.startsWith(`${one}.`)));
    const rules = ability
      .rulesFor(READ_ACTION, source.uid)
      .filter((rule) => !neededField || covers(rule, neededField));
    const byLocale = rules.filter(({ conditions }) => namesOnlyLocale(conditions));
    const byEntry = rules.filter((rule) => !byLocale.includes(rule));
    const rulesIn = (locale: string | null): Rule[] =>
      byLocale.filter((rule) => rule.matchesConditions({ locale }));
    const where = whereOf(source.uid, rules);
    const needsOwnership = byEntry.length > 0 && rules.every(({ conditions }) => conditions);

    // Which of `byEntry` lets the user read an entry is not known here, so all of them must cover the field.
    function coversField(field: VideoField, locale: string | null): boolean {
      const certain = rulesIn(locale);
      if (certain.length > 0) return certain.some((rule) => covers(rule, field));
      return byEntry.length > 0 && byEntry.every((rule) => covers(rule, field));
    }

    return {
      coversLocale: (locale) => needsOwnership || rulesIn(locale).length > 0,
      ownership: needsOwnership
        ? () => strapi.db.queryBuilder(source.uid).select('id').where(where).getKnexQuery()
        : null,
      where,
      coversField,
      conceal(finding, locale) {
        if (!finding.values || !finding.field || coversField(finding.field, locale)) return finding;
        return {
          ...finding,
          values: Object.fromEntries(Object.keys(finding.values).map((name) => [name, '…'])),
        };
      },
    };
  };
}
