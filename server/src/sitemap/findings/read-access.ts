import type { Core } from '@strapi/strapi';
import { memoize } from 'es-toolkit';
import type { Knex } from 'knex';

import type { Finding } from '../../contracts/findings';
import { FILE_UID } from '../../contracts/ids';
import { VIDEO_FIELDS } from '../../contracts/video';
import type { VideoField } from '../../contracts/video';
import { READ_ACTION, READ_FILES_ACTION } from '../../platform/admin/ability';
import type { Ability, Rule } from '../../platform/admin/ability';
import type { FieldRead, RowRef, Source } from '../read/source';

/** What a user may read of one source's entries in the Content Manager. */
export interface ReadAccess {
  /** Whether some entry of this locale may be read. Where `ownership` is `null`, all of them may. */
  coversLocale(locale: string | null): boolean;
  /** Selects the ids of the readable rows as `owned_id`, where more than the locale decides. */
  ownership: (() => Knex.QueryBuilder) | null;
  /** Holds for the readable rows, as a `where` of Strapi's queries. */
  where: object;
  coversField(field: VideoField, locale: string | null): boolean;
  /** The finding without the values that it quotes, unless its field may be read. */
  conceal(finding: Finding, locale: string | null): Finding;
  /** The access to a form that links to these rows. It lacks the fields behind any that the user may not read. */
  withLinks(rows: RowRef[]): Promise<ReadAccess>;
}

/** With a `field`, it holds only the entries in which that field may be read. */
export type AccessReader = (ability: Ability, source: Source, field?: VideoField) => ReadAccess;

function namesOnlyLocale(condition: unknown): boolean {
  return Object.entries(condition ?? {}).every(([key, inner]) =>
    key === '$and' || key === '$or' ? (inner as unknown[]).every(namesOnlyLocale) : key === 'locale',
  );
}

const coversPath = ({ fields }: Rule, path: string | null): boolean =>
  !fields || path === null || fields.some((one) => path === one || path.startsWith(`${one}.`));

/** Whether an action is allowed on a field in all of a type's entries in one locale, whoever made them. */
export function mayOnEveryEntry(
  ability: Ability,
  action: string,
  { uid, path }: FieldRead,
  locale: string | null,
): boolean {
  return ability
    .rulesFor(action, uid)
    .some(
      (rule) =>
        namesOnlyLocale(rule.conditions) && rule.matchesConditions({ locale }) && coversPath(rule, path),
    );
}

export const readsEveryEntry = (ability: Ability, read: FieldRead, locale: string | null): boolean =>
  mayOnEveryEntry(ability, READ_ACTION, read, locale);

/** Without the `distinct` that Strapi adds, which would make a database select all of them to look for one. */
function idsOf(strapi: Core.Strapi, uid: string, where: object): Knex.QueryBuilder {
  const builder = strapi.db.queryBuilder(uid).select('id').where(where);
  return builder
    .getKnexQuery()
    .clearSelect()
    .select({ owned_id: `${builder.alias}.id` });
}

export function createAccessReader(strapi: Core.Strapi): AccessReader {
  /** Strapi turns conditions into a query only for a whole ability, so these rules stand in for one. */
  function whereOf(uid: string, rules: Rule[]): object {
    const ability = { rulesFor: () => rules };
    const manager = strapi.service('admin::permission').createPermissionsManager({ ability, model: uid });
    return manager.getQuery(READ_ACTION) ?? { id: { $null: true } };
  }

  /** The types of those rows that the user may not read. */
  async function unreadableTypes(ability: Ability, rows: RowRef[]): Promise<string[]> {
    const types: string[] = [];
    for (const uid of new Set(rows.map((row) => row.uid))) {
      const ids = [...new Set(rows.filter((row) => row.uid === uid).map(({ rowId }) => rowId))];
      const rules = ability.rulesFor(uid === FILE_UID ? READ_FILES_ACTION : READ_ACTION, uid);
      const count = (where: object): Promise<number> =>
        strapi.db.query(uid).count({ where: { $and: [{ id: { $in: ids } }, where] } });
      if ((await count(whereOf(uid, rules))) < (await count({}))) types.push(uid);
    }
    return types;
  }

  function accessOf(
    ability: Ability,
    source: Source,
    neededField?: VideoField,
    hidden: string[] = [],
  ): ReadAccess {
    const covers = (rule: Rule, field: VideoField): boolean =>
      source.readsOf(field).every(({ path, link }) => link || coversPath(rule, path));
    // The Content Manager shows an entry's files to whoever may read the field, but not its related entries.
    const relatedOf = (field: VideoField): FieldRead[] =>
      source.readsOf(field).filter(({ link }) => link === 'relation');
    const coversLinked = (field: VideoField, locale: string | null): boolean =>
      relatedOf(field).every((read) => readsEveryEntry(ability, read, locale)) &&
      !source.readsOf(field).some(({ uid, link }) => link && hidden.includes(uid));
    const mayCoverRelated = (field: VideoField): boolean =>
      relatedOf(field).every(({ uid, path }) =>
        ability
          .rulesFor(READ_ACTION, uid)
          .some((rule) => namesOnlyLocale(rule.conditions) && coversPath(rule, path)),
      );

    const rules = ability
      .rulesFor(READ_ACTION, source.uid)
      .filter((rule) => !neededField || (covers(rule, neededField) && mayCoverRelated(neededField)));
    const byLocale = rules.filter(({ conditions }) => namesOnlyLocale(conditions));
    const byEntry = rules.filter((rule) => !byLocale.includes(rule));
    const rulesIn = (locale: string | null): Rule[] =>
      byLocale.filter((rule) => rule.matchesConditions({ locale }));
    const where = whereOf(source.uid, rules);
    const needsOwnership = byEntry.length > 0 && rules.every(({ conditions }) => conditions);

    // Which of `byEntry` lets the user read an entry is not known here, so all of them must cover the field.
    function isCovered(field: VideoField, locale: string | null): boolean {
      if (!coversLinked(field, locale)) return false;
      const certain = rulesIn(locale);
      if (certain.length > 0) return certain.some((rule) => covers(rule, field));
      return byEntry.length > 0 && byEntry.every((rule) => covers(rule, field));
    }
    // An export or a bulk edit asks this for each video.
    const coveredIn = memoize((locale: string | null) =>
      memoize((field: VideoField) => isCovered(field, locale)),
    );
    const coversField: ReadAccess['coversField'] = (field, locale) => coveredIn(locale)(field);

    return {
      coversLocale: memoize(
        (locale: string | null) =>
          (needsOwnership || rulesIn(locale).length > 0) &&
          (!neededField || coversLinked(neededField, locale)),
      ),
      ownership: needsOwnership ? () => idsOf(strapi, source.uid, where) : null,
      where,
      coversField,
      conceal(finding, locale) {
        // A finding of no one field, such as a `transform`'s error, may quote any.
        const fields = finding.field ? [finding.field] : VIDEO_FIELDS;
        if (!finding.values || fields.every((field) => coversField(field, locale))) return finding;
        return {
          ...finding,
          values: Object.fromEntries(Object.keys(finding.values).map((name) => [name, '…'])),
        };
      },
      withLinks: async (rows) => accessOf(ability, source, neededField, await unreadableTypes(ability, rows)),
    };
  }

  return accessOf;
}
