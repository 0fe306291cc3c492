import type { UncheckedVideo } from '../contracts/video';
import type { ProviderDetails } from '../contracts/web-api';
import { questionAbout, tellsThumbnails } from './oembed';
import type { Question } from './oembed';
import { siteOf } from './sites';
import type { Sites } from './sites';
import type { SourceVideo } from './source-video';
import { isBlank } from './text';

/** Not the date: it would change what the sitemap says of a video that lacks nothing. */
const FILLED = ['title', 'description', 'thumbnailUrl', 'duration'] as const;

function gapsOf(video: UncheckedVideo): (typeof FILLED)[number][] {
  return FILLED.filter(
    (field) => isBlank(video[field]) && (field !== 'thumbnailUrl' || isBlank(video.thumbnail)),
  );
}

/** What to ask in the background about a video, if its provider may know something that it lacks. */
export function openQuestionOf({ video, locale, refusal }: SourceVideo, sites: Sites): Question | null {
  const gaps = gapsOf(video);
  if (gaps.length === 0 || refusal || video.excludeFromSitemap === true) return null;
  const question = questionAbout(video, siteOf(sites, locale)?.siteUrl);
  return question && (tellsThumbnails(question.provider) || gaps.includes('title')) ? question : null;
}

/** Whatever the editor entered wins. */
export function completed(source: SourceVideo, details: ProviderDetails): SourceVideo {
  const found = gapsOf(source.video).filter((field) => field in details);
  const video = { ...source.video, ...Object.fromEntries(found.map((field) => [field, details[field]])) };
  return { ...source, video, isLookedUp: true };
}
