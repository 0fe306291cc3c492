import type { Core } from '@strapi/strapi';
import { errors } from '@strapi/utils';

import { PLUGIN_ID } from '../contracts/ids';

/** `unreadable`: one is stored, but the encryption key is gone or has changed. */
export type StoredSecret = { state: 'saved'; value: string } | { state: 'none' | 'unreadable' };

/**
 * Secrets that were saved in the panel, by name. A secret saved with an `audience`, such as the address that it is for,
 * is given out only for that audience: pointing a setting elsewhere cannot send it there.
 */
export interface Secrets {
  /** False without `admin.secrets.encryptionKey`: the config is then the only place for a secret. */
  canSave(): boolean;
  /** A function as `audience` judges the one that the secret was saved with. */
  read(name: string, audience?: string | ((saved: string) => boolean)): Promise<StoredSecret>;
  /** Rejects when `canSave()` is false. */
  save(name: string, value: string, audience?: string): Promise<void>;
  remove(name: string): Promise<void>;
}

interface EncryptionService {
  encrypt(text: string): string | null;
  decrypt(text: string): string | null;
}

interface Plaintext {
  value: string;
  audience: string;
}

/** The plugin store travels in exports and transfers, so it holds only what Strapi's own service has encrypted. */
export function createSecrets(strapi: Core.Strapi): Secrets {
  const encryption = (): EncryptionService =>
    strapi.service('admin::encryption') as unknown as EncryptionService;
  const placeOf = (name: string) => ({ type: 'plugin', name: PLUGIN_ID, key: `secret_${name}` });
  // Asked first, because the service logs a warning at each call without a key.
  const canSave = (): boolean => Boolean(strapi.config.get('admin.secrets.encryptionKey'));

  function decrypt(ciphertext: string): Plaintext | null {
    try {
      return JSON.parse(encryption().decrypt(ciphertext) ?? 'null');
    } catch {
      return null;
    }
  }

  return {
    canSave,
    async read(name, audience = '') {
      const ciphertext = await strapi.store.get(placeOf(name));
      if (typeof ciphertext !== 'string') return { state: 'none' };
      const plaintext = canSave() ? decrypt(ciphertext) : null;
      if (!plaintext) return { state: 'unreadable' };
      const isMeant =
        typeof audience === 'string' ? plaintext.audience === audience : audience(plaintext.audience);
      return isMeant ? { state: 'saved', value: plaintext.value } : { state: 'none' };
    },
    async save(name, value, audience = '') {
      const plaintext: Plaintext = { value, audience };
      const ciphertext = canSave() ? encryption().encrypt(JSON.stringify(plaintext)) : null;
      if (ciphertext === null) {
        throw new errors.ApplicationError(
          'A secret cannot be saved here, because admin.secrets.encryptionKey is not set. Put it under `credentials` in config/plugins.',
        );
      }
      await strapi.store.set({ ...placeOf(name), value: ciphertext });
    },
    async remove(name) {
      await strapi.store.delete(placeOf(name));
    },
  };
}
