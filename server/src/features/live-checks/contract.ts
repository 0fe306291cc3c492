import type { EntryCheckRequest } from '../../contracts/admin-api';
import type { Finding } from '../../contracts/findings';
import type { SetupWarning } from '../../contracts/sitemap';

export * from './findings';

export interface CheckReport {
  /** `null` if nothing has been checked yet. */
  checkedAt: string | null;
  /** Whether a host gave no answer for the first time, or asked for a pause. */
  undecided: boolean;
}

export interface EntryCheckReport extends CheckReport {
  /** The entry's published videos that the rules let through. */
  videos: number;
  /** Those of them that have been checked at their present addresses. */
  checked: number;
  findings: Finding[];
}

export interface SetupCheckReport extends CheckReport {
  warnings: SetupWarning[];
}

/** A GET reads the last result. A POST makes requests to other hosts. */
export interface LiveChecksApi {
  'GET /entries/:uid/live-check': { input: EntryCheckRequest; output: EntryCheckReport };
  'POST /entries/:uid/live-check': { input: EntryCheckRequest; output: EntryCheckReport };
  'GET /live-check': { input: undefined; output: SetupCheckReport };
  'POST /live-check': { input: undefined; output: SetupCheckReport };
}

declare module '../../contracts/admin-api' {
  interface AdminApi extends LiveChecksApi {}
}

export type LiveSetupCode =
  | 'sitemap-unannounced'
  | 'sitemap-unreachable'
  | 'sitemap-silent'
  | 'address-private'
  | 'sitemap-foreign'
  | 'sitemap-blocked'
  | 'robots-unreachable';

declare module '../../contracts/sitemap' {
  interface SetupWarningCodes {
    liveChecks: LiveSetupCode;
  }
}
