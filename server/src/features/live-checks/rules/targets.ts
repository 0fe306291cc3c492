import type { Finding } from '../../../contracts/findings';
import type { PageEntry } from '../../../sitemap/entries/entry';
import { readVideo } from '../../../sitemap/write/video-xml';
import { faultsOf, hashOfTargets } from './check';
import type { Check } from './check';

export const CHECKED_FIELDS = ['pageUrl', 'thumbnailUrl', 'contentUrl'] as const;
export type CheckedField = (typeof CHECKED_FIELDS)[number];

/** The addresses that the sitemap gives for a video. */
export interface Targets {
  pageUrl: string;
  thumbnailUrl: string;
  contentUrl: string | null;
  playerUrl: string | null;
}

export function targetsOf({ page, xml }: PageEntry): Targets {
  const { thumbnailUrl, contentUrl, playerUrl } = readVideo(xml);
  return { pageUrl: page, thumbnailUrl: String(thumbnailUrl), contentUrl, playerUrl };
}

/** Everything that is checked of a video, by the addresses on which the result depends. */
export const SUBJECTS = {
  answer: (targets: Targets, field: CheckedField): number => hashOfTargets('answer', field, targets[field]),
  robots: (targets: Targets, field: CheckedField): number => hashOfTargets('robots', field, targets[field]),
  mention: ({ pageUrl, contentUrl, playerUrl }: Targets): number =>
    hashOfTargets(pageUrl, contentUrl, playerUrl),
  player: ({ playerUrl }: Targets): number => hashOfTargets('player', playerUrl),
};

/** The findings that still concern these addresses. Those of a replaced address go with it. */
export function standingFindings(check: Check<Finding>, targets: Targets): Finding[] {
  if (check.observations.length === 0) return [];
  const subjects = CHECKED_FIELDS.flatMap((field) => [
    SUBJECTS.answer(targets, field),
    SUBJECTS.robots(targets, field),
  ]);
  subjects.push(SUBJECTS.mention(targets), SUBJECTS.player(targets));
  const findings = faultsOf({
    ...check,
    observations: check.observations.filter(({ subject }) => subjects.includes(subject)),
  });
  // A robots.txt that is down concerns each of its host's addresses, and is told once.
  const keyOf = ({ kind, field, values }: Finding): string =>
    `${kind} ${kind.startsWith('live-robots-unreachable') ? values?.robots : field}`;
  return findings.filter(
    (finding, at) => findings.findIndex((other) => keyOf(other) === keyOf(finding)) === at,
  );
}
