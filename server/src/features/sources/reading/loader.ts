import type { Core } from '@strapi/strapi';
import type { Knex } from 'knex';

import { columnsOf, rowReader } from '../../../platform/content/columns';
import { selectCells, tableOf, whereIdIn } from '../../../platform/content/tables';
import type { TextBudget } from '../../../platform/content/text-budget';
import { COMPONENT_KEY } from '../mapping/models';
import type { Models, Values } from '../mapping/models';
import type { Plan } from '../mapping/plan';
import { linkOf, rowsOfLink } from './links';

interface LinkRow {
  parent: number;
  child: number;
  uid?: string;
}

/** Loads entries with what a plan names: two statements for each link, however many entries there are. */
export interface Loader {
  /** By id. A draft is left out, here and behind every link. */
  load(plan: Plan, ids: number[]): Promise<Map<number, Values>>;
  /** A row that may be a draft, linked to the published versions of what it links to. */
  loadDraft(plan: Plan, id: number): Promise<Values | undefined>;
  /** For each of these rows, the published one of its document and locale. */
  publishedIdsOf(uid: string, ids: number[]): Promise<Map<number, number>>;
}

/** A publish between two statements would otherwise show an entry without its components, its `noindex` too. */
export async function inSnapshot<Result>(
  { db }: Core.Strapi,
  work: (trx: Knex.Transaction) => Promise<Result>,
): Promise<Result> {
  if (db.inTransaction()) return work((await db.transaction()).get());
  return db.connection.transaction(
    work,
    db.dialect.client === 'sqlite' ? {} : { isolationLevel: 'repeatable read' },
  );
}

/** With `wholeEntries`, as for a `transform`, it also reads the scalars that the plan does not name. */
export function createLoader(
  strapi: Core.Strapi,
  models: Models,
  trx: Knex.Transaction,
  wholeEntries: boolean,
  budget?: TextBudget,
): Loader {
  const rowsOf = (uid: string): Knex.QueryBuilder =>
    strapi.db.getConnection(tableOf(strapi, uid)).transacting(trx);

  async function publishedIdsOf(uid: string, ids: number[]): Promise<Map<number, number>> {
    if (!models(uid)?.hasDrafts) return new Map(ids.map((id) => [id, id]));
    const table = tableOf(strapi, uid);
    const rows: { id: number; published: number }[] = await whereIdIn(rowsOf(uid), `${table}.id`, ids)
      .join(`${table} as twin`, 'twin.document_id', `${table}.document_id`)
      .whereRaw("coalesce(twin.locale, '') = coalesce(??, '')", [`${table}.locale`])
      .whereNotNull('twin.published_at')
      .select(`${table}.id`, { published: 'twin.id' });
    return new Map(rows.map(({ id, published }) => [id, published]));
  }

  async function attach(
    uid: string,
    name: string,
    plans: Plan[],
    parents: Map<number, Values>,
    isDraft: boolean,
  ): Promise<void> {
    const link = linkOf(strapi, uid, name);
    const { many = false, type } = models(uid)?.attributes.get(name) ?? {};
    const links: LinkRow[] = await whereIdIn(rowsOfLink(strapi, link), link.parent, parents.keys())
      .select({ parent: link.parent, child: link.child, ...(link.childType && { uid: link.childType }) })
      .orderBy([...(link.order ? [link.order] : []), 'id'])
      .transacting(trx);

    const loaded = new Map<string | undefined, (id: number) => Values | undefined>();
    for (const plan of plans) {
      const key = link.childType && plan.uid;
      const ids = [...new Set(links.filter((row) => row.uid === key).map(({ child }) => child))];
      const twins = isDraft && type === 'relation' ? await publishedIdsOf(plan.uid, ids) : null;
      const children = await load(plan, twins ? [...twins.values()] : ids, isDraft && !twins);
      loaded.set(key, (id) => children.get(twins ? (twins.get(id) ?? 0) : id));
    }

    for (const parent of parents.values()) parent[name] = many ? [] : null;
    for (const row of links) {
      const parent = parents.get(row.parent) ?? {};
      const values = loaded.get(row.uid)?.(row.child);
      // Every item of a dynamic zone keeps its place, also one of which nothing is read.
      const child = row.uid ? { ...values, [COMPONENT_KEY]: row.uid } : values;
      if (child && many) (parent[name] as Values[]).push(child);
      else if (child) parent[name] ??= child;
    }
  }

  async function load(
    { uid, scalars, links }: Plan,
    ids: number[],
    isDraft = false,
  ): Promise<Map<number, Values>> {
    if (ids.length === 0) return new Map();
    const columns = columnsOf(strapi, uid).filter(({ attribute }) => wholeEntries || scalars.has(attribute));
    await budget?.spend(strapi, whereIdIn(rowsOf(uid), 'id', ids), columns, trx);
    const query = whereIdIn(rowsOf(uid), 'id', ids).select(columns.map(({ name }) => name));
    if (models(uid)?.hasDrafts && !isDraft) query.whereNotNull('published_at');
    const rows = (await selectCells(strapi, query, trx)).map(rowReader(columns));
    const loaded = new Map(rows.map((row) => [Number(row.id), row]));
    if (loaded.size > 0) for (const [name, plans] of links) await attach(uid, name, plans, loaded, isDraft);
    return loaded;
  }

  return { load, publishedIdsOf, loadDraft: async (plan, id) => (await load(plan, [id], true)).get(id) };
}
