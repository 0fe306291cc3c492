import { z } from 'zod';

import { muxItem, readMuxItem } from '../../../video/provider-items/mux';
import { text } from '../../../video/provider-items/schemas';
import { LibraryFailure } from '../failure';
import type { Adapter } from './adapter';
import { listedOf } from './listed-video';

const page = z.object({ next_cursor: text, data: z.array(muxItem) });

export const mux: Adapter = {
  async *list({ secret, client }) {
    if (!secret?.includes(':')) throw new LibraryFailure('secret-invalid.mux');
    const headers = { authorization: `Basic ${Buffer.from(secret).toString('base64')}` };
    let cursor: string | null | undefined;
    do {
      const request = { url: 'https://api.mux.com/video/v1/assets', query: { limit: 100, cursor }, headers };
      const reply: z.output<typeof page> = await client.json(request, page);
      yield { videos: reply.data.map((asset) => listedOf('mux', readMuxItem(asset))) };
      cursor = reply.next_cursor;
    } while (cursor);
  },
};
