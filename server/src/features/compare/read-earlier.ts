import { existsSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { countBy } from 'es-toolkit';

import { describeRemark, IMPORT_LIMITS } from '../import/contract';
import type { Language } from '../../contracts/messages';
import type { WebClient } from '../../platform/http/client';
import { cutText } from '../../platform/text';
import { ImportRefusal, openImportFile, readIndex, readVideos, withDownload } from '../import';
import type { ImportFile, Values } from '../import';
import { refusalOf } from './texts';

/** The files that an index lists are looked for beside it before they are downloaded, unless it is an upload. */
export type Earlier = { address: string } | { path: string; isUpload?: boolean };

interface ReadOptions {
  web: WebClient;
  signal: AbortSignal;
  language: Language;
  /** Those on which this site's own sitemap is served. */
  ownHosts: string[];
  /** `null` for a video that cannot be read. */
  onVideo(values: Values | null): Promise<void>;
}

/** Of an index's files together: room for `IMPORT_LIMITS.rows` videos. */
const TOTAL_BYTES = 4 * IMPORT_LIMITS.bytes;
const ADDRESS_QUOTED = 200;

const fileNameOf = (address: string): string => posix.basename(URL.parse(address)?.pathname ?? '');

const isRefusal = (error: unknown, kind: string): boolean =>
  error instanceof ImportRefusal && error.remark.kind === kind;

/** Hands on each video of a sitemap, or of an index's files. Tells how many files a saved index had downloaded. */
export async function readEarlier(earlier: Earlier, options: ReadOptions): Promise<{ downloaded: number }> {
  const { web, signal, language, ownHosts, onVideo } = options;
  const total = { videos: 0, bytes: 0, downloaded: 0 };

  const open = async (place: Earlier, use: (file: ImportFile) => Promise<void>): Promise<void> =>
    'address' in place
      ? withDownload(web, place.address, use, { signal })
      : use(await openImportFile(place.path));

  async function readFile(file: ImportFile): Promise<void> {
    if ((total.bytes += file.bytes) > TOTAL_BYTES)
      throw new ImportRefusal('file-large', { limit: TOTAL_BYTES / 2 ** 20 });
    try {
      for await (const item of readVideos(file, {
        fields: ['pageUrl', 'title', 'contentUrl', 'playerUrl'],
      })) {
        signal.throwIfAborted();
        if ('warning' in item) continue;
        if (++total.videos > IMPORT_LIMITS.rows)
          throw new ImportRefusal('file-rows', { limit: IMPORT_LIMITS.rows });
        await onVideo('video' in item ? item.video.values : null);
      }
    } catch (error) {
      // An index lists a site's other sitemaps too.
      if (!isRefusal(error, 'file-no-videos')) throw error;
    }
  }

  function placeOf(address: string, uses: Record<string, number>): Earlier {
    if ('address' in earlier) return { address: URL.parse(address, earlier.address)?.href ?? address };
    const name = fileNameOf(address);
    // Of `/en/sitemap.xml` and `/fr/sitemap.xml`, nothing tells which one was saved.
    const isClear = /^[\w-][\w.-]*$/.test(name) && uses[name] === 1 && name !== basename(earlier.path);
    const path = join(dirname(earlier.path), name);
    if (!earlier.isUpload && isClear && existsSync(path)) return { path };
    // The present sitemap would be compared with itself, and nothing would seem lost.
    if (ownHosts.includes(URL.parse(address)?.host ?? ''))
      throw refusalOf('unsaved', language, { file: cutText(address, ADDRESS_QUOTED) });
    total.downloaded += 1;
    return { address };
  }

  async function readListed(address: string, place: Earlier): Promise<void> {
    try {
      await open(place, readFile);
    } catch (error) {
      if (!(error instanceof ImportRefusal)) throw error;
      const values = {
        file: cutText(address, ADDRESS_QUOTED),
        cause: describeRemark(error.remark, language),
      };
      throw refusalOf(isRefusal(error, 'file-index') ? 'nested' : 'listedFile', language, values);
    }
  }

  await open(earlier, (file) =>
    readFile(file).catch(async (error: unknown) => {
      if (!isRefusal(error, 'file-index')) throw error;
      const addresses = await readIndex(file);
      const uses = countBy(addresses, fileNameOf);
      for (const address of addresses) await readListed(address, placeOf(address, uses));
    }),
  );
  return { downloaded: total.downloaded };
}
