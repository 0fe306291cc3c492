import { hasPage } from '../../sitemap/entries/entry';
import type { Setup } from '../../sitemap/setup';
import { readUsableAddress, withoutFragment } from '../../video/addresses';
import { withoutStartTime } from '../../video/key-moments';
import type { ReadCurrent } from './current-pages';
import { NOTHING_MORE, selectOnPage } from './visibility';
import type { Includes, Selection } from './visibility';

export interface PageVideos<Url = string> extends Selection {
  /** Spelled as the sitemap spells it. */
  page: Url;
}

/** What the first of these pages that shows a video shows now. */
export type ReadPageVideos = (
  pages: Set<string>,
  setup: Setup,
  includes?: Includes,
) => Promise<PageVideos | null>;

const withOtherEnding = (page: string): string =>
  page.replace(/\/?(?=\?|$)/, (slash) => (slash === '' ? '/' : ''));

/** The pages that a URL or a path may mean, the likeliest first. */
export function pagesMeantBy(url: string, { sites }: Setup): Set<string> {
  const address = readUsableAddress(url, sites.main.siteUrl);
  const meant = address ? [withoutFragment(address), withoutStartTime(withoutFragment(address))] : [];
  return new Set(meant.flatMap((page) => [page, withOtherEnding(page)]));
}

export function createPageVideos(readCurrent: ReadCurrent): ReadPageVideos {
  return async (pages, setup, includes = NOTHING_MORE) => {
    if (pages.size === 0) return null;
    const withHidden = setup.sources.some(
      ({ uid }) => includes('excluded', uid) || includes('scheduled', uid),
    );
    const entries = (await readCurrent(pages, setup, withHidden)).filter(hasPage);
    for (const page of pages) {
      const onPage = entries.filter((entry) => entry.page === page);
      const selection = selectOnPage(onPage, setup.defaultLocale, includes);
      if (selection.videos.length > 0) return { page, ...selection };
    }
    return null;
  };
}
