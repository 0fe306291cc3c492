import { startLoopbackServer } from '../support/loopback-server.mjs';
import { OEMBED_PROVIDERS } from '../support/oembed-providers.mjs';
import { PROVIDERS } from './provider-replies.mjs';

export const SECRETS = Object.fromEntries(
  Object.entries(PROVIDERS).flatMap(([name, { secret }]) => (secret ? [[name, secret]] : [])),
);

/** Public videos of one provider, the oldest first. */
export const videosAt = (provider, count) =>
  Array.from({ length: count }, (_, number) => ({
    id: PROVIDERS[provider].idOf(number),
    state: 'public',
    title: `Knot ${number}`,
    description: `How to tie knot ${number}.`,
    duration: 125,
    date: new Date(Date.UTC(2026, 0, 1, 0, number)).toISOString(),
    views: 100,
    tags: ['knots'],
  }));

function findRoute(path) {
  for (const [provider, { routes }] of Object.entries(PROVIDERS)) {
    for (const [pattern, reply] of Object.entries(routes)) {
      const match = new RegExp(`^${pattern}$`).exec(path);
      if (match) return { provider, reply, params: match.slice(1) };
    }
  }
}

const defaults = () => ({
  videos: {},
  pageSize: Infinity,
  interfere: null,
  uploadsEnd: 20_000,
  /** Bunny's "Block Direct URL File Access". */
  blocksDirectAccess: false,
  /** Vimeo's `{ remaining, resetAt }`. */
  rateLimit: null,
  /** Set it to a list, to keep each request with its answer. */
  exchanges: null,
});

/**
 * One server on loopback that stands in for every provider. `videos[provider]` is what it lists.
 * `interfere(request, reply)` may give `[status, body, headers]` to send in place of a reply, or change the reply.
 */
export async function startStandIn() {
  const state = defaults();

  function withinRateLimit(answered) {
    const limit = state.rateLimit;
    if (!limit || Date.now() >= limit.resetAt) return answered;
    const [status, body] = --limit.remaining < 0 ? [429, { error_code: 9000 }] : answered;
    const reset = new Date(limit.resetAt).toISOString();
    return [
      status,
      body,
      { 'x-ratelimit-remaining': Math.max(0, limit.remaining), 'x-ratelimit-reset': reset },
    ];
  }

  function answer({ url, headers }) {
    const { pathname: path, searchParams } = new URL(url, server.url);
    const request = { path, headers, query: Object.fromEntries(searchParams) };
    const route = findRoute(path);
    if (!route) return [404, { error: 'Not found' }];
    const { accepts, refusal = [401, { error: 'Unauthorized' }] } = PROVIDERS[route.provider];
    if (!accepts(request)) return refusal;
    const videos = state.videos[route.provider] ?? [];
    const listed = videos.filter(({ isSkipped }) => !isSkipped);
    const reply = route.reply({ ...state, ...request, videos, listed, params: route.params });
    const own = reply?.answer ?? (reply ? [200, reply] : [404, { error: 'Not found' }]);
    const answered =
      state.interfere?.(request, reply) ?? (route.provider === 'vimeo' ? withinRateLimit(own) : own);
    state.exchanges?.push({ ...request, status: answered[0], body: answered[1] });
    return answered;
  }

  const server = await startLoopbackServer((request, response) => {
    const [status, body = '', headers] = answer(request);
    const isText = typeof body === 'string';
    response.writeHead(status, { 'content-type': isText ? 'text/html' : 'application/json', ...headers });
    response.end(isText ? body : JSON.stringify(body));
  });

  return Object.assign(state, server, {
    /** The part of the plugin's config that leads every provider's requests here. */
    config: {
      allowHosts: [server.host],
      apiEndpoints: Object.fromEntries(Object.keys(SECRETS).map((provider) => [provider, server.url])),
    },
    /** For a YouTube library without a key. */
    oembedEndpoints: Object.fromEntries(OEMBED_PROVIDERS.map((key) => [key, `${server.url}/oembed`])),
    /** A value for the `libraries` setting, named after its provider. */
    library: (provider, more) => ({
      name: provider,
      provider,
      address: provider === 'feed' ? `${server.url}/videos.rss` : PROVIDERS[provider].address,
      ...more,
    }),
    reset() {
      Object.assign(state, defaults());
      server.requests.length = 0;
    },
  });
}
