// What a run reads of the site's Videos without the writer, many at a time.
import { chunk, groupBy, uniq } from 'es-toolkit';

import type { UncheckedVideo } from '../../contracts/video';
import type { Sql } from '../../platform/database/database';
import { cleanText } from '../../platform/text';
import { videoKeyOf } from '../../video/providers/recognize';
import { LINKS_AT_ONCE } from './links-table';

export interface Place {
  documentId: string;
  locale: string;
}

export interface SiteVideo {
  title: string | null;
  slug: string | null;
  isPublished: boolean;
}

const PLACE = { documentId: 'document_id', locale: 'locale' };
const ROWS_AT_ONCE = 2_000;

/** What plays a video, in a form that is the same for every URL of one video at a provider. */
export const playbackOf = ({ playerUrl, contentUrl }: UncheckedVideo): string[] =>
  [playerUrl, contentUrl].map(cleanText).flatMap((url) => (url ? (videoKeyOf(url) ?? url) : []));

/** The function gives nothing for a Video that an editor has deleted. */
export async function readSiteVideos(
  sql: Sql,
  places: Place[],
): Promise<(place?: Place) => SiteVideo | undefined> {
  const nameOf = (place?: Place): string => `${place?.documentId} ${place?.locale}`;
  const found = new Map<string, SiteVideo>();
  for (const some of chunk(uniq(places.map(({ documentId }) => documentId)), LINKS_AT_ONCE)) {
    const rows: (Place & SiteVideo & { publishedAt: unknown })[] = await sql
      .table('videos')
      .select({ ...PLACE, title: 'title', slug: 'slug', publishedAt: 'published_at' })
      .whereIn('document_id', some);
    for (const [name, versions] of Object.entries(groupBy(rows, nameOf))) {
      const { title = null, slug = null } =
        versions.find(({ publishedAt }) => !publishedAt) ?? versions[0] ?? {};
      found.set(name, { title, slug, isPublished: versions.some(({ publishedAt }) => publishedAt) });
    }
  }
  return (place) => found.get(nameOf(place));
}

/** The published Videos whose rows come after this one. Each publish makes a new row. */
export async function* publishedAfter(
  sql: Sql,
  rowId: number,
): AsyncGenerator<(Place & UncheckedVideo & { id: number })[]> {
  for (let after = rowId; ;) {
    const rows = await sql
      .table('videos')
      .select({ ...PLACE, id: 'id', playerUrl: 'player_url', contentUrl: 'content_url' })
      .whereNotNull('published_at')
      .where('id', '>', after)
      .orderBy('id')
      .limit(ROWS_AT_ONCE);
    if (rows.length === 0) return;
    yield rows;
    after = Number(rows.at(-1).id);
  }
}
