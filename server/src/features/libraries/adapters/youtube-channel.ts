import { LibraryFailure } from '../failure';
import type { Connection } from './adapter';

export const YOUTUBE_SITE = 'https://www.youtube.com';

export const playlistOf = ({ address }: Connection): string | undefined =>
  /^playlist\/(.+)/.exec(address)?.[1];

/** The channel's id, if the library's URL holds it or an earlier run has found it. */
export const knownChannelOf = ({ address, memory }: Connection): string | undefined =>
  /^channel\/(.+)/.exec(address)?.[1] ?? memory.channelId;

/** Only as a last resort: from some countries, YouTube sends its consent page instead. */
export async function channelOnPage({ address, client }: Connection): Promise<string> {
  const page = (await client.download(`${YOUTUBE_SITE}/${address}`)).toString();
  const channel = /(?:videos\.xml\?channel_id=|rel="canonical" href="[^"]{0,40}\/channel\/)(UC[\w-]+)/.exec(
    page,
  )?.[1];
  if (!channel) throw new LibraryFailure('channel-unresolved');
  return channel;
}
