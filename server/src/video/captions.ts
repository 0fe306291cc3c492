import { hash } from 'node:crypto';

export type CaptionFormat = 'vtt' | 'srt';

/** A file of captions that a page may show. */
export interface Caption {
  url: string;
  format: CaptionFormat;
  /** Where it is known. */
  language?: string;
  /** Of a file of the Media Library that Strapi can read, and so serves as valid WebVTT. */
  fileId?: number;
}

/** Why a file gave no captions. `storage` is no fault of the file, which a browser may well get. */
export type CaptionFlaw =
  { cause: 'format' | 'encoding' | 'large' | 'storage' } | { cause: 'time'; line: number };

/** What the plugin has stored of a file of the Media Library, and adds to it for the rules. */
export interface CaptionFacts {
  flaw: CaptionFlaw | null;
  /** Its language, unless its name tells one. */
  language: string | null;
}

export function captionFormatOf(url: string): CaptionFormat | undefined {
  return /^[^?#]*\.(vtt|srt)(?:$|[?#])/i.exec(url)?.[1]?.toLowerCase() as CaptionFormat | undefined;
}

/** The last part of an address or a path. */
export const fileNameIn = (url: string): string =>
  URL.parse(url, 'file:///')?.pathname.split('/').at(-1) ?? '';

/** Under this name, beside the sitemap's files, a caption file of the Media Library is served as WebVTT. */
export function convertedNameOf(fileId: number, url: string): string {
  return `video-sitemap-captions-${fileId}-${hash('sha1', fileNameIn(url)).slice(0, 16)}.vtt`;
}
