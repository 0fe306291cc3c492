import type { SearchConsoleStatus } from './contract';
import { createSecrets } from '../../platform/secrets';
import type { PluginCore } from '../../sitemap/core';
import { GOOGLE_ORIGIN, createClient } from './client';
import type { SearchConsoleClient } from './client';
import { GoogleError, outcomeOf } from './failure';
import { readServiceAccount } from './service-account';

const SECRET = 'search-console';

/** The way to one property, for as long as `signal` lasts. */
export interface Connection {
  client: SearchConsoleClient;
  property: string;
  signal: AbortSignal;
}

/** The service account's key, from the config or else from the panel. No method gives it out. */
export interface Account {
  client(): Promise<SearchConsoleClient>;
  describe(): Promise<SearchConsoleStatus['key']>;
  /** Keeps the key that was there, unless Google knows the new one. */
  saveKey(key: string): Promise<void>;
  removeKey(): Promise<void>;
}

/** Google is never on this machine, so whatever answers there is a stand-in. */
export function isSample({ config }: PluginCore): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(
    new URL(config.apiEndpoints?.searchConsole ?? GOOGLE_ORIGIN).hostname,
  );
}

export function createAccount({ strapi, config, web, shutdown }: PluginCore): Account {
  const secrets = createSecrets(strapi);
  const configured = config.credentials?.searchConsole;
  const origin = config.apiEndpoints?.searchConsole ?? GOOGLE_ORIGIN;
  /** Kept for its access token. */
  let last: { key: unknown; client: SearchConsoleClient } | undefined;

  /** Always read anew, since another instance may have saved one. */
  async function readKey(): Promise<unknown> {
    if (configured) return configured;
    const secret = await secrets.read(SECRET);
    if (secret.state === 'saved') return secret.value;
    throw new GoogleError(secret.state === 'none' ? 'key-missing' : 'key-unreadable');
  }

  function clientFor(key: unknown): SearchConsoleClient {
    if (!last || last.key !== key) last = { key, client: createClient(web, readServiceAccount(key), origin) };
    return last.client;
  }

  return {
    client: async () => clientFor(await readKey()),
    async describe() {
      const outcome = await outcomeOf(async () => {
        const { email, project } = readServiceAccount(await readKey());
        return { account: email, project };
      });
      return {
        account: null,
        project: null,
        ...outcome,
        isInConfig: Boolean(configured),
        canSave: secrets.canSave(),
      };
    },
    async saveKey(key) {
      await clientFor(key).signIn(shutdown);
      await secrets.save(SECRET, key);
    },
    async removeKey() {
      last = undefined;
      await secrets.remove(SECRET);
    },
  };
}
