import type { Finding } from '../contracts/findings';
import type { VideoField } from '../contracts/video';
import { formatDate } from '../platform/text';
import type { ProviderVideo } from './providers/recognize';
import type { RepairedVideo } from './repaired-video';
import { captionsRule, transcriptRule } from './rules/captions';
import { chaptersRule } from './rules/chapters';
import { restrictionRule, tagsRule } from './rules/lists';
import { subscriptionRule, withholdFromPublic } from './rules/members-only';
import { pageRule } from './rules/page';
import { playbackRule } from './rules/playback';
import type { RuleContext, Subject } from './rules/subject';
import { requiredTextRule, uploaderRule } from './rules/texts';
import { thumbnailRule } from './rules/thumbnail';
import { dateRule, durationRule, flagRule, liveEndRule, ratingRule, viewCountRule } from './rules/values';
import { siteOfVideo } from './sites';
import type { SourceVideo } from './source-video';

/** Raise this when a rule, or the XML, changes: every site then rebuilds at its next start. */
export const RULES_VERSION = 4;

export interface Judgement {
  page: string | null;
  video: RepairedVideo;
  /** The video at a known provider. */
  hosting: ProviderVideo | null;
  findings: Finding[];
  /** When a date will change this judgement. */
  dueAt: number | null;
}

/** Reports a video outside its dates, and returns the next of them. */
function scheduleRule(
  { report }: Subject,
  from: number | null,
  until: number | null,
  now: number,
): number | null {
  if (from !== null && from > now) report('scheduled', 'publicationDate', { date: formatDate(from) });
  if (until !== null && until <= now) report('expired', 'expirationDate', { date: formatDate(until) });
  const ahead = [from, until].filter((time): time is number => time !== null && time > now);
  return ahead.length > 0 ? Math.min(...ahead) : null;
}

const originOf = ({ mapped }: SourceVideo, field: VideoField): string[] | undefined =>
  mapped && (mapped.origins[field] ?? []);

/** The rules: all that can be said of one video without looking at another. */
export function judgeVideo(
  source: SourceVideo,
  { sites, privateProvider }: RuleContext,
  now: number,
): Judgement {
  const findings: Finding[] = source.warning ? [source.warning] : [];
  const subject: Subject = {
    video: source.video,
    site: siteOfVideo(sites, source),
    sites,
    privateProvider,
    isDiscovered: source.mapped?.isDiscovered,
    report(kind, field, values, from = originOf(source, field)) {
      findings.push({ kind, field, ...(values && { values }), ...(from && { from }) });
    },
  };

  const page = pageRule(subject, source);
  const title = requiredTextRule(subject, 'title');
  const description = requiredTextRule(subject, 'description');
  const requiresSubscription = subscriptionRule(subject);
  const isFileSecret = requiresSubscription && !sites.listSubscriptionFiles;
  const { contentUrl, playerUrl, hosting } = playbackRule(subject, page, isFileSecret);
  const { uploader, uploaderUrl } = uploaderRule(subject, page);
  const publicationDate = dateRule(subject, 'publicationDate');
  const thumbnailUrl = thumbnailRule(subject, hosting, source.isLookedUp);
  const duration = durationRule(subject);
  const liveStart = dateRule(subject, 'liveStart');
  const whole: RepairedVideo = {
    title,
    description,
    thumbnailUrl,
    contentUrl,
    playerUrl,
    duration,
    publicationDate: publicationDate ?? source.createdAt,
    expirationDate: dateRule(subject, 'expirationDate'),
    rating: ratingRule(subject),
    viewCount: viewCountRule(subject),
    tags: tagsRule(subject),
    familyFriendly: flagRule(subject, 'familyFriendly', true),
    countries: restrictionRule(subject, 'countries'),
    platforms: restrictionRule(subject, 'platforms'),
    requiresSubscription,
    live: flagRule(subject, 'live', false) === true,
    uploader,
    uploaderUrl,
    chapters: chaptersRule(subject, duration),
    captions: captionsRule(subject),
    transcript: transcriptRule(subject),
    liveStart,
    liveEnd: liveEndRule(subject, liveStart),
    members: null,
  };
  const video = requiresSubscription ? withholdFromPublic(subject, whole) : whole;
  const dueAt = scheduleRule(subject, publicationDate, video.expirationDate, now);

  // A video that is kept out on purpose has nothing to mend, so its other findings would be noise.
  const excluded = flagRule(subject, 'excludeFromSitemap', false);
  if (excluded) subject.report('excluded', 'excludeFromSitemap');
  const refusal = source.refusal ?? (excluded ? findings.at(-1) : null);
  if (refusal) return { page, video, hosting, findings: [refusal], dueAt: null };

  return { page, video, hosting, findings, dueAt };
}
