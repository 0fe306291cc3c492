import { z } from 'zod';

import { SEARCH_CONSOLE_FAILURES } from './contract';
import type { FailureReason, GoogleOutcome, SearchConsoleFailure } from './contract';

const MAX_DETAIL_LENGTH = 400;

export function describeFailure({ reason, detail }: SearchConsoleFailure): string {
  return SEARCH_CONSOLE_FAILURES[reason] + (detail ? ` Google says: ${detail}` : '');
}

export class GoogleError extends Error {
  readonly failure: SearchConsoleFailure;

  constructor(reason: FailureReason, detail?: string) {
    const failure = { reason, detail: detail?.slice(0, MAX_DETAIL_LENGTH) || null };
    super(describeFailure(failure));
    this.failure = failure;
  }
}

export function failedFor(error: unknown, ...reasons: FailureReason[]): error is GoogleError {
  return error instanceof GoogleError && reasons.includes(error.failure.reason);
}

export async function outcomeOf<Value>(work: () => Promise<Value>): Promise<GoogleOutcome<Value>> {
  try {
    return { ...(await work()), failure: null };
  } catch (error) {
    if (error instanceof GoogleError) return { failure: error.failure };
    throw error;
  }
}

const reasons = z.array(z.object({ reason: z.string().optional() })).default([]);
const apiErrorBody = z.object({
  error: z.object({ message: z.string().default(''), errors: reasons, details: reasons }),
});
const tokenErrorBody = z.object({ error: z.string(), error_description: z.string().optional() });

/** A 403 may be a missing right, a disabled API or a spent quota. Only its body tells which. */
export function apiErrorOf(status: number, body: unknown): GoogleError {
  const {
    message = `HTTP ${status}`,
    errors = [],
    details = [],
  } = apiErrorBody.safeParse(body).data?.error ?? {};
  const causes = [...errors, ...details].map(({ reason }) => reason).join();

  function reasonOf(): FailureReason {
    if (status === 429 || /quota|limit_?exceeded/i.test(causes)) return 'quota';
    if (status === 401) return 'key-refused';
    if (status === 400 || status === 404) return 'rejected';
    if (status !== 403) return 'unexpected';
    const isDisabled =
      /accessNotConfigured|SERVICE_DISABLED/.test(causes) ||
      /has not been used in project|is disabled/.test(message);
    return isDisabled ? 'api-disabled' : 'no-access';
  }
  return new GoogleError(reasonOf(), message);
}

export function tokenErrorOf(status: number, body: unknown): GoogleError {
  const { data } = tokenErrorBody.safeParse(body);
  if (!data || status === 429 || status >= 500) return new GoogleError('unexpected', `HTTP ${status}`);
  const detail = data.error_description ?? data.error;
  return new GoogleError(/\biat\b/.test(detail) ? 'clock' : 'key-refused', detail);
}
