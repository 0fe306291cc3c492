import { createHash } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { omit } from 'es-toolkit';

import { isExpiring } from '../../../video/signed-urls';
import { ImportRefusal, openImportFile, readVideos } from '../../import';
import type { PlainVideo } from '../../import';
import { LibraryFailure } from '../failure';
import type { Adapter, ListedPage, ListedVideo } from './adapter';

const PAGE_SIZE = 100;

function lasting(address: string | null | undefined): string | undefined {
  const url = URL.parse(address ?? '');
  return url && isExpiring(url) ? undefined : (address ?? undefined);
}

/** Feeds have no ids that all formats share, so a video is known by its locale, its page and what plays it. */
function toVideo({ values: given, locale, hreflang, status }: PlainVideo): ListedVideo {
  // An address that is signed anew in each answer would be a change, or another video, at every run.
  const values = {
    ...omit(given, ['captions']),
    contentUrl: lasting(given.contentUrl),
    playerUrl: lasting(given.playerUrl),
  };
  const playback = values.playerUrl ?? values.contentUrl;
  const { title, pageUrl, slug } = values;
  const id = createHash('sha1')
    .update(JSON.stringify([locale, pageUrl ?? slug, playback ?? title]))
    .digest('hex')
    .slice(0, 20);
  if (!playback && (given.playerUrl ?? given.contentUrl)) return { id, title, unavailable: 'signed' };
  if (status) return { id, title, unavailable: 'private' };
  return { id, values, locale, hreflang };
}

/** Whatever import reads from a file. */
export async function* readFeed(body: Buffer): AsyncGenerator<ListedPage> {
  const folder = await mkdtemp(join(tmpdir(), 'video-sitemap-feed-'));
  try {
    const path = join(folder, 'feed');
    await writeFile(path, body);
    let videos: ListedVideo[] = [];
    for await (const item of readVideos(await openImportFile(path), {})) {
      if ('video' in item) videos.push(toVideo(item.video));
      else if ('failure' in item)
        videos.push({ id: `line ${item.line}`, title: item.title, failure: item.failure });
      if (videos.length < PAGE_SIZE) continue;
      yield { videos };
      videos = [];
    }
    yield { videos };
  } catch (error) {
    if (!(error instanceof ImportRefusal)) throw error;
    if (error.remark.kind !== 'file-no-videos')
      throw new LibraryFailure('feed-unreadable', { cause: error.message });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export const feed: Adapter = {
  readAddress(typed) {
    const url = URL.parse(typed);
    return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url.href : null;
  },
  isPartial: () => true,
  async *list({ address, client }) {
    yield* readFeed(await client.download(address));
  },
};
