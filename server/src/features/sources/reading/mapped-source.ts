import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Core } from '@strapi/strapi';
import type { Knex } from 'knex';

import { run, tableOf } from '../../../platform/content/tables';
import type { TextBudget } from '../../../platform/content/text-budget';
import type { EntryForm, Source } from '../../../sitemap/read/source';
import type { SourceVideo } from '../../../video/source-video';
import type { EmbedHosts } from '../../../contracts/video';
import { mapEntry } from '../mapping/map-entry';
import { pathsBehind } from '../mapping/mapping';
import type { Mapping } from '../mapping/mapping';
import type { Models, Values } from '../mapping/models';
import type { Hop } from '../mapping/plan';
import { filterQuery } from './filter-query';
import { layOver } from './form-entry';
import { rowsLeadingTo } from './links';
import { createLoader, inSnapshot } from './loader';
import { readsOf } from './models';
import { recognizePrivateFiles } from './private-files';

/** Parsing a batch of long articles takes seconds, and requests must be answered meanwhile. */
const SLICE_MS = 15;

export interface MappedSource extends Source {
  /** The ways from an entry to every component, related entry and file that its videos depend on. */
  routes: Hop[][];
  /** The published rows that show one of these rows at the end of a route. */
  rowIdsShowing(route: Hop[], ids: number[], limit: number): Promise<number[]>;
}

export interface SourceContext {
  models: Models;
  /** Whether a `transform` is handed the entries. */
  wholeEntries: boolean;
  embedHosts: EmbedHosts;
}

type Loaded = [Mapping, Values];

/** All the sources of one content type, as one. Their videos differ by `item`. */
export function createMappedSource(
  strapi: Core.Strapi,
  { models, wholeEntries, embedHosts }: SourceContext,
  uid: string,
  mappings: Mapping[],
): MappedSource {
  const hasDrafts = models(uid)?.hasDrafts === true;
  const rows = (): Knex.QueryBuilder => strapi.db.getConnection(tableOf(strapi, uid));
  const published = (): Knex.QueryBuilder =>
    (hasDrafts ? rows().whereNotNull('published_at') : rows()).select('id');
  const idsOf = async (query: Knex.QueryBuilder): Promise<number[]> =>
    (await run<{ id: number }>(strapi, query)).map(({ id }) => id);

  async function passing(
    trx: Knex.Transaction,
    mapping: Mapping,
    ids: number[],
    seesDrafts = false,
  ): Promise<number[]> {
    if (!mapping.setting.filters || ids.length === 0) return ids;
    const found: { id: number }[] = await filterQuery(strapi, models, mapping, ids, seesDrafts).transacting(
      trx,
    );
    return found.map(({ id }) => id);
  }

  async function videosOf(loaded: Loaded[]): Promise<SourceVideo[]> {
    const videos: SourceVideo[][] = [];
    let sliceEnd = performance.now() + SLICE_MS;
    for (const [mapping, entry] of loaded.sort(([, a], [, b]) => Number(a.id) - Number(b.id))) {
      videos.push(mapEntry(mapping, models, entry, embedHosts));
      if (performance.now() > sliceEnd)
        sliceEnd = await yieldToEventLoop().then(() => performance.now() + SLICE_MS);
    }
    const all = videos.flat();
    await recognizePrivateFiles(strapi, all);
    return all;
  }

  async function read(ids: number[], budget?: TextBudget): Promise<SourceVideo[]> {
    const loaded: Loaded[] = [];
    await inSnapshot(strapi, async (trx) => {
      const loader = createLoader(strapi, models, trx, wholeEntries, budget);
      for (const mapping of mappings) {
        const entries = await loader.load(mapping.plan, await passing(trx, mapping, ids));
        for (const entry of entries.values()) loaded.push([mapping, entry]);
      }
    });
    return videosOf(loaded);
  }

  async function storedRowOf({ documentId, locale }: EntryForm): Promise<number | undefined> {
    if (documentId === undefined) return undefined;
    const query = rows()
      .select('id')
      .where({ document_id: documentId, ...(locale && { locale }) });
    return (await idsOf(hasDrafts ? query.whereNull('published_at') : query))[0];
  }

  /** Filters are the database's to judge, so they see the entry as it was last saved. */
  async function preview(form: EntryForm): Promise<SourceVideo[]> {
    const rowId = await storedRowOf(form);
    const now = new Date().toISOString();
    const unsaved = {
      id: 0,
      documentId: form.documentId ?? 'new',
      locale: form.locale,
      createdAt: now,
      updatedAt: now,
    };
    const loaded: Loaded[] = [];
    await inSnapshot(strapi, async (trx) => {
      const loader = createLoader(strapi, models, trx, wholeEntries);
      for (const mapping of mappings) {
        if (rowId && (await passing(trx, mapping, [rowId], hasDrafts)).length === 0) continue;
        const stored = {
          ...unsaved,
          ...(rowId && (await loader.loadDraft(mapping.plan, rowId))),
          publishedAt: now,
        };
        loaded.push([mapping, await layOver(loader, models, mapping.plan, stored, form.values, form.onLink)]);
      }
    });
    return videosOf(loaded);
  }

  return {
    uid,
    routes: [
      ...new Map(
        mappings.flatMap(({ routes }) => routes).map((route) => [JSON.stringify(route), route]),
      ).values(),
    ],
    read,
    preview,
    rowIdsAfter: (after, limit) => idsOf(published().where('id', '>', after).orderBy('id').limit(limit)),
    rowIdsOf: (documentIds) => idsOf(published().whereIn('document_id', documentIds)),
    rowIdsShowing: (route, ids, limit) => idsOf(rowsLeadingTo(strapi, models, route, ids).limit(limit)),
    lastRowId: async () => (await idsOf(rows().max({ id: 'id' })))[0] ?? 0,
    readsOf: (field) =>
      mappings
        .flatMap((mapping) => pathsBehind(mapping, field))
        .flatMap((path) => readsOf(strapi, models, uid, path.split('.'))),
  };
}
