import type { VideoChoices } from '../../../../server/src/features/all-videos/contract';
import { type FindingCode, SEVERITIES, SEVERITY_OF } from '../../../../server/src/contracts/findings';

/** The codes that videos have, with how many: gravest first, then most frequent. */
export function kindsOf({ codes }: VideoChoices): [FindingCode, number][] {
  const rank = (code: FindingCode): number => SEVERITIES.indexOf(SEVERITY_OF[code]);
  return (Object.entries(codes) as [FindingCode, number][]).sort(
    ([a, countA], [b, countB]) => rank(a) - rank(b) || countB - countA,
  );
}
