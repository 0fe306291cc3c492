import type { Finding } from '../../contracts/findings';
import type { GoogleKind, GoogleResult } from './contract';
import { formatDate } from '../../platform/text';
import { readUsableAddress, withoutFragment } from '../../video/addresses';
import type { InspectionAnswer } from './answers';

/** Google takes days to index a sound page, so a verdict from this time after its publication is no finding. */
export const GRACE_MS = 7 * 86_400_000;

const MAX_ISSUES = 5;
const MAX_TEXT_LENGTH = 200;
const REPORTS = 'https://search.google.com/';

/** What is kept of Google's answer about a page. Times are in milliseconds. */
export interface Inspection extends Pick<GoogleResult, 'verdict' | 'coverage'> {
  inspectedAt: number;
  crawledAt: number | null;
  link: string | null;
  faults: { kind: GoogleKind; values?: Finding['values'] }[];
}

type IndexStatus = InspectionAnswer['indexStatusResult'];

const VERDICTS = ['PASS', 'PARTIAL', 'FAIL', 'NEUTRAL'] as const;

const FETCH_FAULTS: Record<string, GoogleKind> = {
  BLOCKED_ROBOTS_TXT: 'google-not-indexed.robots',
  NOT_FOUND: 'google-not-indexed.missing',
  INVALID_URL: 'google-not-indexed.missing',
  SOFT_404: 'google-not-indexed.empty',
  ACCESS_DENIED: 'google-not-indexed.denied',
  ACCESS_FORBIDDEN: 'google-not-indexed.denied',
  BLOCKED_4XX: 'google-not-indexed.denied',
  SERVER_ERROR: 'google-not-indexed.server',
  REDIRECT_ERROR: 'google-not-indexed.redirect',
};

/** An address of Google's, spelt as the sitemap spells pages. */
export function pageOf(address: string | undefined): string | null {
  const url = readUsableAddress(address, null);
  return url && withoutFragment(url);
}

/** `null` where Google gave no verdict. */
export function isIndexed({ verdict }: Pick<Inspection, 'verdict'>): boolean | null {
  return verdict && (verdict === 'PASS' || verdict === 'PARTIAL');
}

function obstacleOf({ robotsTxtState, indexingState, pageFetchState }: IndexStatus): GoogleKind | undefined {
  if (robotsTxtState === 'DISALLOWED' || indexingState === 'BLOCKED_BY_ROBOTS_TXT')
    return 'google-not-indexed.robots';
  return indexingState.startsWith('BLOCKED') ? 'google-not-indexed.noindex' : FETCH_FAULTS[pageFetchState];
}

/** One cause gives one finding: a page that is a copy of another is not told besides that it is not indexed. */
function indexFaultsOf(page: string, status: IndexStatus, indexed: boolean | null): Inspection['faults'] {
  const obstacle = indexed === false && obstacleOf(status);
  if (obstacle) return [{ kind: obstacle }];
  const canonical = pageOf(status.googleCanonical);
  if (canonical && canonical !== page) return [{ kind: 'google-canonical', values: { canonical } }];
  if (indexed !== false) return [];
  return [{ kind: status.lastCrawlTime === null ? 'google-not-indexed.uncrawled' : 'google-not-indexed' }];
}

/** Only errors, and only of videos: Google's warnings name optional fields, and a breadcrumb is not ours. */
function richResultFaultsOf({ detectedItems }: InspectionAnswer['richResultsResult']): Inspection['faults'] {
  const messages = detectedItems
    .filter(({ richResultType }) => /video/i.test(richResultType))
    .flatMap(({ items }) => items.flatMap(({ issues }) => issues))
    .filter(({ severity }) => severity === 'ERROR')
    .map(({ issueMessage }) => issueMessage.slice(0, MAX_TEXT_LENGTH));
  const issues = [...new Set(messages)].slice(0, MAX_ISSUES).join('; ');
  return messages.length > 0 ? [{ kind: 'google-rich-result', values: { issues } }] : [];
}

export function readInspection(page: string, answer: InspectionAnswer, now: number): Inspection {
  const { indexStatusResult: status, richResultsResult, inspectionResultLink: link } = answer;
  const verdict = VERDICTS.find((known) => known === status.verdict) ?? null;
  return {
    verdict,
    coverage: status.coverageState?.slice(0, MAX_TEXT_LENGTH) ?? null,
    inspectedAt: now,
    crawledAt: status.lastCrawlTime,
    link: link?.startsWith(REPORTS) ? link : null,
    faults: [
      ...indexFaultsOf(page, status, isIndexed({ verdict })),
      ...richResultFaultsOf(richResultsResult),
    ],
  };
}

export function isInGrace({ inspectedAt }: Inspection, publishedAt: number): boolean {
  return inspectedAt < publishedAt + GRACE_MS;
}

export function findingsOfPage(inspection: Inspection | null, publishedAt: number): Finding[] {
  if (!inspection || isInGrace(inspection, publishedAt)) return [];
  const date = formatDate(inspection.inspectedAt);
  return inspection.faults.map(({ kind, values }) => ({
    kind,
    field: 'pageUrl',
    values: { ...values, date },
  }));
}
