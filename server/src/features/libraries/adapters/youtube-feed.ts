// A YouTube library without a key: its feed, and oEmbed for the videos that the feed no longer holds.
import { youTubePlayerOf } from '../../../video/provider-items/youtube';
import { LibraryFailure } from '../failure';
import type { Answer, Connection, Inquiry, ListedPage, ListedVideo } from './adapter';
import { readFeed } from './feed';
import { unreadable } from './listed-video';
import { channelOnPage, knownChannelOf, playlistOf, YOUTUBE_SITE } from './youtube-channel';

const ASKED_PER_RUN = 10;

/** Under the API's ids and players, so that a key that is added later finds the same videos. */
function asYouTubeVideo(video: ListedVideo): ListedVideo {
  if (!('values' in video)) return video;
  const { playerUrl, pageUrl, title, description, thumbnailUrl, publicationDate, viewCount } = video.values;
  const id = /(?:\/v\/|\/embed\/|\/shorts\/|[?&]v=)([\w-]+)/.exec(playerUrl ?? pageUrl ?? '')?.[1];
  if (!id) return unreadable('youtube', null, title);
  const texts = { title, description: description ?? null, chapters: null };
  return {
    id,
    values: { ...texts, thumbnailUrl, publicationDate, viewCount, playerUrl: youTubePlayerOf(id) },
  };
}

export async function* listFeed(connection: Connection): AsyncGenerator<ListedPage> {
  const { client, memory } = connection;
  const playlist = playlistOf(connection);
  if (!playlist) memory.channelId = knownChannelOf(connection) ?? (await channelOnPage(connection));
  const body = await client.download(`${YOUTUBE_SITE}/feeds/videos.xml`, {
    query: playlist ? { playlist_id: playlist } : { channel_id: memory.channelId },
    retries404: true,
    failureIn: ({ status }) =>
      status === 404 || status === 500 ? new LibraryFailure('feed-missing', { status }) : undefined,
  });
  // A channel's uploads are a playlist too, with the newest first.
  const kind = playlist && !playlist.startsWith('UU') ? 'first-only' : 'newest-only';
  yield { videos: (await readFeed(body)).map(asYouTubeVideo), notices: [{ kind }] };
}

/** `null` if oEmbed tells nothing now. It cannot tell an unlisted video from a public one. */
async function askOembed({ client }: Connection, id: string): Promise<Answer | null> {
  const outcome = await client.oembed(`${YOUTUBE_SITE}/oembed`, `${YOUTUBE_SITE}/watch?v=${id}`);
  if (outcome.failure) return null;
  if (outcome.status === 401) return { id, unavailable: 'not-embeddable' };
  if (outcome.status === 403) return { id, unavailable: 'private' };
  if (outcome.status === 404) return { id, absence: 'denied' };
  if (outcome.status === 429) throw new LibraryFailure('rate-limited', { host: new URL(outcome.url).host });
  try {
    const { title } = JSON.parse(outcome.body.toString());
    const isFound = outcome.status === 200 && typeof title === 'string';
    return isFound ? { id, values: { title, playerUrl: youTubePlayerOf(id) } } : null;
  } catch {
    return null;
  }
}

/** The answers that YouTube also gives to a server that it has blocked. */
const isRefusal = (answer: Answer | null): boolean =>
  answer !== null && ('absence' in answer || ('unavailable' in answer && answer.unavailable === 'private'));

export const oembedInquiry = (connection: Connection): Inquiry => ({
  perRun: ASKED_PER_RUN,
  includesWithdrawn: true,
  async *ask(ids, listedId) {
    let toCompare = listedId;
    for (const id of ids) {
      const answer = await askOembed(connection, id);
      // A refusal counts only if a video of the feed gets none.
      if (isRefusal(answer) && toCompare) {
        if (isRefusal(await askOembed(connection, toCompare))) throw new LibraryFailure('oembed-refused');
        toCompare = undefined;
      }
      yield answer ? [answer] : [];
    }
  },
});
