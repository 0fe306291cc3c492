import { createHash } from 'node:crypto';

import { PLUGIN_ID } from '../../contracts/ids';
import { LIBRARY_PROVIDERS } from './contract';
import type { Library, LibraryProvider, SecretState } from './contract';
import { createSecrets } from '../../platform/secrets';
import type { PluginCore } from '../../sitemap/core';
import { LibraryFailure } from './failure';
import { sourceOf } from './source';

/** The libraries' secrets: those of the config, else those that were saved in the panel. */
export interface Credentials {
  canSave(): boolean;
  configuredNames(): string[];
  stateOf(library: Library): Promise<SecretState>;
  /** `typed` stands in for the saved one. Throws a `LibraryFailure` if the provider needs one and there is none. */
  secretFor(library: Library, typed?: string): Promise<string | null>;
  /** Notes that the provider has accepted the library's secret. */
  confirm(library: Library): Promise<void>;
  save(library: Library, secret: string): Promise<void>;
  remove(name: string): Promise<void>;
}

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');
const secretNameOf = (name: string): string => `library_${hashOf(name).slice(0, 32)}`;
/** A saved secret is given out only for the provider and the channel or account that it was entered for. */
const audienceOf = ({ provider, address = '' }: Library): string => `${provider} ${address}`;

export function createCredentials({ strapi, config }: PluginCore): Credentials {
  const secrets = createSecrets(strapi);
  const configured = new Map(Object.entries(config.credentials?.libraries ?? {}));
  /** `anywhere` also gives one that was entered for another channel or account of the same provider. */
  const saved = (library: Library, anywhere = false) =>
    secrets.read(secretNameOf(library.name), (audience) => {
      const prefix = `${library.provider} `;
      const address = audience.slice(prefix.length);
      return (
        audience.startsWith(prefix) && (anywhere || sourceOf({ ...library, address }) === sourceOf(library))
      );
    });

  /** The config names a secret and no provider, so the provider that first accepts it is remembered. */
  const ownerPlaceOf = (secret: string) => ({
    type: 'plugin',
    name: PLUGIN_ID,
    key: `library_owner_${hashOf(secret).slice(0, 12)}`,
  });
  async function ownerOf(name: string, secret: string): Promise<LibraryProvider | null> {
    const fixed = config.libraries?.find((library) => library.name === name);
    return fixed?.provider ?? ((await strapi.store.get(ownerPlaceOf(secret))) as LibraryProvider | null);
  }

  async function findSecret(library: Library, typed?: string): Promise<string | null> {
    const { name, provider } = library;
    const secret = configured.get(name);
    if (secret) {
      if (((await ownerOf(name, secret)) ?? provider) === provider) return secret;
      throw new LibraryFailure('secret-other-provider', { provider: LIBRARY_PROVIDERS[provider].label });
    }
    if (typed) return typed;
    const stored = await saved(library);
    if (stored.state === 'unreadable') throw new LibraryFailure('secret-unreadable');
    if (stored.state === 'saved') return stored.value;
    // Or the library would go on without its key, and nobody would know.
    if (LIBRARY_PROVIDERS[provider].secret === 'optional' && (await saved(library, true)).state === 'saved')
      throw new LibraryFailure('secret-other-address');
    return null;
  }

  return {
    canSave: secrets.canSave,
    configuredNames: () => [...configured.keys()],
    stateOf: async (library) => (configured.has(library.name) ? 'config' : (await saved(library)).state),
    save: (library, secret) => secrets.save(secretNameOf(library.name), secret, audienceOf(library)),
    remove: (name) => secrets.remove(secretNameOf(name)),

    async secretFor(library, typed) {
      const { label, secret: need } = LIBRARY_PROVIDERS[library.provider];
      const secret = need === 'none' ? null : await findSecret(library, typed);
      if (secret === null && need === 'required')
        throw new LibraryFailure('secret-missing', { provider: label });
      if (secret !== null && !/^[\x21-\x7e]+$/.test(secret)) throw new LibraryFailure('secret-invalid');
      return secret;
    },

    async confirm({ name, provider }) {
      const secret = provider === 'feed' ? undefined : configured.get(name);
      if (secret && !(await ownerOf(name, secret)))
        await strapi.store.set({ ...ownerPlaceOf(secret), value: provider });
    },
  };
}
