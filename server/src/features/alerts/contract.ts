import type { FindingCode } from '../../contracts/findings';

export const ALERT_LIMITS = { pages: 1_000, videos: 100, emails: 20 } as const;

export interface BuiltEvent {
  pages: string[];
  truncated: boolean;
}

export interface LeftOutVideo {
  uid: string;
  documentId: string;
  locale: string | null;
  /** Tells apart the videos of one entry. It is absent where the entry is the video. */
  item?: string;
  title: string;
  /** Of the page on which it was listed. It is absent in an event that an earlier release stored. */
  host?: string;
  /** Of its errors. */
  codes: FindingCode[];
}

export interface LeftOutEvent {
  count: number;
  videos: LeftOutVideo[];
}

export interface WeeklySummary {
  listed: number;
  leftOut: number;
  /** Listed videos whose publication date lies in the last seven days. */
  added: number;
  /** The videos that an error has left out since the last summary, and still does. */
  lost: LeftOutEvent;
  expiring: { count: number; videos: { title: string; expirationDate: string | null }[] };
  /** Empty without Search Console. */
  mostClicked: { title: string; page: string; clicks: number }[];
}

export const DELIVERY_FAILURES = [
  'webhook-private',
  'webhook-silent',
  'webhook-status',
  'revalidate-private',
  'revalidate-silent',
  'revalidate-status',
  'email',
] as const;

/** Why a receiver did not take a message. */
export interface DeliveryFailure {
  reason: (typeof DELIVERY_FAILURES)[number];
  /** The HTTP status, or the email provider's own words. */
  detail: string;
}

export type AlertWarningCode = `alerts-${DeliveryFailure['reason']}`;

export interface AlertTest {
  isPaused: boolean;
  /** `email` is `null` for the webhook and the revalidation URL. */
  results: { email: string | null; isRevalidation?: true; failure: DeliveryFailure | null }[];
}

declare module '../../contracts/admin-api' {
  interface AdminApi {
    'POST /alerts/test': { input: undefined; output: AlertTest };
  }
}

declare module '../../contracts/sitemap' {
  interface SetupWarningCodes {
    alerts: AlertWarningCode;
  }
}
