import { omit } from 'es-toolkit';

import { FIELDS } from '../../contracts/fields';
import { isSame, ownFieldsOf } from '../../contracts/own-fields';
import type { VideoField } from '../../contracts/video';
import type { Values } from '../import';
import { isContent, rootOf } from '../writer';
import type { Versions } from '../writer';
import { valueDigestOf } from './digests';
import { newRestrictionsOf } from './restrictions';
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
  /** What is to reach the published version even if the draft is not published: new restrictions, and the view count. */
  urgent: Values;
  /**
   * Where a video returns to a library that makes drafts: the reviewed values, which are published in place of the
   * provider's newer ones. `null` if they are no longer known.
   */
  reviewed: Values | null;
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

/** What was published when the video was withdrawn, in those of these fields for which the provider now says otherwise. */
function reviewedValuesOf(
  { stored, followed }: Situation,
  values: Values,
  fields: (keyof Values)[],
): Values | null {
  const { approved = {}, previous, values: last } = followed;
  const reviewed: Record<string, unknown> = {};
  for (const field of fields) {
    const isApproved = (value: unknown): boolean =>
      valueDigestOf(field, value) === (approved[field] ?? valueDigestOf(field, null));
    if (field === 'viewCount' || isApproved(values[field])) continue;
    const [value] = [previous?.[field], last?.[field], stored.draft[field], null].filter(
      (one) => one !== undefined && isApproved(one),
    );
    if (value === undefined) return null;
    reviewed[field] = value;
  }
  return omit(reviewed, newRestrictionsOf({ ...values, ...reviewed }, values));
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

  // What an editor has published and then set back is not the provider's.
  const publishedOwn: string[] = published ? ownFieldsOf(published, values, earlier) : [];
  const urgent = (
    published ? ['viewCount' as const, ...newRestrictionsOf(published, { ...published, ...values })] : []
  ).filter(
    (field) =>
      field in values &&
      !publishedOwn.includes(field) &&
      !isSame(field, published?.[field], values[field as keyof Values]),
  ) as string[];
  const behind = published ? differingFrom(published) : [];
  const waiting = behind.filter((field) => !urgent.includes(field));
  const outdated = waiting.filter((field) => !publishedOwn.includes(field));

  const toPublish = published ? null : followed.toPublish;
  const reviewed =
    toPublish === 'returning' && !publish ? reviewedValuesOf(situation, values, following) : {};
  const isPending = hasPendingEdits(situation, following, own);
  // A draft that differs in nothing else is published, so that it does not count as modified.
  const isWanted =
    toPublish === 'returning' ||
    (publish && (waiting.length > 0 || toPublish === 'new')) ||
    (behind.length > 0 && waiting.length === 0 && !isPending);
  const isOutdated = Object.keys(reviewed ?? {}).length > 0;

  return {
    changes: pick(values, differingFrom(draft)),
    isWanted,
    hasPendingEdits: isPending,
    urgent: pick(values, urgent),
    reviewed,
    after: (isPublished) => ({
      values,
      previous:
        reviewed && isOutdated
          ? reviewed
          : published && !isPublished && outdated.length > 0
            ? pick(published, outdated)
            : undefined,
      toPublish: isPublished ? null : toPublish,
      approved: isPublished || !toPublish ? undefined : followed.approved,
      syncedAt: takesViewCount ? now : followed.syncedAt,
      isSettled: isPublished ? !isOutdated : !isWanted && waiting.length === 0,
    }),
  };
}
