import { z } from 'zod';

import type { LibraryRemark } from '../contract';
import { BUNNY_FINISHED, bunnyItem, readBunnyItem } from '../../../video/provider-items/bunny';
import type { BunnyDelivery } from '../../../video/provider-items/bunny';
import { count, flag, text } from '../../../video/provider-items/schemas';
import { LibraryFailure } from '../failure';
import type { Adapter, Connection, ListedVideo } from './adapter';
import { listedOf, oneByOne } from './listed-video';

const page = z.object({ totalItems: count, items: z.array(bunnyItem) });

const requestOf = ({ address, secret }: Connection, path = '') => ({
  url: `https://video.bunnycdn.com/library/${address}/videos${path}`,
  headers: { accesskey: String(secret) },
});

/** The list names no file's URL. One video's player data does. */
async function askDelivery(connection: Connection, guid: string): Promise<BunnyDelivery> {
  const schema = z.object({ thumbnailUrl: text, tokenAuthEnabled: flag });
  try {
    const play = await connection.client.json(requestOf(connection, `/${guid}/play`), schema);
    return { zone: URL.parse(play.thumbnailUrl ?? '')?.origin, isSigned: play.tokenAuthEnabled === true };
  } catch (error) {
    const kind = error instanceof LibraryFailure && error.remark.kind;
    // The key has just been accepted, so what is missing is a viewer's token.
    if (kind === 'secret-refused') return { isSigned: true };
    if (kind === 'not-found') return {};
    throw error;
  }
}

/** A crawler sends no `Referer`, and a new library at Bunny refuses such requests. `null` without a thumbnail. */
async function checkThumbnail(
  { client }: Connection,
  videos: ListedVideo[],
): Promise<LibraryRemark[] | null> {
  const url = videos.flatMap((video) => ('values' in video && video.values.thumbnailUrl) || [])[0];
  if (!url || !URL.canParse(url)) return null;
  const outcome = await client.probe(url);
  return !outcome.failure && outcome.status === 403 ? [{ kind: 'thumbnails-blocked' }] : [];
}

export const bunny: Adapter = {
  readAddress: (typed) => /(?:^|\/(?:stream|library|embed|play)\/)(\d+)(?:$|[/?#])/.exec(typed)?.[1] ?? null,

  async *list(connection) {
    const delivery: BunnyDelivery = {};
    let isChecked = false;
    for (let number = 1, listed = 0; ; number += 1) {
      const query = { page: number, itemsPerPage: 100, orderBy: 'date' };
      const { items, totalItems } = await connection.client.json({ ...requestOf(connection), query }, page);
      const finished = items.find(({ guid, status }) => guid && status === BUNNY_FINISHED)?.guid;
      if (finished && delivery.isSigned === undefined)
        Object.assign(delivery, await askDelivery(connection, finished));
      const videos = items.map((item) =>
        listedOf('bunny', readBunnyItem(item, connection.address, delivery)),
      );
      const notices: LibraryRemark[] | null = isChecked ? [] : await checkThumbnail(connection, videos);
      isChecked = notices !== null;
      yield { videos, total: totalItems, notices: notices ?? [] };
      listed += items.length;
      if (items.length === 0 || listed >= (totalItems ?? Infinity)) return;
    }
  },

  inquiryOf: (connection) =>
    oneByOne(async (guid) => {
      const item = await connection.client.find(requestOf(connection, `/${guid}`), bunnyItem);
      const delivery = item?.status === BUNNY_FINISHED ? await askDelivery(connection, guid) : {};
      return item && listedOf('bunny', readBunnyItem(item, connection.address, delivery));
    }),
};
