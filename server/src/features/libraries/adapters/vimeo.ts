import { z } from 'zod';

import { count, itemOf, part, text, toChapters } from '../../../video/provider-items/schemas';
import { readVimeoItem, VIMEO_FIELDS, vimeoItem } from '../../../video/provider-items/vimeo';
import type { Adapter } from './adapter';
import { listedOf, oneByOne } from './listed-video';

const API = 'https://api.vimeo.com';

const page = z.object({ total: count, paging: part({ next: text }), data: z.array(vimeoItem) });

/** Vimeo allows more requests to those who name the fields that they want. */
const FIELDS = VIMEO_FIELDS.join().replace('user', 'user.name');

const headersOf = (secret: string | null): Record<string, string> => ({
  authorization: `Bearer ${secret}`,
  accept: 'application/vnd.vimeo.*+json;version=3.4',
});

export const vimeo: Adapter = {
  async *list({ secret, client }) {
    // By number, and not by the reply's own link, which could lead the token anywhere.
    for (let number = 1; ; number += 1) {
      const query = { per_page: 100, page: number, sort: 'date', fields: FIELDS };
      const reply = await client.json({ url: `${API}/me/videos`, query, headers: headersOf(secret) }, page);
      yield { videos: reply.data.map((item) => listedOf('vimeo', readVimeoItem(item))), total: reply.total };
      if (!reply.paging?.next) return;
    }
  },

  inquiryOf: ({ secret, client }) =>
    oneByOne(async (id) => {
      const request = { url: `${API}/videos/${id}`, query: { fields: FIELDS }, headers: headersOf(secret) };
      const item = await client.find(request, vimeoItem);
      return item && listedOf('vimeo', readVimeoItem(item));
    }),

  async complete(video, { secret, client }) {
    const { data } = await client.json(
      {
        url: `${API}/videos/${video.id}/chapters`,
        query: { per_page: 100, fields: 'title,timecode' },
        headers: headersOf(secret),
        isOptional: true,
      },
      z.object({ data: z.array(itemOf({ title: text, timecode: count })) }),
    );
    const chapters = toChapters(data.map(({ title, timecode }) => ({ name: title, start: timecode })));
    return { ...video, values: { ...video.values, chapters } };
  },
};
