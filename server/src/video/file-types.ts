import { extensionOf } from './addresses';
import { isPageAboutFile } from './file-pages';

const EXTENSIONS = {
  video:
    '3g2 3gp asf avi divx dv f4m f4v flv m2ts m2v m3u m3u8 m4v mkv mov mp4 mpd mpeg mpg mts mxf ogm ogv qt qvt ra ram rm rmvb vob webm wmv',
  image: 'apng avif bmp gif heic heif ico jfif jpeg jpg jxl png psd svg tif tiff webp',
  audio: 'aac aif aiff amr flac m4a m4b mid mka mp2 mp3 oga opus wav weba wma',
  script: 'cjs css js json jsonp mjs',
  page: 'htm html',
  document:
    '7z apk ass atom csv dfxp dmg doc docx epub exe gz ics odp ods odt pdf ppt pptx rar rss rtf srt tar torrent ttml txt vtt xls xlsx xml zip',
};

export type FileType = keyof typeof EXTENSIONS;

const BY_EXTENSION = new Map(
  Object.entries(EXTENSIONS).flatMap(([type, all]) => all.split(' ').map((one) => [one, type as FileType])),
);

/** The first that fits counts. Playlists of streams and RealMedia have types outside `video/`. */
const BY_MIME: [RegExp, FileType | null][] = [
  [/^video\/|mpegurl|dash\+xml|real(?:audio|media)|matroska$|ms-asf|^application\/(?:mp4|mxf)/, 'video'],
  [/^image\//, 'image'],
  [/^audio\//, 'audio'],
  [/^text\/html/, 'page'],
  [/octet-stream|^text\/plain|^application\/ogg|shockwave|^[^/]*$/, null],
  [/\//, 'document'],
];

/** By the MIME type where that tells, and else by the extension. `null` is normal in an address. */
export function fileTypeOf(url: URL, mime?: unknown): FileType | null {
  const byMime =
    typeof mime === 'string' && BY_MIME.find(([pattern]) => pattern.test(mime.toLowerCase()))?.[1];
  return byMime || (isPageAboutFile(url) ? 'page' : (BY_EXTENSION.get(extensionOf(url)) ?? null));
}
