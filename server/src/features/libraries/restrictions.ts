import { isSame } from '../../contracts/own-fields';
import type { UncheckedVideo, VideoField } from '../../contracts/video';

const LISTS = [
  ['countries', 'countriesRule'],
  ['platforms', 'platformsRule'],
] as const;

/** Each with the value that keeps viewers from the video. */
const FLAGS = { familyFriendly: false, requiresSubscription: true, excludeFromSitemap: true } as const;

const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const timeOf = (date: unknown): number => (date ? new Date(date as string).getTime() : Infinity);

/** The fields in which `after` keeps somebody from the video whom `before` lets watch it. A list comes with its rule. */
export function newRestrictionsOf(before: UncheckedVideo, after: UncheckedVideo): VideoField[] {
  const lists = LISTS.filter(([list, rule]) => {
    const allows = (video: UncheckedVideo, member: unknown): boolean =>
      listIn(video[list]).length === 0 || listIn(video[list]).includes(member) !== (video[rule] === 'deny');
    const members = [...listIn(before[list]), ...listIn(after[list]), 'any other'];
    return members.some((member) => allows(before, member) && !allows(after, member));
  });
  const flags = (Object.keys(FLAGS) as (keyof typeof FLAGS)[]).filter(
    (field) => after[field] === FLAGS[field] && !isSame(field, before[field], after[field]),
  );
  const expiresSooner = timeOf(after.expirationDate) < timeOf(before.expirationDate);
  return [...lists.flat(), ...flags, ...(expiresSooner ? (['expirationDate'] as const) : [])];
}
