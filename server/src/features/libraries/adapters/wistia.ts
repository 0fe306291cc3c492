import { z } from 'zod';

import { count, listOf, part, text, toChapters } from '../../../video/provider-items/schemas';
import { readWistiaItem, wistiaItem } from '../../../video/provider-items/wistia';
import type { Adapter } from './adapter';
import { listedOf } from './listed-video';

const API = 'https://api.wistia.com/modern';

const page = z.array(wistiaItem);
const chapterList = listOf({ title: text, time: count, deleted: text });
const customizations = z.object({ chapterList, plugin: part({ chapters: part({ chapterList }) }) });

const headersOf = (secret: string | null): Record<string, string> => ({
  authorization: `Bearer ${secret}`,
  'x-wistia-api-version': '2026-03',
});

export const wistia: Adapter = {
  /** Only an empty page is the end: a short one may be all that Wistia gives at once. */
  async *list({ secret, client }) {
    for (let number = 1; ; number += 1) {
      const query = { type: 'Video', page: number, per_page: 100 };
      const medias = await client.json({ url: `${API}/medias`, query, headers: headersOf(secret) }, page);
      if (medias.length === 0) return;
      yield { videos: medias.map((media) => listedOf('wistia', readWistiaItem(media))) };
    }
  },

  async chaptersOf(mediaId, { secret, client }) {
    const request = { url: `${API}/medias/${mediaId}/customizations`, headers: headersOf(secret) };
    const reply = await client.json(request, customizations);
    const chapters = reply.plugin?.chapters?.chapterList ?? reply.chapterList ?? [];
    return toChapters(
      chapters
        .filter(({ deleted }) => deleted !== 'true')
        .map(({ title, time: start }) => ({ name: title, start })),
    );
  },
};
