import { ORIGIN_FIELDS } from './contract';
import type { OriginField } from './contract';
import type { UncheckedVideo } from '../../contracts/video';
import { cleanText, isBlank } from '../../platform/text';
import { fileNameIn } from '../../video/captions';
import { readVideoAddress } from '../../video/embeds/pasted';
import { providerVideoOf } from '../../video/providers/recognize';

/** Strapi makes a file's stored name unique, and a transfer keeps it. The size tells one content from the next. */
export function fileKeyOf(file: unknown): string {
  const { url, size }: Record<string, unknown> = Object(file);
  return `${fileNameIn(String(url))} ${Number(size)}`;
}

/** Names the video in one of the fields. Every form of a provider's link to it has the same name. */
export function originOf(video: UncheckedVideo, field: OriginField): string | null {
  const value = video[field];
  if (isBlank(value)) return null;
  if (field === 'file') return `file ${fileKeyOf(value)}`;
  const url = readVideoAddress(value, null);
  const known = url && providerVideoOf(url);
  return known?.id ? `${known.provider.key} ${known.id}` : `url ${url?.href ?? cleanText(value)}`;
}

export const originsOf = (video: UncheckedVideo): string[] =>
  ORIGIN_FIELDS.flatMap((field) => originOf(video, field) ?? []);
