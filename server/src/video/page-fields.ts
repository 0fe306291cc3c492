import { fillPattern } from '../contracts/page-pattern';
import type { UncheckedVideo } from '../contracts/video';
import { cleanText } from '../platform/text';
import { readAddress } from './addresses';
import { valueInPattern } from './rules/page';
import type { PageSource } from './rules/page';
import type { Site } from './sites';

/** What Strapi takes for a `uid`. */
const SLUG = /^[\w.~-]{1,255}$/;
/** Stays as it is in a URL, and under `:slug`. */
const MARK = 'zzslugzz';

/** A page URL as a path, which follows the site's URL. `null` if it is not below this site. */
export function pathOnSite(pageUrl: unknown, { siteUrl }: Site): string | null {
  const url = readAddress(pageUrl, siteUrl)?.href;
  // Two slashes would begin another host.
  return url?.startsWith(`${siteUrl}/`) && !url.startsWith(`${siteUrl}//`) ? url.slice(siteUrl.length) : null;
}

/** The slug with which the site's pattern gives exactly the page URL of this video, if there is one. */
export function slugOfPage(video: UncheckedVideo, source: PageSource, site: Site): string | null {
  function pathWith(slug: string): string | null {
    const path = fillPattern(site.pagePattern, (name) =>
      name === 'slug' ? slug : valueInPattern(name, video, source),
    );
    return typeof path === 'string' ? pathOnSite(path, site) : null;
  }
  const path = pathOnSite(video.pageUrl, site);
  const [before = '', after, ...more] = pathWith(MARK)?.split(MARK) ?? [];
  if (path === null || after === undefined || more.length > 0) return null;
  const slug = path.slice(before.length, path.length - after.length);
  const isOwn = [slug, ''].includes(cleanText(video.slug));
  return SLUG.test(slug) && isOwn && pathWith(slug) === path ? slug : null;
}
