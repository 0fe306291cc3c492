import { z } from 'zod';

import { count, itemOf, listOf, maybe, part, text, toChapters } from '../../../video/provider-items/schemas';
import { readWistiaItem, wistiaItem } from '../../../video/provider-items/wistia';
import { LibraryFailure } from '../failure';
import type { Adapter } from './adapter';
import { listedOf, oneByOne, withheld } from './listed-video';
import type { ApiRequest } from './provider-client';

const API = 'https://api.wistia.com/modern';
const FOLDER =
  /(?:^|^(?:https?:\/\/)?[\w-]+\.wistia\.com\/(?:[\w-]+\/)*(?:folders|projects)\/)([a-z\d]+)(?:$|(?<=\/\w+)[/?#])/i;

const page = z.array(z.intersection(wistiaItem, itemOf({ cursor: text })));
/** Wistia writes its switches as text. */
const isOn = maybe(z.union([z.boolean(), z.stringbool()]));
const chapterList = listOf({ title: text, time: count, deleted: isOn });
const customizations = z.object({
  chapterList,
  plugin: part({ chapters: part({ chapterList }), passwordProtectedVideo: part({ on: isOn }) }),
  private: part({ password_protect_on: isOn }),
});

const requestOf = (secret: string | null, path: string): ApiRequest => ({
  url: `${API}/medias${path}`,
  headers: { authorization: `Bearer ${secret}`, 'x-wistia-api-version': '2026-03' },
});

/** The plugin is on unless it says otherwise. */
function hasPassword({ plugin, private: settings }: z.output<typeof customizations>): boolean {
  const lock = plugin?.passwordProtectedVideo;
  return (
    settings?.password_protect_on === true ||
    (lock ? (lock.on ?? settings?.password_protect_on ?? true) : false)
  );
}

export const wistia: Adapter = {
  /** Without a folder, the library is the whole account. */
  readAddress: (typed) => (typed === '' ? '' : (FOLDER.exec(typed)?.[1] ?? null)),
  hidesPasswords: true,

  /**
   * By cursor, because with page numbers a deletion meanwhile hides another video. Only an empty page is the end:
   * a short one may be all that Wistia gives at once.
   */
  async *list({ address, secret, client }) {
    const failureIn: ApiRequest['failureIn'] = ({ status }) =>
      status === 400 && address ? new LibraryFailure('not-found', { host: 'Wistia' }) : undefined;
    let position: ApiRequest['query'] = { 'cursor[enabled]': 1 };
    for (let number = 1; ; number += 1) {
      const query = { type: 'Video', folder_id: address || null, per_page: 100, ...position };
      const medias: z.output<typeof page> = await client.json(
        { ...requestOf(secret, ''), query, failureIn },
        page,
      );
      if (medias.length === 0) return;
      yield { videos: medias.map((media) => listedOf('wistia', readWistiaItem(media))) };
      // Wistia's description allows a video without a cursor.
      const cursor = medias.at(-1)?.cursor;
      position = cursor ? { 'cursor[enabled]': 1, 'cursor[after]': cursor } : { page: number + 1 };
    }
  },

  inquiryOf: ({ address, secret, client }) =>
    address
      ? null
      : oneByOne(async (id) => {
          const media = await client.find(requestOf(secret, `/${id}`), wistiaItem);
          return media && listedOf('wistia', readWistiaItem(media));
        }),

  async complete(video, { secret, client }) {
    const reply = await client.json(requestOf(secret, `/${video.id}/customizations`), customizations);
    if (hasPassword(reply)) return withheld(video.id, video.values, 'password');
    const listed = reply.plugin?.chapters?.chapterList ?? reply.chapterList ?? [];
    const chapters = toChapters(
      listed.filter(({ deleted }) => !deleted).map(({ title, time }) => ({ name: title, start: time })),
    );
    return { ...video, values: { ...video.values, chapters } };
  },
};
