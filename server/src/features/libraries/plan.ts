import { FIELDS } from '../../contracts/fields';
import { isSame, ownFieldsOf } from '../../contracts/own-fields';
import type { VideoField } from '../../contracts/video';
import type { Values } from '../import';
import { isContent, rootOf } from '../writer';
import type { Versions } from '../writer';
import { valueDigestOf } from './digests';
import { DAY_MS } from './schedule';

/** What a link remembers, by which an editor's work is told from the library's. */
export interface Followed {
  /** What the provider last said. `null` until the video is made. */
  values: Values | null;
  /** The provider's older values that the published version still holds, and that discarding the draft brings back. */
  previous?: Values;
  /** Why the library is to publish a video that is not published. An editor who unpublishes it ends that. */
  toPublish: 'new' | 'returning' | null;
  /** By attribute, a digest of what was published when the video was withdrawn. */
  approved?: Record<string, string>;
  /** When the view count was last taken or, for a withdrawn video, when it was withdrawn. */
  syncedAt: number;
}

export interface Plan {
  changes: Values;
  /** Whether it is to be published, which an editor's changes in its draft then prevent. */
  isWanted: boolean;
  hasPendingEdits: boolean;
  /** What to remember, and whether nothing is left to do, once it is known whether the video was published. */
  after(isPublished: boolean): Followed & { isSettled: boolean };
}

interface Situation {
  stored: Versions;
  followed: Followed;
  /** What the provider says now. */
  given: Values;
  /** Whether the library publishes. */
  publish: boolean;
  /** A translation's shared fields are written through the video's main locale. */
  isTranslation: boolean;
  now: number;
}

/** A view count by itself is followed this often, which keeps it within YouTube's 30 days. */
export const VIEW_COUNT_MS = 7 * DAY_MS;

const fieldsIn = (values: Values): (keyof Values)[] => Object.keys(values) as (keyof Values)[];
const pick = (from: object, fields: string[]): Values =>
  Object.fromEntries(Object.entries(from).filter(([field]) => fields.includes(field)));

export const isShared = (attribute: string): boolean => FIELDS[attribute as VideoField]?.localized === false;

export const approvalOf = (published: object): Record<string, string> =>
  Object.fromEntries(
    Object.entries(published)
      .filter(([attribute]) => isContent(attribute))
      .map(([attribute, value]) => [attribute, valueDigestOf(attribute, value)]),
  );

/** Whether publishing would show something that comes neither from the provider nor from an editor's own publish. */
function hasPendingEdits(
  { stored, followed, isTranslation }: Situation,
  following: string[],
  own: string[],
): boolean {
  const { draft, published } = stored;
  const edited = stored.pending.map(rootOf);
  if (published) return edited.some((attribute) => !following.includes(attribute));
  // A first draft's slug is made from its title, by nobody.
  const { approved = { slug: valueDigestOf('slug', draft.slug) } } = followed;
  return [...edited, ...own, ...Object.keys(approved)]
    .filter((attribute) => attribute in draft && !following.includes(attribute))
    .filter((attribute) => !isTranslation || !isShared(attribute))
    .some((attribute) => valueDigestOf(attribute, draft[attribute]) !== approved[attribute]);
}

/** Merges what the provider says into a video that exists. */
export function planVideo(situation: Situation): Plan {
  const { stored, followed, given, publish, now } = situation;
  const { draft, published } = stored;
  const last = followed.values ?? {};
  const values = { ...last, ...given };
  const earlier = [last, followed.previous ?? {}];
  const own: string[] = ownFieldsOf(draft, values, earlier);
  const isMains = (field: keyof Values): boolean =>
    situation.isTranslation && isShared(field) && !isSame(field, draft[field], values[field]);
  const following = fieldsIn(values).filter((field) => !own.includes(field) && !isMains(field));
  const differingFrom = (version: typeof draft): string[] =>
    following.filter((field) => !isSame(field, version[field], values[field]));

  const takesViewCount =
    !('viewCount' in last) ||
    now - followed.syncedAt >= VIEW_COUNT_MS ||
    differingFrom(draft).some((field) => field !== 'viewCount');
  if (!takesViewCount && isSame('viewCount', draft.viewCount, last.viewCount))
    values.viewCount = last.viewCount;

  const behind = published ? differingFrom(published) : [];
  const toPublish = published ? null : followed.toPublish;
  const isWanted = toPublish === 'returning' || (publish && (behind.length > 0 || toPublish === 'new'));
  // What an editor has published and then set back is not the provider's.
  const publishedOwn: string[] = published ? ownFieldsOf(published, values, earlier) : [];
  const outdated = behind.filter((field) => !publishedOwn.includes(field));

  return {
    changes: pick(values, differingFrom(draft)),
    isWanted,
    hasPendingEdits: hasPendingEdits(situation, following, own),
    after: (isPublished) => ({
      values,
      previous: published && !isPublished && outdated.length > 0 ? pick(published, outdated) : undefined,
      toPublish: isPublished ? null : toPublish,
      approved: isPublished || !toPublish ? undefined : followed.approved,
      syncedAt: takesViewCount ? now : followed.syncedAt,
      isSettled: isPublished || (!isWanted && behind.length === 0),
    }),
  };
}
