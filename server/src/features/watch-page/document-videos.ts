import type { PluginCore } from '../../sitemap/core';
import { judgeWhole, prepareVideos } from '../../sitemap/read/make-entries';
import type { WholeEntry } from '../../sitemap/read/make-entries';
import { sourceOf } from '../../sitemap/setup';
import type { Setup } from '../../sitemap/setup';
import { stableKeyOf } from '../../video/source-video';
import type { Version } from '../redirects';
import type { PageVideos, ReadPageVideos } from './page-videos';
import { isVisible } from './visibility';
import type { Includes } from './visibility';
import { judgeVersion } from './waiting-rows';

/** An entry's own videos, on the first of its pages. They are given also where that page lists another locale's. */
export type ReadDocumentVideos = (
  version: Version,
  status: 'draft' | 'published',
  setup: Setup,
  includes: Includes,
) => Promise<PageVideos<string | null> | null>;

export function createDocumentVideos(
  { strapi, database }: PluginCore,
  readPageVideos: ReadPageVideos,
): ReadDocumentVideos {
  async function judgeDraft({ uid, documentId, locale }: Version, setup: Setup): Promise<WholeEntry[]> {
    // A preview takes an entry that does not exist for an empty form.
    if (!(await strapi.db.query(uid).count({ where: { documentId, ...(locale && { locale }) } }))) return [];
    const videos = await sourceOf(setup, uid).preview({ documentId, locale, values: {} });
    return judgeWhole(await prepareVideos(videos, setup), setup, Date.now());
  }

  return async (version, status, setup, includes) => {
    // A publish replaces a row. Between two statements, it would leave the entry with neither the old nor the new one.
    const entries = await database.snapshot(() =>
      (status === 'draft' ? judgeDraft : judgeVersion)(version, setup),
    );
    const visible = entries.filter((entry) => isVisible(entry, includes));
    if (visible.length === 0) return null;
    const page = visible.find((entry) => entry.page !== null)?.page ?? null;
    const own = visible.filter((entry) => entry.page === page);
    const onPage =
      page !== null && status === 'published' ? await readPageVideos(new Set([page]), setup) : null;
    const listed = onPage?.listed ?? [];
    const [ownKeys, listedKeys] = [new Set(own.map(stableKeyOf)), new Set(listed.map(stableKeyOf))];
    const videos = [
      ...listed.filter((entry) => ownKeys.has(stableKeyOf(entry))),
      ...own.filter((entry) => !listedKeys.has(stableKeyOf(entry))),
    ];
    return { page, videos, listed };
  };
}
