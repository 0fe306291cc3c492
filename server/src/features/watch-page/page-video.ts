import type { WholeEntry } from '../../sitemap/read/make-entries';
import { convertedNameOf } from '../../video/captions';
import type { Caption } from '../../video/captions';
import { keyMomentsOf } from '../../video/key-moments';
import { playerUrlAt } from '../../video/providers/recognize';
import type { CaptionTrack, PageVideo } from './contract';
import { playerSizeOf } from './player-size';

const isoOf = (time: number | null): string | null => (time === null ? null : new Date(time).toISOString());

function ownNameOf(language: string): string {
  try {
    return new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  } catch {
    // Strapi takes any text as a locale's code.
    return language;
  }
}

function toTrack(caption: Caption, locale: string | null, sitemapUrl: string): CaptionTrack {
  const { url, format, fileId, language = locale } = caption;
  const converted = fileId === undefined ? null : `${sitemapUrl}/${convertedNameOf(fileId, url)}`;
  return {
    url,
    format,
    trackUrl: converted ?? (format === 'vtt' ? url : null),
    language,
    label: language && ownNameOf(language),
  };
}

/** With the texts as the sitemap shortens them. `sitemapUrl` is the folder in which the page's site gets our files. */
export function toPageVideo<Url extends string | null>(
  page: Url,
  entry: WholeEntry,
  sitemapUrl: string,
): Omit<PageVideo<Url>, 'listed'> {
  const { video, uid, documentId, locale } = entry;
  const { playerUrl, countries, platforms } = video;
  return {
    uid,
    documentId,
    locale,
    pageUrl: page,
    title: video.title ?? '',
    description: video.description,
    thumbnailUrl: video.thumbnailUrl,
    contentUrl: video.contentUrl,
    playerUrl,
    playerUrlAt: playerUrl && playerUrlAt(playerUrl),
    playerSize: playerUrl === null ? null : playerSizeOf(entry.source.video, playerUrl),
    duration: video.duration,
    publicationDate: new Date(video.publicationDate).toISOString(),
    expirationDate: isoOf(video.expirationDate),
    tags: video.tags,
    familyFriendly: video.familyFriendly,
    rating: video.rating,
    viewCount: video.viewCount,
    countries: countries?.values ?? [],
    countriesRule: countries?.relationship ?? null,
    platforms: platforms?.values ?? [],
    platformsRule: platforms?.relationship ?? null,
    requiresSubscription: video.requiresSubscription,
    live: video.live,
    liveStart: isoOf(video.liveStart),
    liveEnd: isoOf(video.liveEnd),
    uploader: video.uploader,
    uploaderUrl: video.uploaderUrl,
    chapters: keyMomentsOf(page ?? '', video).map(({ name, start }) => ({ name, start })),
    captions: video.captions.map((caption) => toTrack(caption, locale, sitemapUrl)),
    transcript: video.transcript,
  };
}
