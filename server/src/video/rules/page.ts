import { LIMITS } from '../../contracts/limits';
import { fillPattern } from '../../contracts/page-pattern';
import type { Unfilled } from '../../contracts/page-pattern';
import type { UncheckedVideo, VideoField } from '../../contracts/video';
import { cleanText, excerpt, isBlank } from '../../platform/text';
import { readAddress, withoutFragment } from '../addresses';
import type { SourceVideo } from '../source-video';
import type { Subject } from './subject';

/** The schema's least length for a page address. */
const SHORTEST_ADDRESS = 12;

export type PageSource = Pick<SourceVideo, 'documentId' | 'locale' | 'mapped' | 'placeholders'>;

export function valueInPattern(path: string, video: UncheckedVideo, source: PageSource): string {
  const placeholders = source.mapped?.placeholders ?? source.placeholders;
  if (placeholders && Object.hasOwn(placeholders, path)) return cleanText(placeholders[path]);
  return cleanText(path === 'documentId' || path === 'locale' ? source[path] : video[path as VideoField]);
}

function reportUnfilled({ report }: Subject, { mapped }: PageSource, { placeholder, value }: Unfilled): void {
  const { path, format, text } = placeholder;
  const from = mapped ? (mapped.origins[`{${path}}`] ?? [path]) : path === 'slug' ? undefined : [path];
  if (value === '')
    return report(from?.length ? 'page-missing.path' : 'page-missing', 'slug', undefined, from);
  const values = { value: excerpt(value), placeholder: text };
  report(format === 'slug' ? 'page-invalid.slug' : 'page-invalid.date', 'slug', values, from);
}

/** The address of the page that shows the video. */
export function pageRule(subject: Subject, source: PageSource): string | null {
  const { video, site, sites, report } = subject;
  const pattern = source.mapped ? source.mapped.pagePattern : site.pagePattern;
  const hasUrl = !isBlank(video.pageUrl);
  if (!hasUrl && pattern === null) {
    report('page-missing', 'pageUrl');
    return null;
  }
  const path = hasUrl ? '' : fillPattern(String(pattern), (name) => valueInPattern(name, video, source));
  if (typeof path !== 'string') {
    reportUnfilled(subject, source, path);
    return null;
  }
  const [field, typed] = hasUrl
    ? (['pageUrl', video.pageUrl] as const)
    : (['slug', site.siteUrl + path] as const);
  const url = readAddress(typed, site.siteUrl);
  const page = url ? withoutFragment(url) : '';

  if (!url || page.length < SHORTEST_ADDRESS) report('page-invalid', field, { value: excerpt(typed) });
  else if (page.length > LIMITS.urlLength) report('page-invalid.long', field, { length: page.length });
  else if (!sites.origins.includes(url.origin))
    report('page-foreign', field, { origin: url.origin, sites: sites.origins.join(', ') });
  else {
    // Imports once stored every page so.
    if (hasUrl && !source.mapped && isBlank(video.slug) && String(typed).startsWith(`${site.siteUrl}/`))
      report('page-absolute', 'pageUrl');
    return page;
  }
  return null;
}
