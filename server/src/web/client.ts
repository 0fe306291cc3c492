import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import type { LookupFunction } from 'node:net';

import { Client, fetch } from 'undici';
import type { Response } from 'undici';

import { literalAddressOf, mayConnect } from '../domain/networks';
import { readRetryAfter } from '../domain/web-answer';
import type { WebOutcome } from '../domain/web-answer';

export const USER_AGENT = 'Mozilla/5.0 (compatible; strapi-plugin-video-sitemap)';
const TIMEOUT = 10_000;
const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

export interface WebRequest {
  url: string;
  /** Makes the request a POST of this value. A POST follows no redirect. */
  json?: unknown;
  headers?: Record<string, string>;
  /** How much of the body to read, after decompression. None by default. */
  maxBytes?: number;
  /** False makes a redirect the answer. */
  follow?: boolean;
  /** In milliseconds, for all of the request: names, redirects and body. */
  timeout?: number;
  signal?: AbortSignal;
}

/** The only way out to other hosts. */
export interface WebClient {
  /** Whatever the other side does is an outcome. Rejects only when the request's `signal` aborts. */
  request(request: WebRequest): Promise<WebOutcome>;
}

export interface WebClientOptions {
  allowHosts: readonly string[];
  resolve?: (hostname: string) => Promise<LookupAddress[]>;
}

async function readBody({ body }: Response, maxBytes: number): Promise<{ body: Buffer; cut: boolean }> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of maxBytes > 0 && body ? body : []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= maxBytes) break;
  }
  return { body: Buffer.concat(chunks, Math.min(size, maxBytes)), cut: size >= maxBytes };
}

export function createWebClient({
  allowHosts,
  resolve = (hostname) => lookup(hostname, { all: true }),
}: WebClientOptions): WebClient {
  /** One connection, to the very addresses that the guard saw: a second look-up could give others. */
  async function exchange(url: URL, request: WebRequest, signal: AbortSignal): Promise<WebOutcome> {
    const literal = literalAddressOf(url);
    if (literal !== null && !mayConnect(url, [literal], allowHosts))
      return { failure: 'refused', url: url.href };

    const refusal = new Error('The host is on a private network.');
    const guardedLookup: LookupFunction = (hostname, _options, done) => {
      resolve(hostname).then(
        (found) => {
          const addresses = found.map(({ address }) => address);
          done(mayConnect(url, addresses, allowHosts) ? null : refusal, found);
        },
        (error: Error) => done(error, []),
      );
    };
    const dispatcher = new Client(url.origin, {
      autoSelectFamily: true,
      connect: { lookup: guardedLookup, signal, timeout: 0 },
    });
    const isPost = request.json !== undefined;
    try {
      const response = await fetch(url, {
        method: isPost ? 'POST' : 'GET',
        body: isPost ? JSON.stringify(request.json) : undefined,
        headers: {
          'user-agent': USER_AGENT,
          ...(isPost && { 'content-type': 'application/json; charset=utf-8' }),
          ...request.headers,
        },
        redirect: 'manual',
        dispatcher,
        signal,
      });
      const { status } = response;
      const headers = Object.fromEntries(response.headers);
      const content = await readBody(response, REDIRECTS.includes(status) ? 0 : (request.maxBytes ?? 0));
      const retryAfter = readRetryAfter(headers['retry-after'], Date.now());
      return { failure: null, url: url.href, status, headers, retryAfter, ...content };
    } catch (error) {
      if (error instanceof Error && error.cause === refusal) return { failure: 'refused', url: url.href };
      return { failure: signal.aborted ? 'timeout' : 'unreachable', url: url.href };
    } finally {
      await dispatcher.destroy();
    }
  }

  async function followRedirects(request: WebRequest, signal: AbortSignal): Promise<WebOutcome> {
    const follows = request.follow !== false && request.json === undefined;
    let url = URL.parse(request.url);
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      if (!url || !/^https?:$/.test(url.protocol)) return { failure: 'unreachable', url: request.url };
      const outcome = await exchange(url, request, signal);
      if (outcome.failure || !follows || !REDIRECTS.includes(outcome.status)) return outcome;
      if (outcome.headers.location === undefined) return outcome;
      url = URL.parse(outcome.headers.location, url.href);
    }
    return { failure: 'redirects', url: request.url };
  }

  return {
    async request(request) {
      request.signal?.throwIfAborted();
      // Not AbortSignal.any: on Node 20 it leaks on a signal that lives as long as the server.
      const deadline = new AbortController();
      const abort = (): void => deadline.abort();
      const timer = setTimeout(abort, request.timeout ?? TIMEOUT);
      request.signal?.addEventListener('abort', abort);
      const outcome = await followRedirects(request, deadline.signal).finally(() => {
        clearTimeout(timer);
        request.signal?.removeEventListener('abort', abort);
      });
      request.signal?.throwIfAborted();
      return outcome;
    },
  };
}
