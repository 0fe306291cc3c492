// In format 1, deleting an entry while a job published it could leave its published row without a draft. The Content
// Manager does not show such an entry, and the sitemap lists it.
import { PLUGIN_ID, VIDEO_UID } from '../../contracts/ids';
import { run, tableOf } from '../../platform/content/tables';
import type { PluginCore } from '../../sitemap/core';
import type { SourceVideo } from '../../video/source-video';
import { hasDrafts } from './versions';

const PLACE = { type: 'plugin', name: PLUGIN_ID, key: 'orphans' };
const MOST_ORPHANS = 10_000;

interface Orphan {
  id: number;
  documentId: string;
}

function orphansOf({ strapi }: PluginCore, uid: string, rowIds?: number[]): Promise<Orphan[]> {
  const rows = (alias: string) => strapi.db.getConnection(`${tableOf(strapi, uid)} as ${alias}`);
  const draft = rows('draft')
    .whereNull('draft.published_at')
    .whereRaw(
      `draft.document_id = live.document_id and coalesce(draft.locale, '') = coalesce(live.locale, '')`,
    );
  const orphans = rows('live').whereNotNull('live.published_at').whereNotExists(draft.select('draft.id'));
  if (rowIds) orphans.whereIn('live.id', rowIds);
  return run(strapi, orphans.select('live.id', { documentId: 'live.document_id' }).limit(MOST_ORPHANS));
}

/** The whole tables are searched once, so that a build need look only at the documents that were found. */
export async function findOrphans(core: PluginCore): Promise<Set<string>> {
  const { strapi, setupReader, staleness } = core;
  let documentIds = (await strapi.store.get(PLACE)) as string[] | null;
  if (documentIds) return new Set(documentIds);
  documentIds = [];
  for (const uid of new Set([VIDEO_UID, ...(await setupReader.settings()).sources.map((one) => one.uid)])) {
    const orphans = uid in strapi.contentTypes && hasDrafts(strapi, uid) ? await orphansOf(core, uid) : [];
    await staleness.mark(orphans.map(({ id }) => ({ uid, rowId: id })));
    documentIds.push(...orphans.map(({ documentId }) => documentId));
  }
  await strapi.store.set({ ...PLACE, value: documentIds });
  return new Set(documentIds);
}

export async function withOrphanWarnings(
  core: PluginCore,
  suspects: Set<string>,
  videos: SourceVideo[],
): Promise<SourceVideo[]> {
  const orphans = new Set<SourceVideo>();
  for (const video of suspects.size > 0 ? videos.filter(({ documentId }) => suspects.has(documentId)) : [])
    if ((await orphansOf(core, video.uid, [video.rowId])).length > 0) orphans.add(video);
  if (orphans.size === 0) return videos;
  return videos.map((video) =>
    orphans.has(video) ? { ...video, warning: { kind: 'draft-missing', field: null } } : video,
  );
}
