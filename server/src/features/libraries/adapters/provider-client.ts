import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';

import { LIBRARY_LIMITS, LIBRARY_PROVIDERS } from '../contract';
import type { LibraryProvider } from '../contract';
import type { WebAnswer, WebOutcome } from '../../../platform/http/web-answer';
import type { WebClient } from '../../../platform/http/client';
import { LibraryFailure } from '../failure';
import { DAY_MS } from '../schedule';
import type { Memory } from './adapter';

export interface ApiRequest {
  /** The service's own URL. `apiEndpoints` replaces its origin. */
  url: string;
  query?: Record<string, string | number | null | undefined>;
  headers?: Record<string, string>;
  /** The failure that an answer means, where the status alone does not tell. */
  failureIn?(answer: WebAnswer): LibraryFailure | undefined;
  /** Set where a 404 may pass, and is worth another try. */
  retries404?: boolean;
  /** Set for what can wait for a later run, and so is not worth a long pause. */
  isOptional?: boolean;
}

/** One run's requests to its provider. Each rejects with a `LibraryFailure`. */
export interface ProviderClient {
  /** Follows no redirect, because the request holds the secret. */
  json<Schema extends z.ZodType>(request: ApiRequest, schema: Schema): Promise<z.output<Schema>>;
  /** As `json`, with `null` for a 404. */
  find<Schema extends z.ZodType>(request: ApiRequest, schema: Schema): Promise<z.output<Schema> | null>;
  /** A public document, such as a feed. */
  download(url: string, options?: Omit<ApiRequest, 'url'>): Promise<Buffer>;
  /** One try at a public URL, as a crawler would send it. Whatever comes of it is an outcome. */
  probe(url: string): Promise<WebOutcome>;
  /** The same, for what the provider's oEmbed endpoint says of a video's page. */
  oembed(endpoint: string, pageUrl: string): Promise<WebOutcome>;
  /** How many requests were sent. */
  requests(): number;
}

interface Options {
  web: WebClient;
  provider: LibraryProvider;
  endpoint?: string;
  oembedEndpoint?: string;
  memory?: Pick<Memory, 'pausedUntil'>;
  signal: AbortSignal;
  /** The pauses before a request is tried again, where the provider names none. */
  pausesMs?: number[];
}

const TIMEOUT_MS = { api: 30_000, download: 120_000 };
/** A run waits this long for a provider. After a longer `Retry-After`, a later run goes on. */
const LONGEST_PAUSE_MS = 30_000;

/** Vimeo counts requests by the minute, so a large library cannot be listed without waiting for that long. */
const LONGEST_RESET_MS = 65_000;
const PROBE_BYTES = 65_536;
/** The domains beside their APIs from which providers serve public files. */
const OWN_FILE_HOSTS = /\.b-cdn\.net$/;

/** When the rate limit that an answer has used up is reset. Vimeo has written that as a date, and in seconds. */
function resetOf({ status, headers }: WebAnswer): number | undefined {
  const reset = headers['x-ratelimit-reset'] ?? '';
  if (status !== 429 && headers['x-ratelimit-remaining'] !== '0') return undefined;
  const time = /^\d+$/.test(reset) ? Number(reset) * 1_000 : Date.parse(reset);
  return time > Date.now() ? Math.min(time, Date.now() + DAY_MS) : undefined;
}

