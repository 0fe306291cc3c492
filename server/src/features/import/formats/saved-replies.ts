import { pick } from 'es-toolkit';

import { chaptersInDescription } from '../../../contracts/description-chapters';
import { cleanText } from '../../../platform/text';
import { bunnyItem, readBunnyItem } from '../../../video/provider-items/bunny';
import { cloudflareItem, readCloudflareItem } from '../../../video/provider-items/cloudflare';
import type { ProviderItem } from '../../../video/provider-items/item';
import { muxItem, readMuxItem } from '../../../video/provider-items/mux';
import { readVimeoItem, vimeoItem } from '../../../video/provider-items/vimeo';
import { readWistiaItem, wistiaItem } from '../../../video/provider-items/wistia';
import { readYouTubeItem, youTubeItem } from '../../../video/provider-items/youtube';
import { withoutHtml } from '../rows/html-text';
import { keywordOf } from '../rows/typed-values';
import { isObject } from './json-values';
import type { Fields } from './json-values';

const objectIn = (value: unknown): Fields => (isObject(value) ? value : {});

/** A playlist's item has the date and the channel of the playlist, and a search's result has its texts escaped. */
function youTubeVideoOf(item: Fields): Fields | null {
  const [snippet, details] = [objectIn(item.snippet), objectIn(item.contentDetails)];
  const listed = objectIn(snippet.resourceId).videoId ?? details.videoId;
  if (listed) {
    const own = { publishedAt: details.videoPublishedAt, channelTitle: snippet.videoOwnerChannelTitle };
    return { id: listed, status: item.status, snippet: { ...snippet, ...own } };
  }
  if (!isObject(item.id)) return (item.kind ?? 'youtube#video') === 'youtube#video' ? item : null;
  const texts = Object.entries(pick(snippet, ['title', 'description', 'channelTitle']));
  const plain = Object.fromEntries(texts.map(([key, text]) => [key, withoutHtml(cleanText(text))]));
  return item.id.videoId ? { id: item.id.videoId, snippet: { ...snippet, ...plain } } : null;
}

/** `undefined` for an object that is no provider's item, and `null` for an item that is no video. */
function providerItemOf(item: Fields): ProviderItem | null | undefined {
  const { kind, uri, videoLibraryId: library } = item;
  if ((typeof kind === 'string' && kind.startsWith('youtube#')) || (item.id && isObject(item.snippet))) {
    const video = youTubeVideoOf(item);
    return video && readYouTubeItem(youTubeItem.parse(video));
  }
  if (typeof uri === 'string' && /^\/videos\/\d/.test(uri)) return readVimeoItem(vimeoItem.parse(item));
  if (item.hashed_id)
    return keywordOf(cleanText(item.type ?? 'video')) === 'video'
      ? readWistiaItem(wistiaItem.parse(item))
      : null;
  if (item.id && Array.isArray(item.playback_ids)) return readMuxItem(muxItem.parse(item));
  if (item.guid && typeof library === 'number')
    return readBunnyItem(bunnyItem.parse(item), String(library), {});
  if (item.uid && 'readyToStream' in item) return readCloudflareItem(cloudflareItem.parse(item));
  return undefined;
}

/** An item of a provider's API under the names of our columns, read as a library reads it. */
export function savedItemFields(object: Fields): Fields | null | undefined {
  const item = providerItemOf(object);
  if (!item?.id) return item && null;
  const { values, withheld } = item;
  const { description, duration, chapters } = values;
  return {
    ...values,
    // That the provider sets no limit must not lift one that an editor has set.
    countriesRule: values.countries && values.countriesRule,
    familyFriendly: values.familyFriendly === false ? false : undefined,
    chapters: chapters?.length ? chapters : chaptersInDescription(description ?? '', duration),
    status: withheld === 'gone' ? 'deleted' : withheld,
  };
}
