import { createReadStream } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';

import { FILE_UID } from '../../contracts/ids';
import { LIMITS } from '../../contracts/limits';
import type { PluginCore } from '../../sitemap/core';
import { readCaptions } from './cues';
import type { CaptionReading } from './cues';

/** A row of the Media Library. */
export interface LibraryFile {
  id: number;
  name: string;
  url: string;
  provider: string;
  updatedAt: string;
}

async function bytesOf({ strapi, web, shutdown }: PluginCore, file: LibraryFile): Promise<Buffer | null> {
  if (file.provider === 'local') {
    const stored = path.join(strapi.dirs.static.public, 'uploads', path.basename(file.url));
    return buffer(createReadStream(stored, { end: LIMITS.captionBytes })).catch(() => null);
  }
  const { url } = await strapi.plugin('upload').service('file').signFileUrls(file);
  const outcome = await web.request({ url, maxBytes: LIMITS.captionBytes + 1, signal: shutdown });
  return !outcome.failure && outcome.status === 200 ? outcome.body : null;
}

/** Reads no more than one byte past the limit. */
export async function readLibraryFile(
  core: PluginCore,
  file: LibraryFile,
): Promise<{ reading: CaptionReading; bytes: Buffer | null }> {
  const bytes = await bytesOf(core, file);
  return { bytes, reading: bytes ? readCaptions(bytes) : { flaw: { cause: 'storage' } } };
}

/** In the order of the ids. */
export async function findFiles({ strapi }: PluginCore, ids: number[]): Promise<LibraryFile[]> {
  const files: LibraryFile[] = await strapi.db.query(FILE_UID).findMany({ where: { id: ids } });
  return ids.flatMap((id) => files.find((file) => file.id === id) ?? []);
}
