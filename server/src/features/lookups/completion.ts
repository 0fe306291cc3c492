import type { UncheckedVideo } from '../../contracts/video';
import type { ProviderDetails } from './contract';
import { isBlank } from '../../platform/text';
import { siteOfVideo } from '../../video/sites';
import type { Sites } from '../../video/sites';
import type { SourceVideo } from '../../video/source-video';
import { questionAbout, tellsThumbnails } from './oembed';
import type { Question, Reply } from './oembed';

/** Not the date: it would change what the sitemap says of a video that lacks nothing. */
const FILLED = ['title', 'description', 'thumbnailUrl', 'duration'] as const;

function gapsOf(video: UncheckedVideo): (typeof FILLED)[number][] {
  return FILLED.filter(
    (field) => isBlank(video[field]) && (field !== 'thumbnailUrl' || isBlank(video.thumbnail)),
  );
}

/** What to ask in the background about a video, if its provider may know something that it lacks. */
export function openQuestionOf(source: SourceVideo, sites: Sites): Question | null {
  const { video, refusal } = source;
  const gaps = gapsOf(video);
  if (refusal || video.excludeFromSitemap === true) return null;
  const question = questionAbout(video, siteOfVideo(sites, source).siteUrl);
  if (!question || question.playerFor) return question;
  return gaps.includes('title') || (gaps.length > 0 && tellsThumbnails(question)) ? question : null;
}

/** What a provider once told outlasts its bad day, which must not empty the sitemap. It ends with the video. */
export function detailsAfter(reply: Reply, known: ProviderDetails | null): ProviderDetails | null {
  if (reply.state === 'found') return { ...known, ...reply.details };
  return reply.isGone ? null : known;
}

/** Whatever the editor entered wins. `details` is `null` for a video that its provider does not have. */
export function completed(
  source: SourceVideo,
  { provider, playerFor }: Question,
  details: ProviderDetails | null,
): SourceVideo {
  if (!details) {
    const field = isBlank(source.video.playerUrl) ? 'contentUrl' : 'playerUrl';
    return {
      ...source,
      isLookedUp: true,
      warning: { kind: 'live-player-unreachable', field, values: { provider } },
    };
  }
  const found = gapsOf(source.video).filter((field) => field in details);
  const video = { ...source.video, ...Object.fromEntries(found.map((field) => [field, details[field]])) };
  if (playerFor && details.playerUrl) video[playerFor] = details.playerUrl;
  return { ...source, video, isLookedUp: true };
}
