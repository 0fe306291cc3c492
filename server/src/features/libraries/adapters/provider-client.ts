import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';

import { LIBRARY_LIMITS, LIBRARY_PROVIDERS } from '../contract';
import type { LibraryProvider } from '../contract';
import type { WebAnswer } from '../../../platform/http/web-answer';
import type { WebClient } from '../../../platform/http/client';
import { LibraryFailure } from '../failure';

export interface ApiRequest {
  /** The service's own address. `apiEndpoints` replaces its origin. */
  url: string;
  query?: Record<string, string | number | null | undefined>;
  headers?: Record<string, string>;
  /** The failure that an answer means, where the status alone does not tell. */
  failureIn?(answer: WebAnswer): LibraryFailure | undefined;
}

/** One run's requests to its provider. Each rejects with a `LibraryFailure`. */
export interface ProviderClient {
  /** Follows no redirect, because the request holds the secret. */
  json<Schema extends z.ZodType>(request: ApiRequest, schema: Schema): Promise<z.output<Schema>>;
  /** A public document, such as a feed. */
  download(url: string): Promise<Buffer>;
  /** How many requests were sent. */
  requests(): number;
}

interface Options {
  web: WebClient;
  provider: LibraryProvider;
  endpoint?: string;
  signal: AbortSignal;
  /** The pauses before a request is tried again, where the provider names none. */
  pausesMs?: number[];
}

const TIMEOUT_MS = { api: 30_000, download: 120_000 };
/** A run waits this long for a provider. After a longer `Retry-After`, a later run goes on. */
const LONGEST_PAUSE_MS = 30_000;

export function createProviderClient(options: Options): ProviderClient {
  const { web, provider, endpoint, signal, pausesMs = [200, 1_000] } = options;
  let requests = 0;

  function addressOf({ url, query = {} }: ApiRequest): URL {
    const own = new URL(url);
    const address = endpoint ? new URL(own.pathname + own.search, endpoint) : own;
    for (const [name, value] of Object.entries(query))
      if (value !== undefined && value !== null) address.searchParams.set(name, String(value));
    return address;
  }

  function failureOf({ status, retryAfter }: WebAnswer, host: string, isApi: boolean): LibraryFailure {
    const retryAt = retryAfter === null ? null : Date.now() + retryAfter;
    if (status === 429) return new LibraryFailure('rate-limited', { host }, retryAt);
    if (isApi && (status === 401 || status === 403))
      return new LibraryFailure('secret-refused', { provider: LIBRARY_PROVIDERS[provider].label, status });
    if (status === 404) return new LibraryFailure('not-found', { host });
    if (isApi && status < 400) return new LibraryFailure('redirected', { host });
    return new LibraryFailure('bad-status', { host, status }, retryAt);
  }

  async function get(request: ApiRequest, isApi: boolean): Promise<Buffer> {
    const { href: url, host } = addressOf(request);
    const maxBytes = isApi ? LIBRARY_LIMITS.replyBytes : LIBRARY_LIMITS.feedBytes;
    const timeout = isApi ? TIMEOUT_MS.api : TIMEOUT_MS.download;
    for (let tries = 0; ; tries += 1) {
      requests += 1;
      const answer = await web.request({
        url,
        headers: request.headers,
        follow: !isApi,
        maxBytes,
        timeout,
        signal,
      });
      let pauseMs = pausesMs[tries];
      if (answer.failure) {
        if (answer.failure !== 'unreachable' || pauseMs === undefined)
          throw new LibraryFailure(answer.failure === 'refused' ? 'host-refused' : 'unreachable', { host });
      } else if (answer.status === 200) {
        if (answer.cut) throw new LibraryFailure('reply-large', { host, limit: maxBytes / 2 ** 20 });
        return answer.body;
      } else {
        const { status, retryAfter } = answer;
        const mayPass = status >= 500 || status === 429;
        if (!mayPass || pauseMs === undefined || (retryAfter ?? 0) > LONGEST_PAUSE_MS)
          throw request.failureIn?.(answer) ?? failureOf(answer, host, isApi);
        pauseMs = Math.max(pauseMs, retryAfter ?? 0);
      }
      await sleep(pauseMs, undefined, { signal });
    }
  }

  return {
    requests: () => requests,
    download: (url) => get({ url }, false),
    async json(request, schema) {
      const body = await get(request, true);
      try {
        return schema.parse(JSON.parse(body.toString()));
      } catch {
        throw new LibraryFailure('reply-unreadable', { host: addressOf(request).host });
      }
    },
  };
}
