/** `received`: taken, while the key is still to be checked. `verifying`: not taken until it is. `bad-request` and `bad-pages` drop the pages. */
export type IndexNowOutcome =
  | 'accepted'
  | 'received'
  | 'verifying'
  | 'bad-request'
  | 'bad-key'
  | 'bad-pages'
  | 'slow-down'
  | 'unexpected'
  | 'no-answer'
  | 'private-endpoint';

export interface IndexNowAnswer {
  outcome: IndexNowOutcome;
  /** The HTTP status, if there was one. */
  status: number | null;
  /** How many were sent. */
  pages: number;
  at: string;
  retryAt: string | null;
}

export interface IndexNowHost {
  host: string;
  /** Where search engines look for the key. */
  keyUrl: string;
  /** The changes that are still to be sent. */
  waiting: number;
  lastAnswer: IndexNowAnswer | null;
}

export interface IndexNowStatus {
  key: string;
  hosts: IndexNowHost[];
}

declare module '../../contracts/admin-api' {
  interface AdminApi {
    /** `status` is `null` while IndexNow is off. */
    'GET /index-now': { input: undefined; output: { status: IndexNowStatus | null } };
  }
}
