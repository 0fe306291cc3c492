import { z } from 'zod';

import { muxItem, readMuxItem } from '../../../video/provider-items/mux';
import { text } from '../../../video/provider-items/schemas';
import { LibraryFailure } from '../failure';
import type { Adapter } from './adapter';
import { listedOf, oneByOne } from './listed-video';

const ASSETS = 'https://api.mux.com/video/v1/assets';

const page = z.object({ next_cursor: text, data: z.array(muxItem) });

function headersOf(secret: string | null): Record<string, string> {
  if (!secret?.includes(':')) throw new LibraryFailure('secret-invalid.mux');
  return { authorization: `Basic ${Buffer.from(secret).toString('base64')}` };
}

export const mux: Adapter = {
  async *list({ secret, client }) {
    let cursor: string | null | undefined;
    do {
      const request = { url: ASSETS, query: { limit: 100, cursor }, headers: headersOf(secret) };
      const reply: z.output<typeof page> = await client.json(request, page);
      yield { videos: reply.data.map((asset) => listedOf('mux', readMuxItem(asset))) };
      cursor = reply.next_cursor;
    } while (cursor);
  },

  inquiryOf: ({ secret, client }) =>
    oneByOne(async (id) => {
      const request = { url: `${ASSETS}/${id}`, headers: headersOf(secret) };
      const reply = await client.find(request, z.object({ data: muxItem }));
      return reply && listedOf('mux', readMuxItem(reply.data));
    }),
};
