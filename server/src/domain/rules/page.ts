import { LIMITS } from '../../contracts/limits';
import { readAddress, withoutFragment } from '../addresses';
import type { VideoIdentity } from '../source-video';
import { cleanText, excerpt, isBlank } from '../text';
import type { Subject } from './subject';

/** The schema's least length for a page address. */
const SHORTEST_ADDRESS = 12;

function fillPattern(pattern: string, values: Record<string, unknown>): string | null {
  let complete = true;
  const path = pattern.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = cleanText(values[name]);
    complete &&= value !== '';
    return value.replace(/[?#&\\]/g, encodeURIComponent);
  });
  if (!complete) return null;
  return path.startsWith('/') ? path : `/${path}`;
}

/** The address of the page that shows the video. */
export function pageRule(
  { video, site, sites, report }: Subject,
  { documentId, locale }: Pick<VideoIdentity, 'documentId' | 'locale'>,
): string | null {
  const field = isBlank(video.pageUrl) ? 'slug' : 'pageUrl';
  const path = field === 'slug' && fillPattern(site.pagePattern, { slug: video.slug, documentId, locale });
  if (path === null) {
    report('page-missing', field);
    return null;
  }
  const typed = path ? site.siteUrl + path : video.pageUrl;
  const url = readAddress(typed, site.siteUrl);
  const page = url ? withoutFragment(url) : '';

  if (!url || page.length < SHORTEST_ADDRESS) report('page-invalid', field, { value: excerpt(typed) });
  else if (page.length > LIMITS.urlLength) report('page-invalid.long', field, { length: page.length });
  else if (sites.origins.includes(url.origin)) return page;
  else report('page-foreign', field, { origin: url.origin, sites: sites.origins.join(', ') });
  return null;
}
