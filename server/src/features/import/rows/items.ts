import { pick } from 'es-toolkit';

import { cleanText } from '../../../platform/text';
import type { Versions } from '../../writer';
import { plainCellsOf } from './html-text';
import { ImportRefusal } from './refusal';
import { readVideo } from './row';
import type { CellOptions, Cells, CellsItem, FileItem, ImportItem, PlainVideo } from './row';
import type { FileField } from './typed-values';

/** The titles under which YouTube keeps a video in a playlist once it cannot be watched. */
const STAND_IN = /^\[?(?:(private video|vidéo privée)|(?:deleted|unavailable) video|vidéo supprimée)\]?$/i;

/** A real video may have such a title, but it has a length too. */
function standInOf({ title = '', duration = '', documentId, ...cells }: Cells): Cells | null {
  const match = !documentId && !/[1-9]/.test(duration) && STAND_IN.exec(cleanText(title));
  if (!match) return null;
  const status = match[1] ? 'private' : 'deleted';
  return { ...pick(cells, ['pageUrl', 'playerUrl', 'contentUrl', 'locale']), status };
}

function videoOf({ cells, isPlainText, ...marks }: CellsItem, options: CellOptions): PlainVideo {
  const standIn = standInOf(cells);
  if (standIn) return { ...readVideo(standIn, options), isStandIn: true };
  const plain = isPlainText ? {} : plainCellsOf(cells);
  const video = { ...readVideo({ ...cells, ...plain }, options), ...marks };
  const fields = Object.keys(plain) as FileField[];
  return fields.length > 0
    ? { ...video, htmlValues: readVideo(cells, { ...options, fields }).values }
    : video;
}

/** Turns the cells that a format's reader finds into values. HTML is reported at its first line, for each field. */
export async function* readItems(
  items: AsyncIterable<FileItem>,
  options: CellOptions,
): AsyncGenerator<ImportItem> {
  const reported = new Set<string>();
  for await (const item of items) {
    if (!('cells' in item)) {
      yield item;
      continue;
    }
    const { line, ...given } = item;
    let video: PlainVideo;
    try {
      video = videoOf(given, options);
    } catch (error) {
      if (!(error instanceof ImportRefusal)) throw error;
      yield { line, title: given.cells.title, failure: error.remark };
      continue;
    }
    for (const field of Object.keys(video.htmlValues ?? {})) {
      if (!reported.has(field)) yield { line, warning: { kind: 'html-removed', values: { field } } };
      reported.add(field);
    }
    yield { line, video };
  }
}

/** What looks like HTML is an editor's own text where the stored video has the same, as in the site's own sitemap. */
export function withTypedTexts(video: PlainVideo, stored: Versions): PlainVideo {
  if (!video.htmlValues) return video;
  const spell = (value: unknown): string => cleanText(Array.isArray(value) ? JSON.stringify(value) : value);
  const typed = Object.entries(video.htmlValues).filter(([field, value]) =>
    [stored.draft, stored.published].some((version) => spell(version?.[field]) === spell(value)),
  );
  return { ...video, values: { ...video.values, ...Object.fromEntries(typed) } };
}
