import { mapValues } from 'es-toolkit';

import { readAddress } from '../../../video/addresses';
import { fileTypeOf } from '../../../video/file-types';
import { readLink } from '../../../video/links';
import { recognizeProvider } from '../../../video/providers/recognize';
import type { Sites } from '../../../video/sites';
import type { PlainVideo, Values } from './row';

/** What an address plays, as far as it tells by itself. A provider's watch page counts as its player. */
export function playbackAt(address: unknown): 'file' | 'player' | null {
  const url = readLink(address, null);
  if (!url) return null;
  const known = recognizeProvider(url);
  if (known?.form === 'other' ? known.fault : known && known.form !== 'file') return 'player';
  return known?.form === 'file' || fileTypeOf(url) === 'video' ? 'file' : null;
}

/**
 * Feeds and tables give as a video's link whatever leads to it. A provider's watch page is its player, and a
 * video file its file: the page then comes from the site's pattern.
 */
export function placeAddresses(values: Values, { origins }: Sites): Values {
  const { pageUrl, contentUrl, playerUrl, ...rest } = values;
  const page = readLink(pageUrl, null);
  const isForeign = page !== null && !origins.includes(page.origin);
  const linked = playbackAt(pageUrl);
  // A page of the site's own may be named like a file.
  const isFile = linked === 'file' && (isForeign || !contentUrl || pageUrl === contentUrl);
  const isPlayer = isForeign && (linked === 'player' || pageUrl === playerUrl);
  const isPage = !isFile && !isPlayer && !(isForeign && pageUrl === contentUrl);
  const isFilePlayer = !playerUrl && playbackAt(contentUrl) === 'player';

  const placed = {
    pageUrl: isPage ? pageUrl : null,
    contentUrl: (isFilePlayer ? null : contentUrl) ?? (isFile ? pageUrl : null),
    playerUrl: playerUrl ?? (isFilePlayer ? contentUrl : null) ?? (isPlayer ? pageUrl : null),
  };
  return { ...rest, ...Object.fromEntries(Object.entries(placed).filter(([, address]) => address)) };
}

/** A video's values with each address in its field. A row of our own export has them there already. */
export function placedValuesOf(
  { values, documentId, isForeign, uploadPaths }: PlainVideo,
  sites: Sites,
): Values {
  const inLibrary = (value: unknown): unknown =>
    uploadPaths?.includes(value as string) ? (readAddress(value, sites.mediaUrl)?.href ?? value) : value;
  const whole = uploadPaths?.length ? (mapValues(values, inLibrary) as Values) : values;
  return documentId && !isForeign ? whole : placeAddresses(whole, sites);
}
