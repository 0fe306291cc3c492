import { VIDEO_UID } from '../../contracts/ids';
import { shortText } from '../../platform/admin/endpoints';
import { resultsOfEntry } from '../../sitemap/entries/results';
import type { VideoFilter } from '../../sitemap/hooks';
import { LINKS_TABLE } from './links-table';

/** By document, so that an editor's translation of a library's video is found with it. */
export const libraryFilter: VideoFilter<string> = {
  schema: shortText.trim().min(1),
  condition(library, { sql }) {
    // The `coalesce` makes SQLite look a link up by its video, and not go through the library's for each entry.
    const rows = sql
      .table(LINKS_TABLE)
      .select('video_document_id')
      .whereRaw("coalesce(library, '') = ?", [library]);
    const link = resultsOfEntry(sql, { rows, match: 'video_document_id = document_id' });
    return (query) => void query.where({ uid: VIDEO_UID }).whereExists(link);
  },
};