export function createProviderClient(options: Options): ProviderClient {
  const { web, provider, endpoint, oembedEndpoint, memory = {}, signal, pausesMs = [200, 1_000] } = options;
  let requests = 0;

  function addressOf({ url, query = {} }: ApiRequest): URL {
    const own = new URL(url);
    const address = endpoint ? new URL(own.pathname + own.search, endpoint) : own;
    for (const [name, value] of Object.entries(query))
      if (value !== undefined && value !== null) address.searchParams.set(name, String(value));
    return address;
  }

  function failureOf({ status, retryAfter }: WebAnswer, host: string, isApi: boolean): LibraryFailure {
    const retryAt = memory.pausedUntil ?? (retryAfter === null ? null : Date.now() + retryAfter);
    if (status === 429) return new LibraryFailure('rate-limited', { host }, retryAt);
    if (isApi && (status === 401 || status === 403))
      return new LibraryFailure('secret-refused', { provider: LIBRARY_PROVIDERS[provider].label, status });
    if (status === 404) return new LibraryFailure('not-found', { host });
    if (isApi && status < 400) return new LibraryFailure('redirected', { host });
    return new LibraryFailure('bad-status', { host, status }, retryAt);
  }

  async function waitForReset({ isOptional }: ApiRequest, host: string): Promise<void> {
    const { pausedUntil = 0 } = memory;
    const pauseMs = pausedUntil - Date.now();
    if (pauseMs > (isOptional ? LONGEST_PAUSE_MS : LONGEST_RESET_MS))
      throw new LibraryFailure('rate-limited', { host }, pausedUntil);
    // A timer may fire a little early.
    if (pauseMs > 0) await sleep(pauseMs + 10, undefined, { signal });
  }

  async function get(request: ApiRequest, isApi: boolean): Promise<Buffer> {
    const { href: url, host } = addressOf(request);
    const maxBytes = isApi ? LIBRARY_LIMITS.replyBytes : LIBRARY_LIMITS.feedBytes;
    const timeout = isApi ? TIMEOUT_MS.api : TIMEOUT_MS.download;
    for (let tries = 0; ; tries += 1) {
      await waitForReset(request, host);
      requests += 1;
      const answer = await web.request({
        url,
        headers: request.headers,
        follow: !isApi,
        maxBytes,
        timeout,
        signal,
      });
      memory.pausedUntil = answer.failure || !isApi ? undefined : resetOf(answer);
      let pauseMs = pausesMs[tries];
      if (answer.failure) {
        if (answer.failure !== 'unreachable' || pauseMs === undefined)
          throw new LibraryFailure(answer.failure === 'refused' ? 'host-refused' : 'unreachable', { host });
      } else if (answer.status === 200) {
        if (answer.cut) throw new LibraryFailure('reply-large', { host, limit: maxBytes / 2 ** 20 });
        return answer.body;
      } else {
        const { status, retryAfter } = answer;
        const mayPass = status >= 500 || status === 429 || (status === 404 && request.retries404);
        if (!mayPass || pauseMs === undefined || (retryAfter ?? 0) > LONGEST_PAUSE_MS)
          throw request.failureIn?.(answer) ?? failureOf(answer, host, isApi);
        pauseMs = Math.max(pauseMs, retryAfter ?? 0);
      }
      await sleep(pauseMs, undefined, { signal });
    }
  }

  const json: ProviderClient['json'] = async (request, schema) => {
    const body = await get(request, true);
    try {
      return schema.parse(JSON.parse(body.toString()));
    } catch {
      throw new LibraryFailure('reply-unreadable', { host: addressOf(request).host });
    }
  };

  const tryOnce = ({ href: url }: URL): Promise<WebOutcome> =>
    web.request({ url, maxBytes: PROBE_BYTES, signal });

  return {
    json,
    requests: () => requests,
    download: (url, more) => get({ ...more, url }, false),
    find: (request, schema) =>
      json(request, schema).catch((error: unknown) => {
        if (error instanceof LibraryFailure && error.remark.kind === 'not-found') return null;
        throw error;
      }),
    probe: (url) => tryOnce(OWN_FILE_HOSTS.test(new URL(url).hostname) ? addressOf({ url }) : new URL(url)),
    oembed(own, pageUrl) {
      const url = oembedEndpoint ? new URL(oembedEndpoint) : addressOf({ url: own });
      url.searchParams.set('url', pageUrl);
      url.searchParams.set('format', 'json');
      return tryOnce(url);
    },
  };
}
