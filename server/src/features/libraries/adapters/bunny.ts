import { z } from 'zod';

import { BUNNY_FINISHED, bunnyItem, readBunnyItem } from '../../../video/provider-items/bunny';
import type { BunnyDelivery } from '../../../video/provider-items/bunny';
import { count, flag, text } from '../../../video/provider-items/schemas';
import { LibraryFailure } from '../failure';
import type { Adapter, Connection } from './adapter';
import { listedOf } from './listed-video';

const page = z.object({ totalItems: count, items: z.array(bunnyItem) });

const requestOf = ({ address, secret }: Connection, path = '') => ({
  url: `https://video.bunnycdn.com/library/${address}/videos${path}`,
  headers: { accesskey: String(secret) },
});

/** The list names no file's address. One video's player data does. */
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

export const bunny: Adapter = {
  readAddress: (typed) => /(?:^|\/(?:stream|library|embed|play)\/)(\d+)(?:$|[/?#])/.exec(typed)?.[1] ?? null,

  async *list(connection) {
    const delivery: BunnyDelivery = {};
    for (let number = 1, listed = 0; ; number += 1) {
      const query = { page: number, itemsPerPage: 100, orderBy: 'date' };
      const { items, totalItems } = await connection.client.json({ ...requestOf(connection), query }, page);
      const finished = items.find(({ guid, status }) => guid && status === BUNNY_FINISHED)?.guid;
      if (finished && delivery.isSigned === undefined)
        Object.assign(delivery, await askDelivery(connection, finished));
      delivery.marksPublic ||= items.some(({ isPublic }) => isPublic);
      const videos = items.map((item) =>
        listedOf('bunny', readBunnyItem(item, connection.address, delivery)),
      );
      yield { videos, total: totalItems };
      listed += items.length;
      if (items.length === 0 || listed >= (totalItems ?? Infinity)) return;
    }
  },
};
