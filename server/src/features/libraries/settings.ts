import { z } from 'zod';

import { LIBRARY_LIMITS, LIBRARY_PROVIDERS } from './contract';
import type { Library, LibraryProvider } from './contract';
import { LIMITS } from '../../contracts/limits';
import { cleanText } from '../../platform/text';
import { because, flag, withoutUnset } from '../../settings/value-schemas';
import { ADAPTERS } from './adapters';

export const isLibraryName = (name: string): boolean =>
  name !== '' && name.length <= LIBRARY_LIMITS.nameLength && cleanText(name) === name;

export function hasUsableAddress({ provider, address = '' }: Library): boolean {
  const { readAddress } = ADAPTERS[provider];
  return (
    !readAddress ||
    (address.length <= LIMITS.urlLength && cleanText(address) === address && readAddress(address) !== null)
  );
}

/** As MySQL compares them, by which a filter on a library's name would find another's videos. */
export const isSameName = (a: string, b: string): boolean =>
  a.localeCompare(b, 'en', { sensitivity: 'base' }) === 0;

export const providerSchema = z.enum(
  Object.keys(LIBRARY_PROVIDERS) as LibraryProvider[],
  because('library-provider'),
);

const library = z.preprocess(
  withoutUnset,
  z
    .strictObject(
      {
        name: z.string(because('library-name')).trim().refine(isLibraryName, because('library-name')),
        provider: providerSchema,
        address: z
          .union([z.string().trim(), z.int().transform(String)], because('library-address'))
          .optional(),
        publish: flag.optional(),
        locale: z
          .string(because('locale-code'))
          .regex(/^[a-z]{2,3}(?:-[a-z0-9]{1,8})*$/i, because('locale-code'))
          .optional(),
      },
      because('object'),
    )
    .refine(hasUsableAddress, { ...because('library-address'), path: ['address'] }),
);

export const librariesSchema: z.ZodType<Library[]> = z
  .array(library, because('library-list'))
  .max(LIBRARY_LIMITS.libraries, because('library-list'))
  .refine(
    (libraries) =>
      libraries.every(({ name }, at) => libraries.findIndex((one) => isSameName(one.name, name)) === at),
    because('library-list'),
  );
