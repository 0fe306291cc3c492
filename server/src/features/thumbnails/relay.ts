import { LRUCache } from 'lru-cache';
import probe from 'probe-image-size';

import type { PluginCore } from '../../sitemap/core';

const MOST_BYTES = 5 * 2 ** 20;
const TIMEOUT_MS = 5_000;
const CACHE = { maxSize: 16 * 2 ** 20, ttl: 60_000 };

/** Gives the image at a URL as a `data:` URL, or `null`. Editors choose the URL, so nothing but an image is handed on. */
export function createRelay({ web, shutdown }: PluginCore): (url: string) => Promise<string | null> {
  /** Empty for a failure, so that a list does not ask a broken host again and again. */
  const images = new LRUCache<string, string>({
    ...CACHE,
    sizeCalculation: (src, url) => src.length + url.length + 1_000,
    ignoreFetchAbort: true,
    async fetchMethod(url) {
      const answer = await web.request({ url, maxBytes: MOST_BYTES, timeout: TIMEOUT_MS, signal: shutdown });
      if (answer.failure || answer.status !== 200 || answer.cut) return '';
      // The bytes tell the type, since storage services often send none.
      const image = probe.sync(answer.body);
      return image ? `data:${image.mime};base64,${answer.body.toString('base64')}` : '';
    },
  });
  return async (url) => (await images.fetch(url)) || null;
}
