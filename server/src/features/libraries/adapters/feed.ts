import { createHash } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chunk, countBy, omit, pick } from 'es-toolkit';

import { isExpiring } from '../../../video/signed-urls';
import { ImportRefusal, openImportFile, readVideos } from '../../import';
import type { PlainVideo } from '../../import';
import { LibraryFailure } from '../failure';
import type { Adapter, ListedVideo } from './adapter';
import { withheld } from './listed-video';

const PAGE_SIZE = 100;

function lasting(address: string | null | undefined): string | undefined {
  const url = URL.parse(address ?? '');
  return url && isExpiring(url) ? undefined : (address ?? undefined);
}

const hashOf = (parts: unknown[]): string =>
  createHash('sha1').update(JSON.stringify(parts)).digest('hex').slice(0, 20);

/** Whether both ids are made of guids of the same feed, and so name two videos if they differ. */
export const areGuidsOfOneFeed = (a: string, b: string): boolean =>
  a.startsWith('guid-') && a.split('-')[1] === b.split('-')[1];

/** A guid such as `1` means something only within its feed. One that is the file's URL changes with it, and is of no use. */
function guidIdOf({ guid, documentId = guid, locale, values }: PlainVideo, feedHash: string): string {
  const isOwn = documentId && documentId !== values.contentUrl && documentId !== values.playerUrl;
  return isOwn ? `guid-${feedHash}-${hashOf([locale, documentId])}` : '';
}

/** Without a guid, the id is made of the video's page and file. `feed-identity.ts` finds it again when those change. */
function toVideo({ values: given, locale, hreflang, status }: PlainVideo, guidId?: string): ListedVideo {
  // A URL that is signed anew in each answer would be a change at every run.
  const values = {
    ...omit(given, ['captions']),
    contentUrl: lasting(given.contentUrl),
    playerUrl: lasting(given.playerUrl),
  };
  const playback = values.playerUrl ?? values.contentUrl;
  const plainId = hashOf([locale, values.pageUrl ?? values.slug, playback ?? values.title]);
  const named = { ...(guidId ? { id: guidId, plainId } : { id: plainId }), locale, hreflang };
  const isSigned = !playback && (given.playerUrl ?? given.contentUrl);
  if (!isSigned && !status) return { ...named, values };
  const marks = pick(values, ['pageUrl', 'slug', 'publicationDate']);
  return { ...named, ...marks, ...withheld(named.id, values, isSigned ? 'signed' : 'private') };
}

/** Whatever import reads from a file. */
export async function readFeed(body: Buffer, url = ''): Promise<ListedVideo[]> {
  const folder = await mkdtemp(join(tmpdir(), 'video-sitemap-feed-'));
  const [videos, failed]: [PlainVideo[], ListedVideo[]] = [[], []];
  try {
    const path = join(folder, 'feed');
    await writeFile(path, body);
    for await (const item of readVideos(await openImportFile(path), {})) {
      if ('video' in item) videos.push(item.video);
      else if ('failure' in item)
        failed.push({ id: `line ${item.line}`, title: item.title, failure: item.failure });
    }
  } catch (error) {
    if (!(error instanceof ImportRefusal)) throw error;
    if (error.remark.kind !== 'file-no-videos')
      throw new LibraryFailure('feed-unreadable', { cause: error.message });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
  // A guid that several videos share, such as those of one item, names none of them.
  const feedHash = hashOf([url]);
  const guidIds = videos.map((video) => guidIdOf(video, feedHash));
  const uses = countBy(guidIds, (id) => id);
  const own = guidIds.map((id) => (uses[id] === 1 ? id : undefined));
  return [...videos.map((video, position) => toVideo(video, own[position])), ...failed];
}

export const feed: Adapter = {
  readAddress(typed) {
    const url = URL.parse(typed);
    return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url.href : null;
  },
  isPartial: () => true,
  async *list({ address, client }) {
    for (const videos of chunk(await readFeed(await client.download(address), address), PAGE_SIZE))
      yield { videos };
  },
};
