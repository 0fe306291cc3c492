import type { SearchConsoleSetting } from '../../contracts/settings';
import type { Finding } from '../../contracts/findings';
import type { EntryCheckRequest } from '../../contracts/admin-api';

export * from './findings';

export interface SearchConsoleService {
  /** Does now all that is due, within the day's quota. Counts the indexes that it submitted and the pages that it inspected. */
  refresh(): Promise<{ submitted: number; inspected: number }>;
}

/** Google's quota for one property, and the part of it that the schedule leaves to editors. */
export const INSPECTIONS = { perDay: 2_000, reserve: 200 } as const;

/** A page's impressions and clicks are the sums of this many days. */
export const FIGURE_DAYS = 28;

export const MAX_KEY_LENGTH = 20_000;

/** Why Google gave no answer. The panel has each in its own languages. */
export const SEARCH_CONSOLE_FAILURES = {
  'not-connected': 'No Search Console property is chosen.',
  paused: 'Search Console is paused, because this site seems to be a copy of the one that connected it.',
  'key-missing': 'Search Console has no key. Give it the key file of a service account.',
  'key-unreadable':
    'The saved key cannot be read, because Strapi’s encryption key has changed. Give the key file again.',
  'key-invalid':
    'This is not the key file of a service account. In Google Cloud, add a key of type JSON to the account, and use that file whole.',
  'key-refused':
    'Google refuses the key. It, or its service account, may have been deleted or disabled. Make a new key.',
  clock: 'Google refuses to sign in, because the server’s clock is wrong. Have it set.',
  'api-disabled':
    'The Google Search Console API is not enabled in the key’s Google Cloud project. Enable it, and wait a few minutes.',
  'no-access':
    'The service account is not a user of the property. Add its address in Search Console, under Settings, Users and permissions.',
  quota: 'The quota of requests to Google is spent for now. Try again later.',
  unreachable: 'Google did not answer. Try again later.',
  'private-endpoint': 'The address for Google is on a private network. Add its host to allowHosts.',
  rejected: 'Google rejected the request.',
  unexpected: 'Google gave an answer that the plugin cannot use. Try again later.',
} as const;

export type FailureReason = keyof typeof SEARCH_CONSOLE_FAILURES;

export interface SearchConsoleFailure {
  reason: FailureReason;
  /** Google's own words, in English. */
  detail: string | null;
}

/** The answer of a route that calls Google. A refusal by Google is no error of the request. */
export type GoogleOutcome<Value = unknown> = { failure: SearchConsoleFailure } | ({ failure: null } & Value);

/** What is known of a video's page. The API says nothing of the video itself. */
export interface GoogleResult {
  /** `null` until the page has been inspected. */
  verdict: 'PASS' | 'PARTIAL' | 'FAIL' | 'NEUTRAL' | null;
  /** Google's reason, in English. */
  coverage: string | null;
  crawledAt: string | null;
  /** `null` until figures have been fetched, and for a user who may not read them. */
  impressions: number | null;
  clicks: number | null;
}

export interface IndexReport {
  url: string;
  submittedAt: string | null;
  /** Why Google would not take it: it is not in the property, or the account may not submit. */
  refusal: 'outside' | 'permission' | null;
  /** Of an index outside the property: whether the site's robots.txt names it. `null` until that has been read. */
  isAnnounced: boolean | null;
  readAt: string | null;
  errors: number;
  warnings: number;
  /** As Google counted them. */
  videos: number | null;
}

/** An index outside the property is no fault in itself, since robots.txt can lead Google to it. */
export const isUnknownToGoogle = ({ refusal, isAnnounced }: IndexReport): boolean =>
  refusal === 'permission' || (refusal === 'outside' && isAnnounced === false);

export interface SearchConsoleStatus {
  key: {
    /** `null` without a usable key. */
    account: string | null;
    project: string | null;
    isInConfig: boolean;
    canSave: boolean;
    failure: SearchConsoleFailure | null;
  };
  property: string | null;
  isPropertyInConfig: boolean;
  isPaused: boolean;
  /** Someone has asked for Google's reports to be read again, and that is not done yet. */
  isRefreshing: boolean;
  /** The answers come from a server on this machine, and so not from Google. */
  isSample: boolean;
  failure: (SearchConsoleFailure & { since: string }) | null;
  indexes: IndexReport[];
  /** The sites whose pages the property does not hold. */
  uncoveredSites: string[];
  /** `videos` counts the listed ones whose page has been inspected. */
  inspections: { videos: number; usedToday: number; resumeAt: string | null };
  figuresAt: string | null;
}

export type SearchConsoleWarningCode =
  'search-console-failed' | 'search-console-unsubmitted' | 'search-console-errors';

export interface PropertyChoice {
  property: string;
  coversSite: boolean;
  maySubmit: boolean;
}

export interface PageReport extends GoogleResult {
  inspectedAt: string | null;
  /** `null` is unknown. A page that Google has shown counts as indexed without an inspection. */
  isIndexed: boolean | null;
  /** Inspected too soon after its publication for any fault to be a finding. */
  isNew: boolean;
  /** The page's report in Search Console. */
  link: string | null;
  findings: Finding[];
}

export interface SearchConsoleApi {
  'GET /search-console': { input: undefined; output: SearchConsoleStatus };
  'PUT /search-console/key': { input: { key: string }; output: GoogleOutcome };
  'GET /search-console/properties': {
    input: undefined;
    output: GoogleOutcome<{ properties: PropertyChoice[] }>;
  };
  'PUT /search-console/property': { input: SearchConsoleSetting; output: GoogleOutcome };
  'POST /search-console/refresh': { input: undefined; output: object };
  'POST /search-console/disconnect': { input: undefined; output: object };
  'POST /entries/:uid/google-inspection': { input: EntryCheckRequest; output: GoogleOutcome };
}

declare module '../../contracts/admin-api' {
  interface AdminApi extends SearchConsoleApi {}
}

declare module '../../contracts/sitemap' {
  interface SetupWarningCodes {
    searchConsole: SearchConsoleWarningCode;
  }
}

declare module '../../contracts/all-videos' {
  interface VideoResult {
    /** With Search Console, once Google has said anything of the page. */
    google?: GoogleResult;
  }
}
