import { z } from 'zod';

import type { WebAnswer } from '../../../platform/http/web-answer';
import { count, id, itemOf, part, text } from '../../../video/provider-items/schemas';
import { readYouTubeItem, youTubeItem, youTubePlayerOf } from '../../../video/provider-items/youtube';
import { LibraryFailure } from '../failure';
import type { Adapter, Connection, ListedPage, ListedVideo } from './adapter';
import { readFeed } from './feed';
import { listedOf, unreadable } from './listed-video';
import { readYouTubeAddress } from './youtube-address';

const API = 'https://youtube.googleapis.com/youtube/v3';
const SITE = 'https://www.youtube.com';
const PAGE_SIZE = 50;

const channels = z.object({
  items: z.array(itemOf({ contentDetails: part({ relatedPlaylists: part({ uploads: id }) }) })).default([]),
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

/** The feed needs the channel's id, and the API knows no custom address. The channel's page names the id. */
async function channelOnPage({ address, client }: Connection): Promise<string> {
  const page = (await client.download(`${SITE}/${address}`)).toString();
  const channel = /(?:videos\.xml\?channel_id=|rel="canonical" href="[^"]{0,40}\/channel\/)(UC[\w-]+)/.exec(
    page,
  )?.[1];
  if (!channel) throw new LibraryFailure('channel-unresolved');
  return channel;
}

async function* listFeed(connection: Connection): AsyncGenerator<ListedPage> {
  const [kind, name] = connection.address.split('/');
  const query =
    kind === 'playlist'
      ? `playlist_id=${name}`
      : `channel_id=${kind === 'channel' ? name : await channelOnPage(connection)}`;
  for await (const page of readFeed(await connection.client.download(`${SITE}/feeds/videos.xml?${query}`))) {
    // Under the API's ids and players, so that a key that is added later finds the same videos.
    const listed = page.videos.map((video): ListedVideo => {
      if (!('values' in video)) return video;
      const { playerUrl, pageUrl, title, description, thumbnailUrl, publicationDate, viewCount } =
        video.values;
      const videoId = /(?:\/v\/|\/embed\/|\/shorts\/|[?&]v=)([\w-]+)/.exec(playerUrl ?? pageUrl ?? '')?.[1];
      if (!videoId) return unreadable('youtube', null, title);
      const texts = { title, description: description ?? null, chapters: null };
      const values = {
        ...texts,
        thumbnailUrl,
        publicationDate,
        viewCount,
        playerUrl: youTubePlayerOf(videoId),
      };
      return { id: videoId, values };
    });
    yield { videos: listed };
  }
}

async function* listApi(connection: Connection): AsyncGenerator<ListedPage> {
  const { address, secret, client } = connection;
  const ask = <Schema extends z.ZodType>(
    path: string,
    query: object,
    schema: Schema,
  ): Promise<z.output<Schema>> =>
    client.json({ url: `${API}/${path}`, query: { ...query, key: secret }, failureIn }, schema);

  async function findPlaylist(): Promise<string> {
    const [kind, name] = address.split('/');
    if (kind === 'playlist' && name) return name;
    const filter = !name
      ? { forHandle: address }
      : kind === 'user'
        ? { forUsername: name }
        : { id: kind === 'channel' ? name : await channelOnPage(connection) };
    const { items } = await ask('channels', { part: 'contentDetails', ...filter }, channels);
    const uploads = items[0]?.contentDetails?.relatedPlaylists?.uploads;
    if (!uploads) throw new LibraryFailure('not-found', { host: 'YouTube' });
    return uploads;
  }

  const playlistId = await findPlaylist();
  let pageToken: string | null | undefined;
  do {
    const query = { part: 'contentDetails', playlistId, maxResults: PAGE_SIZE, pageToken };
    const page = await ask('playlistItems', query, playlistItems);
    const ids = page.items.map(({ contentDetails }) => contentDetails?.videoId);
    const known = ids.filter(Boolean).join();
    const parts = 'snippet,contentDetails,status,statistics,liveStreamingDetails,localizations';
    const { items } = known ? await ask('videos', { part: parts, id: known }, videos) : { items: [] };
    const byId = new Map(items.map((item) => [item.id, item]));
    // An answer without an id may be that of a video that seems to be missing.
    const areAllNamed = items.every((item) => item.id);
    yield {
      videos: ids.map((videoId): ListedVideo => {
        const item = videoId && byId.get(videoId);
        if (item) return listedOf('youtube', readYouTubeItem(item));
        // YouTube leaves private and deleted videos out of its answer.
        return videoId && areAllNamed ? { id: videoId, unavailable: 'gone' } : unreadable('youtube', videoId);
      }),
      total: page.pageInfo?.totalResults,
    };
    pageToken = page.nextPageToken;
  } while (pageToken);
}

export const youtube: Adapter = {
  readAddress: readYouTubeAddress,
  isPartial: (secret) => secret === null,
  totalIsEstimate: true,
  list: (connection) => (connection.secret === null ? listFeed(connection) : listApi(connection)),
};
