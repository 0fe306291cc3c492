import { LIMITS } from '../../contracts/limits';
import { fileTypeOf } from '../file-types';
import { providerVideoOf } from '../providers/recognize';
import { excerpt } from '../../platform/text';
import { checkFormat, urlOrUpload } from './given-address';
import type { Playback } from './playback';
import type { Subject } from './subject';

/** How image services are asked for one frame of a video, under the video's own name. */
const ASKS_FOR_FRAME =
  /mode=frame|video\/snapshot|[?&](?:vframe|video-thumbnail)|\b(?:f_|fm=|format=)(?:jpe?g|png|webp)/i;

function mayBeImage(url: URL, mime: unknown): boolean {
  const type = fileTypeOf(url, mime);
  if (type === 'video' && !mime) return ASKS_FOR_FRAME.test(url.href);
  return type ? type === 'image' : (providerVideoOf(url)?.form ?? 'file') === 'file';
}

export function thumbnailRule(
  subject: Subject,
  hosting: Playback['hosting'],
  isLookedUp = false,
): string | null {
  const { report } = subject;
  const given = urlOrUpload(subject, 'thumbnailUrl', 'thumbnail');
  if (!given) {
    if (hosting?.thumbnail) return hosting.thumbnail;
    if (!hosting || !hosting.provider.oembed?.givesThumbnail) report('thumbnail-missing', 'thumbnail');
    else
      report(`thumbnail-missing.${isLookedUp ? 'lookup' : 'provider'}`, 'thumbnail', {
        provider: hosting.provider.name,
      });
    return null;
  }

  const { field, typed, url, expiry, media: { mime, width, height } = {} } = given;
  if (expiry) {
    report(expiry, field);
    return null;
  }
  if (!url || !mayBeImage(url, mime)) {
    report('thumbnail-invalid', field, { value: excerpt(typed) });
    return null;
  }
  if (width && height && (width < LIMITS.thumbnailWidth || height < LIMITS.thumbnailHeight)) {
    report('thumbnail-small', field, { width, height });
  }
  checkFormat(subject, field, url);
  return url.href;
}
