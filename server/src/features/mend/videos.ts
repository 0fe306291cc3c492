import { FILE_UID, VIDEO_UID } from '../../contracts/ids';
import { isBlank } from '../../platform/text';
import { sourceOf } from '../../sitemap/setup';
import type { SourceVideo } from '../../video/source-video';
import { createSlugMaker } from '../video-type';
import { dataOf, videoOfRow } from '../writer';
import type { Row, Versions } from '../writer';
import type { Context } from './context';
import type { Change } from './plan';
import { Skipped } from './skipped';
import type { Target } from './targets-table';

/** Stands for a frame that the browser has yet to capture. */
export const FRAME_TO_COME = -1;
const STAND_IN_FRAME = { url: '/uploads/frame.jpg', mime: 'image/jpeg', width: 1280, height: 720 };

/** An entry that the sitemap does not know stands for its first video. */
const among = (videos: SourceVideo[], { item, state }: Target): SourceVideo | undefined =>
  state === null ? videos[0] : videos.find((video) => video.item === item);

/** The target's video in one version of its entry. */
export async function videoIn(
  { setup }: Context,
  target: Target,
  entry: Versions,
  row: Row,
): Promise<SourceVideo> {
  if (entry.uid === VIDEO_UID) return videoOfRow(entry, row);
  const source = sourceOf(setup, entry.uid);
  const videos = await (row === entry.published
    ? source.read([row.id])
    : source.preview({ ...entry, values: {} }));
  const video = among(videos, target);
  if (!video) throw new Skipped(target.state === null ? 'no-video' : 'gone');
  return video;
}

/** The video that publishing the draft would give, with these values in it. */
export async function videoWith(
  { core: { strapi }, setup }: Context,
  target: Target,
  entry: Versions,
  changes: Change[],
): Promise<SourceVideo | undefined> {
  const values: Record<string, unknown> = {};
  const isFrameToCome = changes.some(({ field, after }) => field === 'thumbnail' && after === FRAME_TO_COME);
  for (const { field, path, after } of changes) {
    const isFile = (field === 'thumbnail' || field === 'file') && typeof after === 'number';
    values[path] = isFile ? await strapi.db.query(FILE_UID).findOne({ where: { id: after } }) : after;
  }
  let video: SourceVideo | undefined;
  if (entry.uid === VIDEO_UID) {
    const row = { ...entry.draft, ...values };
    // A save gives a slug to a video that would have no page.
    if (isBlank(row.slug) && isBlank(row.pageUrl) && !isBlank(row.title))
      row.slug = await createSlugMaker(strapi)(row);
    video = videoOfRow(entry, row);
  } else {
    video = among(
      await sourceOf(setup, entry.uid).preview({ ...entry, values: dataOf(values, entry.draft) }),
      target,
    );
  }
  return video && isFrameToCome ? { ...video, video: { ...video.video, thumbnail: STAND_IN_FRAME } } : video;
}
