import { createHash } from 'node:crypto';

import { LIMITS } from '../../contracts/limits';
import { isSeated } from '../../domain/entry';
import type { SeatedEntry } from '../../domain/entry';
import { lastingKeyOf } from '../../domain/source-video';
import { writeFeed } from '../../formats/media-rss';
import type { FeedChannel, FeedItem } from '../../formats/media-rss';
import { readStoredVideo } from '../../formats/stored-video';
import type { Sql } from '../../storage/database';
import { newestEntries } from '../../storage/entries';

function itemOf(entry: SeatedEntry): FeedItem {
  const { page, xml } = entry.candidate;
  return {
    id: createHash('sha1').update(lastingKeyOf(entry)).digest('hex'),
    page,
    video: readStoredVideo(xml),
  };
}

/** Media RSS of the newest videos that a host lists. */
export async function renderFeed(sql: Sql, channel: FeedChannel): Promise<string> {
  const entries = await newestEntries(sql, channel.host, LIMITS.videosPerFeed);
  return writeFeed(
    channel,
    entries.flatMap((entry) => (isSeated(entry) ? [itemOf(entry)] : [])),
  );
}
