import { partition } from 'es-toolkit';

import { FINDING_CODES } from '../../contracts/findings';
import type { FindingCode } from '../../contracts/findings';
import { LIVE_FINDINGS } from '../live-checks/contract';
import type { Settings } from '../../contracts/settings';
import type { Counter } from '../../sitemap/entries/counters';

/** The findings of live checks that count as a fault of the page. */
export function pageFaults({ mutedFindings }: Settings): FindingCode[] {
  return FINDING_CODES.filter((code) => code in LIVE_FINDINGS && !mutedFindings.includes(code));
}

/** The counters of the listed videos, by whether their page has a fault. */
export function listedByFault(
  counters: Counter[],
  settings: Settings,
): Record<'faulty' | 'faultless', Counter[]> {
  const faults = pageFaults(settings);
  const listed = counters.filter(({ isListed }) => isListed);
  const [faulty, faultless] = partition(listed, ({ codes }) => codes.some((code) => faults.includes(code)));
  return { faulty, faultless };
}
