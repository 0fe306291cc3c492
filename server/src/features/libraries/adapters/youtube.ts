import { chunk } from 'es-toolkit';
import { z } from 'zod';

import type { WebAnswer } from '../../../platform/http/web-answer';
import { count, id, itemOf, part, text } from '../../../video/provider-items/schemas';
import { readYouTubeItem, youTubeItem, youTubePlayerOf } from '../../../video/provider-items/youtube';
import { LibraryFailure } from '../failure';
import type { Adapter, Answer, Connection, Inquiry, ListedPage, ListedVideo } from './adapter';
import { listedOf, unreadable } from './listed-video';
import type { ApiRequest } from './provider-client';
import { readYouTubeAddress } from './youtube-address';
import { channelOnPage, knownChannelOf, playlistOf } from './youtube-channel';
import { listFeed, oembedInquiry } from './youtube-feed';

const API = 'https://youtube.googleapis.com/youtube/v3';
const PAGE_SIZE = 50;
const VIDEO_PARTS = 'snippet,contentDetails,status,statistics,liveStreamingDetails,localizations';

const channels = z.object({
  items: z
    .array(itemOf({ id, contentDetails: part({ relatedPlaylists: part({ uploads: id }) }) }))
    .default([]),
});
const playlistItems = z.object({
  items: z.array(itemOf({ contentDetails: part({ videoId: id }) })),
  nextPageToken: text,
  pageInfo: part({ totalResults: count }),
});
const videos = z.object({ items: z.array(youTubeItem) });

/** Google answers a bad key with 400, and a spent quota with 403. */
function failureIn({ status, body, url }: WebAnswer): LibraryFailure | undefined {
  const reply = body.toString();
  const provider = 'YouTube';
  if (/"(?:quotaExceeded|dailyLimitExceeded)"/.test(reply))
    return new LibraryFailure('quota-spent', { provider });
  if (status === 403 && /"(?:userR|r)ateLimitExceeded"/.test(reply))
    return new LibraryFailure('rate-limited', { host: new URL(url).host });
  if (status === 400 && /keyInvalid|keyExpired|API[_ ]KEY/i.test(reply))
    return new LibraryFailure('secret-refused', { provider, status });
  return undefined;
}

const requestOf = ({ secret }: Connection, path: string, query: ApiRequest['query']): ApiRequest => ({
  url: `${API}/${path}`,
  query: { ...query, key: secret },
  failureIn,
});

async function findUploads(connection: Connection): Promise<string> {
  const { address, client, memory } = connection;
  const [kind, name] = address.split('/');
  // The API knows no custom URL, so that takes the channel's page.
  const channel = knownChannelOf(connection) ?? (kind === 'c' ? await channelOnPage(connection) : undefined);
  const filter = channel ? { id: channel } : name ? { forUsername: name } : { forHandle: address };
  const request = requestOf(connection, 'channels', { part: 'contentDetails', ...filter });
  const [found] = (await client.json(request, channels)).items;
  const uploads = found?.contentDetails?.relatedPlaylists?.uploads;
  if (!uploads) throw new LibraryFailure('not-found', { host: 'YouTube' });
  memory.channelId = found.id ?? channel;
  return uploads;
}

/** By id, what YouTube says of each video, and its channel. It leaves private and deleted videos out. */
async function askVideos(
  connection: Connection,
  ids: string[],
): Promise<Map<string, { video: ListedVideo; channel?: string | null }>> {
  if (ids.length === 0) return new Map();
  const request = requestOf(connection, 'videos', { part: VIDEO_PARTS, id: ids.join() });
  const { items } = await connection.client.json(request, videos);
  // An item without an id may be that of a video that seems to be left out.
  const doubtful = items.every((item) => item.id) ? [] : ids;
  return new Map([
    ...doubtful.map((one) => [one, { video: unreadable('youtube', one) }] as const),
    ...items.map((item) => {
      const video = listedOf('youtube', readYouTubeItem(item));
      return [item.id ?? '', { video, channel: item.snippet?.channelId }] as const;
    }),
  ]);
}

async function* listApi(connection: Connection): AsyncGenerator<ListedPage> {
  const { client } = connection;
  const playlist = playlistOf(connection);
  const playlistId = playlist ?? (await findUploads(connection));
  let pageToken: string | null | undefined;
  do {
    const query = { part: 'contentDetails', playlistId, maxResults: PAGE_SIZE, pageToken };
    const request = requestOf(connection, 'playlistItems', query);
    // A channel that has no video has no playlist of uploads either.
    const page = await (playlist || pageToken ? client.json : client.find)(request, playlistItems);
    if (!page) return yield { videos: [], total: 0 };
    const ids = page.items.map(({ contentDetails }) => contentDetails?.videoId);
    const known = await askVideos(
      connection,
      ids.flatMap((one) => one ?? []),
    );
    yield {
      videos: ids.map((one): ListedVideo => {
        if (!one) return unreadable('youtube');
        return known.get(one)?.video ?? { id: one, playerUrl: youTubePlayerOf(one), unavailable: 'gone' };
      }),
      total: page.pageInfo?.totalResults,
    };
    pageToken = page.nextPageToken;
  } while (pageToken);
}

/** A channel's uploads end at the newest 20,000, so the older ones are followed by their ids. */
function apiInquiry(connection: Connection): Inquiry | null {
  const playlist = playlistOf(connection);
  if (playlist && !/^UU[\w-]{22}$/.test(playlist)) return null;
  return {
    perRun: Infinity,
    includesWithdrawn: true,
    async *ask(ids) {
      const own = playlist?.replace('UU', 'UC') ?? knownChannelOf(connection);
      for (const some of chunk(ids, PAGE_SIZE)) {
        const known = await askVideos(connection, some);
        yield some.map((one): Answer => {
          const { video, channel } = known.get(one) ?? {};
          if (!video) return { id: one, absence: 'denied' };
          return own && channel && channel !== own ? { id: one, absence: 'elsewhere' } : video;
        });
      }
    },
  };
}

export const youtube: Adapter = {
  readAddress: readYouTubeAddress,
  isPartial: (secret) => secret === null,
  totalIsEstimate: true,
  list: (connection) => (connection.secret === null ? listFeed(connection) : listApi(connection)),
  inquiryOf: (connection) =>
    connection.secret === null ? oembedInquiry(connection) : apiInquiry(connection),
};
