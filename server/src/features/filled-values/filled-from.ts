import { pick } from 'es-toolkit';

import { FILLED_FIELDS, frameNameOf } from './contract';
import type { OriginField } from './contract';
import type { UncheckedVideo } from '../../contracts/video';
import type { Sql } from '../../platform/database/database';
import { findFilled } from './filled-values-table';
import { originOf } from './origins';

/** The video's values that were filled in from one of its fields. A bulk edit's frame is known by its name alone. */
export async function filledFrom(
  sql: Sql,
  video: UncheckedVideo,
  field: OriginField,
): Promise<UncheckedVideo> {
  const origin = originOf(video, field);
  if (origin === null) return {};
  const filled = await findFilled(sql, origin, pick(video, FILLED_FIELDS));
  const isFrame =
    field === 'file' && Object(video.thumbnail).name === frameNameOf(String(Object(video.file).name));
  return isFrame ? { ...filled, thumbnail: video.thumbnail } : filled;
}
