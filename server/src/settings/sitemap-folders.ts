import { mapValues } from 'es-toolkit';

import type { Settings } from '../contracts/settings';

const FILE_NAME = /^(https?:\/\/.+)\/[^/]+\.(?:xml|xml\.gz|rss)$/i;

function inFolder<Place extends { sitemapUrl?: string | null }>(place: Place): Place {
  return place.sitemapUrl ? { ...place, sitemapUrl: place.sitemapUrl.replace(FILE_NAME, '$1') } : place;
}

/** People give the sitemap's own URL as a `sitemapUrl`. That stands for its folder, to which each file's name is added. */
export function withSitemapFolders<Given extends Partial<Settings>>(settings: Given): Given {
  const { locales, sites } = settings;
  return {
    ...inFolder(settings),
    ...(locales && { locales: mapValues(locales, inFolder) }),
    ...(sites && { sites: sites.map(inFolder) }),
  };
}
