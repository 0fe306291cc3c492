import { LIMITS } from '../../contracts/limits';
import type { MediaFile, VideoField } from '../../contracts/video';
import { isBlank } from '../../platform/text';
import { extensionOf } from '../addresses';
import { readVideoAddress } from '../embeds/pasted';
import { isExpiring } from '../signed-urls';
import type { Subject } from './subject';

/** Only known formats are named, because an unknown extension, or none, is normal in an address. */
const UNREAD_FORMATS = new Set([
  ...['flv', 'f4v', 'swf', 'ra', 'rmvb', 'mts', 'm2ts', 'mxf', 'ogm', 'dv', 'mpd', 'f4m'],
  ...['tif', 'tiff', 'heic', 'heif', 'ico', 'psd'],
]);

/** An address as the editor gave it: typed, or chosen from the Media Library. */
export interface GivenAddress {
  field: VideoField;
  typed: unknown;
  /** `null` if it is no usable web address. */
  url: URL | null;
  media?: Partial<MediaFile>;
  expiry: 'url-expiring' | 'url-expiring.private' | null;
}

function given(field: VideoField, typed: unknown, base: string): GivenAddress {
  const read = readVideoAddress(typed, base);
  const url = read && read.href.length <= LIMITS.urlLength ? read : null;
  return { field, typed, url, expiry: url && isExpiring(url) ? 'url-expiring' : null };
}

export function typedAddress({ video, site }: Subject, field: VideoField): GivenAddress | null {
  return isBlank(video[field]) ? null : given(field, video[field], site.siteUrl);
}

function libraryAddress(
  { video, sites, privateProvider }: Subject,
  field: 'file' | 'thumbnail',
): GivenAddress | null {
  const value = video[field];
  if (isBlank(value)) return null;
  const media: Partial<MediaFile> = typeof value === 'object' ? { ...value } : { url: String(value) };
  const address = { ...given(field, media.url ?? value, sites.mediaUrl), media };
  const isPrivate = privateProvider !== null && media.provider === privateProvider;
  return isPrivate ? { ...address, expiry: 'url-expiring.private' } : address;
}

/** The URL in this field, or else the upload that it would stand for. */
export function urlOrUpload(
  subject: Subject,
  field: VideoField,
  uploadField: 'file' | 'thumbnail',
): GivenAddress | null {
  const [typed, upload] = [typedAddress(subject, field), libraryAddress(subject, uploadField)];
  if (typed && upload && typed.url?.href !== upload.url?.href) subject.report('upload-overridden', field);
  return typed ?? upload;
}

export function checkFormat({ report }: Subject, field: VideoField, url: URL): void {
  const extension = extensionOf(url);
  if (UNREAD_FORMATS.has(extension)) report('format-unsupported', field, { format: `.${extension}` });
}
