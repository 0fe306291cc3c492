import { FILE_UID, VIDEO_UID } from '../../contracts/ids';
import { withLease } from '../../platform/database/leases';
import { yieldToEventLoop } from '../../platform/jobs/event-loop';
import { createJob } from '../../platform/jobs/job';
import type { Job } from '../../platform/jobs/job';
import { subscribe } from '../../sitemap/changes/lifecycles';
import type { RowEvent } from '../../sitemap/changes/lifecycles';
import type { PluginCore } from '../../sitemap/core';
import { captionFormatOf } from '../../video/captions';
import { videosLinking } from '../video-type';
import { deleteCaptionFile, findCaptionFiles, saveFollowed } from './caption-files-table';
import { findFiles } from './library-files';
import type { LibraryFile } from './library-files';
import { createTranscripts } from './transcripts';
import type { Captioned } from './transcripts';

const FILE_IDS_AT_ONCE = 5_000;
const RETRY_MS = 60_000;

const isCaptionFile = (file: Partial<LibraryFile> | null | undefined): file is LibraryFile =>
  typeof file?.url === 'string' && captionFormatOf(file.url) !== undefined;

async function findCaptionsWhere({ strapi }: PluginCore, where: unknown): Promise<LibraryFile[]> {
  return (await strapi.db.query(FILE_UID).findMany({ where })).filter(isCaptionFile);
}

/**
 * Gives the videos that have this file the transcript that follows from it, or from their other files once it is
 * among `deletedIds`. The Media Library has no drafts, so published versions change at once, as their tracks do.
 */
async function followFile(core: PluginCore, file: LibraryFile, deletedIds: number[] = []): Promise<void> {
  const { strapi, staleness, database } = core;
  const transcripts = createTranscripts(core);
  await transcripts.assignLocale(file);
  // Drafts first, so that a publish in between copies the new transcript.
  for (const publishedAt of [null, { $notNull: true }]) {
    for (const ids of await videosLinking(strapi, file.id, 'captions')) {
      const videos: (Captioned & { id: number })[] = await strapi.db.query(VIDEO_UID).findMany({
        select: ['id', 'locale', 'transcript'],
        where: { id: ids, publishedAt },
        populate: ['captions'],
      });
      for (const { id, ...video } of videos) {
        const captions = video.captions.filter((one) => !deletedIds.includes(one.id));
        await transcripts.readUnknown(captions.filter((one) => one.id !== file.id));
        for (const one of captions) await transcripts.assignLocale(one);
        const transcript = await transcripts.following({ ...video, captions });
        if (transcript === undefined) continue;
        // This leaves `updatedAt` alone, or a published video would show as modified. A save since the read wins.
        const unchanged = { id, transcript: video.transcript };
        await strapi.db.queryBuilder(VIDEO_UID).update({ transcript }).where(unchanged).execute();
      }
      if (publishedAt) await staleness.mark(videos.map(({ id }) => ({ uid: VIDEO_UID, rowId: id })));
    }
  }
  await saveFollowed(await database.current(), file.url);
}

/** Makes transcripts follow a file that is replaced, renamed or deleted in the Media Library. */
export function watchFiles(core: PluginCore): void {
  /** The provider has the bytes before the row is written. */
  async function readUpload({ params: { data } }: RowEvent): Promise<void> {
    if (isCaptionFile(data)) await createTranscripts(core).read(data);
  }

  async function followWritten({ params: { data }, result }: RowEvent): Promise<void> {
    if (!result || (data?.url === undefined && data?.name === undefined)) return;
    for (const file of (await findFiles(core, [result.id])).filter(isCaptionFile)) {
      if (data.url === undefined) await createTranscripts(core).readUnknown([file]);
      await followFile(core, file);
    }
  }

  /** The links to a file go with its row. */
  async function followDeleted({ params: { where } }: RowEvent): Promise<void> {
    const files = await findCaptionsWhere(core, where);
    for (const file of files) {
      await followFile(
        core,
        file,
        files.map(({ id }) => id),
      );
      await deleteCaptionFile(await core.database.current(), file.url);
    }
  }

  subscribe(core.strapi, [FILE_UID], {
    beforeCreate: readUpload,
    beforeUpdate: readUpload,
    afterCreate: followWritten,
    afterUpdate: followWritten,
    beforeDelete: followDeleted,
    beforeDeleteMany: followDeleted,
  });
}

/** Once after each start, catches up on the files that no lifecycle saw to the end: after an upgrade, a restore or a crash. */
export function createCatchUpJob(core: PluginCore): Job {
  const { strapi, database, log } = core;

  async function catchUp(signal: AbortSignal): Promise<void> {
    const last = await strapi.db.query(FILE_UID).findOne({ select: ['id'], orderBy: { id: 'desc' } });
    for (let after = 0; after < (last?.id ?? 0); after += FILE_IDS_AT_ONCE) {
      const files = await findCaptionsWhere(core, {
        id: { $gt: after, $lte: after + FILE_IDS_AT_ONCE },
        $or: ['.vtt', '.srt'].map((ending) => ({ url: { $containsi: ending } })),
      });
      const known = await findCaptionFiles(
        database.pool,
        files.map(({ url }) => url),
      );
      for (const file of files) {
        const stored = known.get(file.url);
        if (stored && !stored.isPending && stored.flaw?.cause !== 'storage') continue;
        await createTranscripts(core).readUnknown([file]);
        await followFile(core, file);
        await yieldToEventLoop(signal);
      }
      await yieldToEventLoop(signal);
    }
  }

  let isDone = false;
  return createJob({
    name: 'the reading of caption files',
    intervalMs: RETRY_MS,
    log,
    async work(stop) {
      isDone ||= await withLease(database, 'captions', stop, ({ signal }) => catchUp(signal));
      return undefined;
    },
  });
}
