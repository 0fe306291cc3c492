import { errors } from '@strapi/utils';

import { hasPage } from '../../sitemap/entries/entry';
import { judgePage } from '../../sitemap/place/judge-page';
import type { WholeEntry } from '../../sitemap/read/make-entries';
import type { Setup, SetupReader } from '../../sitemap/setup';
import { readUsableAddress, withoutFragment } from '../../video/addresses';
import { isComplete } from '../../video/complete-video';
import type { CompleteVideo } from '../../video/complete-video';
import { withoutStartTime } from '../../video/key-moments';
import type { ReadCurrent } from './current-pages';

export interface PageVideos {
  /** Spelled as the sitemap spells it. */
  page: string;
  /** In the sitemap's order. */
  videos: (WholeEntry & { video: CompleteVideo })[];
  setup: Setup;
}

/** The videos that the page at an address or path lists now, or `null` if it lists none. */
export type ReadPageVideos = (url: unknown) => Promise<PageVideos | null>;

const withOtherEnding = (page: string): string =>
  page.replace(/\/?(?=\?|$)/, (slash) => (slash === '' ? '/' : ''));

/** The pages that an address may mean, the likeliest first. */
function pagesMeantBy(address: string): Set<string> {
  return new Set([address, withoutStartTime(address)].flatMap((page) => [page, withOtherEnding(page)]));
}

export function createPageVideos(readCurrent: ReadCurrent, setupReader: SetupReader): ReadPageVideos {
  return async (url) => {
    if (typeof url !== 'string' || url.trim() === '') {
      throw new errors.ValidationError('url must be given once, as the address or the path of a page.');
    }
    const setup = await setupReader.read();
    const address = setup && readUsableAddress(url, setup.sites.main.siteUrl);
    if (!address) return null;
    const pages = pagesMeantBy(withoutFragment(address));
    const entries = (await readCurrent(pages, setup)).filter(hasPage);
    for (const page of pages) {
      const { listed } = judgePage(
        entries.filter((entry) => entry.page === page),
        setup.defaultLocale,
      );
      const videos = listed.flatMap(({ video, ...entry }) => (isComplete(video) ? { ...entry, video } : []));
      if (videos.length > 0) return { page, videos, setup };
    }
    return null;
  };
}
