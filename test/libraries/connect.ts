import { ADAPTERS } from '../../server/src/features/libraries/adapters';
import { createProviderClient } from '../../server/src/features/libraries/adapters/provider-client';
import { openListing } from '../../server/src/features/libraries/listing';
import { createWebClient } from '../../server/src/platform/http/client';
import { SECRETS } from './stand-in.mjs';

/** The adapters' calls, led to a stand-in. No name resolves, so nothing else can be reached. */
export function adaptersAt(standIn, otherHosts = []) {
  function connect(
    provider,
    {
      secret = SECRETS[provider] ?? null,
      address = standIn.library(provider).address ?? '',
      memory = {},
    } = {},
  ) {
    const client = createProviderClient({
      web: createWebClient({
        allowHosts: [standIn.host, ...otherHosts],
        resolve: () => Promise.reject(new Error('No names here.')),
      }),
      provider,
      endpoint: standIn.config.apiEndpoints[provider],
      memory,
      signal: new AbortController().signal,
      pausesMs: [1, 1],
    });
    return { client, secret, memory, address: ADAPTERS[provider].readAddress?.(address) ?? '' };
  }

  async function list(provider, options?) {
    const listing = openListing(provider, connect(provider, options));
    const videos = [];
    for await (const page of listing.pages()) videos.push(...page);
    return { videos, isComplete: listing.isComplete(), notices: listing.notices.map(({ kind }) => kind) };
  }

  async function askById(provider, ids, options?) {
    const answers = [];
    const inquiry = ADAPTERS[provider].inquiryOf(connect(provider, options));
    for await (const some of inquiry.ask(ids, options?.listedId)) answers.push(...some);
    return answers;
  }

  const complete = (provider, { id }, options?) =>
    ADAPTERS[provider].complete({ id, values: {} }, connect(provider, options));

  return { list, askById, complete };
}
