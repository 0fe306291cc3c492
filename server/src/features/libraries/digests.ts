import { createHash } from 'node:crypto';

import { spellingOf } from '../../contracts/own-fields';

export const digestOf = (value: unknown): string =>
  createHash('sha1').update(JSON.stringify(value)).digest('base64url');

export const valueDigestOf = (attribute: string, value: unknown): string =>
  digestOf(spellingOf(attribute, value)).slice(0, 10);
