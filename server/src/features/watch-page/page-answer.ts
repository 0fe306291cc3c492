import { cleanText } from '../../platform/text';
import { isPublic } from '../../sitemap/entries/entry';
import type { Alternate } from '../../sitemap/place/alternates';
import type { WholeEntry } from '../../sitemap/read/make-entries';
import type { Setup } from '../../sitemap/setup';
import { isComplete } from '../../video/complete-video';
import type { PageVideo, WatchPage } from './contract';
import { writeStructuredData } from './json-ld';
import type { DescribedVideo } from './json-ld';
import { metaTagsOf } from './meta-tags';
import { toPageVideo } from './page-video';
import type { PageVideos } from './page-videos';
import type { Includes } from './visibility';

export const describedAmong = (listed: WholeEntry[]): DescribedVideo[] =>
  listed.filter((entry): entry is WholeEntry & DescribedVideo => isComplete(entry.video));

/** Keeps the editor's lines, and one empty line between paragraphs. */
function wholeTextOf(value: unknown): string {
  if (typeof value !== 'string') return cleanText(value);
  const lines = value.split(/\r\n|[\r\n\u2028\u2029]/).map(cleanText);
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** `head` is made of the repaired videos, so it has the shortened texts, and nothing that the public may not have. */
export function answerOf<Url extends string | null>(
  { page, videos, listed }: PageVideos<Url>,
  alternates: Alternate[],
  { settings, sites }: Setup,
  includes: Includes,
): WatchPage<Url> {
  const host = sites.hosts.find(({ name }) => name === URL.parse(page ?? '')?.host) ?? sites.hosts[0];
  const isListed = (entry: WholeEntry): boolean => listed.includes(entry);
  const describe = (entry: WholeEntry): Omit<PageVideo<Url>, 'listed'> =>
    toPageVideo(page, entry, String(host?.sitemapUrl));

  function forVisitors(entry: WholeEntry): PageVideo<Url> {
    const { video, source, uid } = entry;
    return {
      ...describe(
        video.members && includes('members', uid)
          ? { ...entry, video: { ...video, ...video.members } }
          : entry,
      ),
      listed: isListed(entry),
      title: cleanText(source.video.title),
      description: wholeTextOf(source.video.description) || null,
    };
  }

  const lead = videos.find(isPublic);
  return {
    url: page,
    videos: videos.map(forVisitors) as WatchPage<Url>['videos'],
    head: {
      canonical: page,
      alternates: alternates.map(({ locale, page: href }) => ({ hreflang: locale, href })),
      meta: lead ? metaTagsOf(describe(lead), settings.publisher) : [],
      jsonLd: writeStructuredData(page ?? '', describedAmong(videos.filter(isListed)), settings),
    },
  };
}
