import type { PageReport } from '../search-console/contract';
import type { EntryCheckRequest } from '../../contracts/admin-api';

/** A video's way from its editor to a viewer. The funnel counts at each step those that passed it, and failed none before. */
export const STEPS = ['published', 'listed', 'sound', 'indexed', 'seen', 'clicked'] as const;
export type Step = (typeof STEPS)[number];

/** Why a video does not pass a step. Its way ends there, except with `not-checked`: Google needs no check of ours. */
export const DROPS = {
  'left-out': 'listed',
  'page-faulty': 'sound',
  'not-checked': 'sound',
  'not-indexed': 'indexed',
  'not-inspected': 'indexed',
  'outside-property': 'indexed',
  'not-seen': 'seen',
  'not-clicked': 'clicked',
} as const satisfies Record<string, Step>;
export type Drop = keyof typeof DROPS;

export const DROP_NAMES = Object.keys(DROPS) as Drop[];

/** These tell of impressions and clicks, which have a permission of their own. */
export const FIGURE_DROPS: Drop[] = ['not-seen', 'not-clicked'];

export interface Funnel {
  /** Only the steps that are known, and that the user may see. */
  steps: { step: Step; videos: number; drops: { drop: Drop; videos: number }[] }[];
  hasLiveChecks: boolean;
  /** `null` without Search Console. */
  google: { inspected: number; hasFigures: boolean; isSample: boolean } | null;
}

export const TREND_MONTHS = 16;
export const TREND_SERIES = ['listed', 'leftOut', 'indexed', 'clicks'] as const;
export type TrendSeries = (typeof TREND_SERIES)[number];

/** A value that was not known on that day is absent. */
export type TrendDay = { day: string } & Partial<Record<TrendSeries, number>>;

/** `outside`: the page is not in the property, so Google will never say whether it is indexed. */
export type StepState = 'passed' | 'failed' | 'unknown' | 'outside';

export interface VideoSteps {
  /** Each on its own evidence: a page with a fault may be indexed all the same. */
  steps: { step: Step; state: StepState }[];
  /** `null` without Search Console, and for a video whose page is not listed or not in the property. */
  google: PageReport | null;
}

export interface FunnelApi {
  'GET /funnel': { input: undefined; output: Funnel };
  'GET /trend': { input: undefined; output: { days: TrendDay[]; isSample: boolean } };
  'GET /entries/:uid/steps': {
    input: EntryCheckRequest;
    output: { videos: VideoSteps[]; isSample: boolean };
  };
}

declare module '../../contracts/admin-api' {
  interface AdminApi extends FunnelApi {}
}

declare module '../../contracts/all-videos' {
  interface VideoWhere {
    /** Where the funnel loses them. */
    drop?: Drop;
  }
}
