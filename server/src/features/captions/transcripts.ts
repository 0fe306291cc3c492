import { memoize, sortBy } from 'es-toolkit';

import { VIDEO_UID } from '../../contracts/ids';
import { LIMITS } from '../../contracts/limits';
import { changesFollowing } from '../../contracts/own-fields';
import { isBlank } from '../../platform/text';
import type { PluginCore } from '../../sitemap/core';
import { isSameLanguage, languageInName } from '../../video/caption-language';
import { captionFormatOf } from '../../video/captions';
import { digestOf, findFilled, saveFilled } from '../filled-values';
import { videosLinking } from '../video-type';
import { findCaptionFiles, saveFirstLocale, saveReading } from './caption-files-table';
import type { CaptionFile } from './caption-files-table';
import { decodeUtf8 } from './cues';
import { readLibraryFile } from './library-files';
import type { LibraryFile } from './library-files';
import { transcriptOf } from './transcript';
import { transcriptOfVersion01 } from './transcript-of-0-1';

/** One origin for all files: a form may bring the transcript of a file that is gone, or is another locale's. */
const ORIGIN = 'captions';

export interface Captioned {
  transcript: unknown;
  captions: LibraryFile[];
  locale: string;
}

export interface Transcripts {
  /** Reads a file, and stores what is known of it. `null` if it gives no transcript. */
  read(file: LibraryFile): Promise<string | null>;
  /** Reads those of the files that were never read, or whose storage did not answer. */
  readUnknown(files: LibraryFile[]): Promise<void>;
  /** Gives a file that has no language yet, or that no draft has any longer, the locale of its first video. */
  assignLocale(file: LibraryFile, addedIn?: string): Promise<void>;
  /** The transcript that follows from a video's captions. `undefined` if it has that already, or an editor's own. */
  following(video: Captioned): Promise<string | null | undefined>;
}

/** For one save or one change of a file, in which no file is read twice. */
export function createTranscripts(core: PluginCore): Transcripts {
  const { strapi, database } = core;
  const known = async (files: LibraryFile[]): Promise<Map<string, CaptionFile>> =>
    findCaptionFiles(
      await database.current(),
      files.map(({ url }) => url),
    );

  async function readNow(file: LibraryFile): Promise<string | null> {
    const { reading, bytes } = await readLibraryFile(core, file);
    const sql = await database.current();
    const transcript = reading.flaw ? null : transcriptOf(reading.cues);
    if (bytes && reading.flaw?.cause !== 'large') {
      for (const text of new Set([transcript, await transcriptOfVersion01(decodeUtf8(bytes) ?? '')]))
        await saveFilled(sql, ORIGIN, { transcript: text });
    }
    await saveReading(sql, file.url, {
      flaw: reading.flaw ?? null,
      headerLanguage: reading.flaw ? null : (reading.language ?? null),
      transcriptDigest: transcript && digestOf(ORIGIN, 'transcript', transcript),
    });
    return transcript;
  }
  const read = memoize(readNow, { getCacheKey: ({ url }) => url });

  async function oldestDraftWith({ id }: LibraryFile): Promise<{ locale: string } | undefined> {
    const drafts: { locale: string; createdAt: string }[] = [];
    for (const ids of await videosLinking(strapi, id, 'captions')) {
      const where = { id: ids, publishedAt: null };
      drafts.push(
        ...(await strapi.db
          .query(VIDEO_UID)
          .findMany({ select: ['locale', 'createdAt'], where, orderBy: 'id' })),
      );
    }
    return sortBy(drafts, ['createdAt'])[0];
  }

  /** The readable files in the video's language. Forced subtitles hold only a part of what is said. */
  function candidatesOf({ captions, locale }: Captioned, stored: Map<string, CaptionFile>): LibraryFile[] {
    const languageOf = ({ name, url }: LibraryFile): string =>
      languageInName(name) ?? stored.get(url)?.headerLanguage ?? stored.get(url)?.firstLocale ?? locale;
    const files = captions
      .slice(0, LIMITS.captionFiles)
      .filter((file) => stored.get(file.url)?.transcriptDigest && isSameLanguage(languageOf(file), locale));
    return sortBy(files, [({ name }) => /\.forced\./i.test(name), (file) => languageOf(file) !== locale]);
  }

  return {
    read,
    async readUnknown(files) {
      const stored = await known(files);
      for (const file of files.filter(({ url }) => captionFormatOf(url))) {
        const last = stored.get(file.url);
        if (!last || last.flaw?.cause === 'storage') await read(file);
      }
    },

    async assignLocale(file, addedIn) {
      const { firstLocale } = (await known([file])).get(file.url) ?? {};
      if (firstLocale && (addedIn === undefined || addedIn === firstLocale)) return;
      const draft = await oldestDraftWith(file);
      const locale = draft ? (firstLocale ?? draft.locale) : addedIn;
      if (locale && locale !== firstLocale) await saveFirstLocale(await database.current(), file.url, locale);
    },

    async following(video) {
      const { transcript } = video;
      const stored = await known(video.captions);
      const candidates = candidatesOf(video, stored);
      const currentDigest = stored.get(candidates[0]?.url ?? '')?.transcriptDigest;
      if (currentDigest === digestOf(ORIGIN, 'transcript', transcript)) return undefined;
      const filled = await findFilled(await database.current(), ORIGIN, { transcript });
      // An editor's own transcript costs no download.
      if (!isBlank(transcript) && !('transcript' in filled)) return undefined;
      let made: string | null = null;
      for (const file of candidates) made ??= await read(file);
      return changesFollowing({ transcript }, { transcript: made }, filled).transcript as
        string | null | undefined;
    },
  };
}
