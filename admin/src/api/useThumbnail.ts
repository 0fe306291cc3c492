import { useFetchClient } from '@strapi/strapi/admin';
import { Semaphore } from 'es-toolkit';
import { useEffect, useState } from 'react';

import type { OutputOf } from '../../../server/src/contracts/admin-api';
import { uploadUrl } from '../paths';
import { requestFor } from './request';

/** A browser opens six connections to Strapi, and a slow host must not hold them all. */
const requests = new Semaphore(3);

export interface ThumbnailPlaces {
  thumbnailUrl: string | null;
  thumbnailSrc: string | null;
}

interface Thumbnail {
  /** For an `img`. `null` while it loads, and if there is none to show. */
  image: { src: string; referrerPolicy: 'no-referrer'; onError(): void } | null;
  isLoading: boolean;
}

/** Strapi's security policy keeps the admin from loading most hosts' images, so the server fetches those. */
export function useThumbnail({ thumbnailUrl, thumbnailSrc }: ThumbnailPlaces): Thumbnail {
  const { get } = useFetchClient();
  const [relayed, setRelayed] = useState<{ url: string; src: string | null }>();
  const [broken, setBroken] = useState<string>();
  const url = thumbnailSrc ? null : thumbnailUrl;

  useEffect(() => {
    if (!url) return;
    let isWanted = true;
    void requests.acquire().then(async () => {
      const request = isWanted && get<OutputOf<'GET /thumbnail'>>(requestFor('GET /thumbnail', { url }).url);
      const answer = request && (await request.catch(() => null));
      requests.release();
      if (isWanted) setRelayed({ url, src: answer ? answer.data.src : null });
    });
    return () => void (isWanted = false);
  }, [url, get]);

  const isLoading = url !== null && relayed?.url !== url;
  const src = thumbnailSrc ? uploadUrl(thumbnailSrc) : url && !isLoading && relayed?.src;
  if (!src || src === broken) return { image: null, isLoading };
  return { image: { src, referrerPolicy: 'no-referrer', onError: () => setBroken(src) }, isLoading };
}
