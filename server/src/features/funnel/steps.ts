import { sumBy } from 'es-toolkit';

import { codeOf } from '../../contracts/findings';
import { DROPS, DROP_NAMES, STEPS } from './contract';
import type { Drop, Funnel, Step, StepState, VideoSteps } from './contract';
import type { PageReport } from '../search-console/contract';
import type { Settings } from '../../contracts/settings';
import { isListed } from '../../sitemap/entries/entry';
import type { Entry } from '../../sitemap/entries/entry';
import { coverageOf } from '../search-console';
import type { PageProgress } from '../search-console';
import type { Counts } from './counts';
import { pageFaults } from './page-faults';

/** Where the way of a video without a fault ends, by what Google says of the page. */
export const GOOGLE_DROPS = {
  'not-indexed': 'not-indexed',
  'not-seen': 'indexed',
  'not-clicked': 'seen',
} as const satisfies Partial<Record<Drop, PageProgress>>;

const stepsUpTo = (last: Step): Step[] => STEPS.slice(0, STEPS.indexOf(last) + 1);

function dropsOf({ listed, leftOut, faulty, checked, outside, google }: Counts): Record<Drop, number> {
  const faultless = (progress?: PageProgress): number =>
    (google ?? [])
      .filter((group) => !progress || group.progress === progress)
      .reduce((sum, group) => sum + group.videos - group.faulty, 0);
  return {
    'left-out': leftOut,
    'page-faulty': faulty,
    // The counts are read one after the other, and a build may come between.
    'not-checked': Math.max(0, listed - faulty - checked),
    'not-indexed': faultless(GOOGLE_DROPS['not-indexed']),
    'not-inspected': Math.max(0, listed - faulty - outside - faultless()),
    'outside-property': outside,
    'not-seen': faultless(GOOGLE_DROPS['not-seen']),
    'not-clicked': faultless(GOOGLE_DROPS['not-clicked']),
  };
}

/** Each step has the videos that reach it, less its drops. Those that are not checked yet reach the next step too. */
export function funnelSteps(counts: Counts, withFigures: boolean): Funnel['steps'] {
  const dropped = dropsOf(counts);
  let reaching = counts.listed + counts.leftOut;
  return stepsUpTo(counts.google ? (withFigures ? 'clicked' : 'indexed') : 'sound').map((step) => {
    const drops = DROP_NAMES.filter((drop) => DROPS[drop] === step).map((drop) => ({
      drop,
      videos: dropped[drop],
    }));
    const videos = Math.max(0, reaching - sumBy(drops, (drop) => drop.videos));
    reaching = videos + (step === DROPS['not-checked'] ? dropped['not-checked'] : 0);
    return { step, videos, drops };
  });
}

const stateOf = (isPassed: boolean | null): StepState =>
  isPassed === null ? 'unknown' : isPassed ? 'passed' : 'failed';

export function videoSteps(
  entry: Entry,
  { isChecked, google }: { isChecked: boolean; google: PageReport | null },
  settings: Settings,
): VideoSteps['steps'] {
  const property = settings.searchConsole?.property;
  const faults = pageFaults(settings);
  const isFaulty = isListed(entry) && entry.findings.some(({ kind }) => faults.includes(codeOf(kind)));
  const isOutside = property && isListed(entry) && !coverageOf(property)(entry.page);
  const states: Record<Step, StepState> = {
    published: 'passed',
    listed: stateOf(isListed(entry)),
    sound: isFaulty ? 'failed' : isChecked ? 'passed' : 'unknown',
    indexed: isOutside ? 'outside' : stateOf(google?.isIndexed ?? null),
    seen: stateOf(Boolean(google?.impressions)),
    clicked: stateOf(Boolean(google?.clicks)),
  };
  const hasFigures = typeof google?.impressions === 'number';
  const last = property && isListed(entry) ? (hasFigures ? 'clicked' : 'indexed') : 'sound';
  return stepsUpTo(last).map((step) => ({ step, state: states[step] }));
}
