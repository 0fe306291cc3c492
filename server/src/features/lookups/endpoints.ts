import { z } from 'zod';

import { LIMITS } from '../../contracts/limits';
import { PASTED_LENGTH } from '../../contracts/recognition';
import { CREATE_ACTION, UPDATE_ACTION } from '../../platform/admin/ability';
import { mayOnType, shortText } from '../../platform/admin/endpoints';
import type { Endpoints } from '../../platform/admin/endpoints';
import type { SetupReader } from '../../sitemap/setup';
import { recognizePasted } from '../../video/embeds/recognize-pasted';
import type { Lookups } from './lookups';

/** Room for the embed code that editors paste around an address. */
const address = z
  .string()
  .max(4 * LIMITS.urlLength)
  .optional();

/** Whoever may edit an entry may have the server ask its provider, without a permission of ours. */
export function lookupEndpoints(
  lookups: Lookups,
  setupReader: SetupReader,
): Endpoints<'POST /entries/:uid/lookup' | 'POST /entries/:uid/recognition'> {
  return {
    'POST /entries/:uid/recognition': {
      permission: mayOnType(CREATE_ACTION, UPDATE_ACTION),
      input: z.object({ text: z.string().max(PASTED_LENGTH) }),
      handle: async ({ text }) =>
        recognizePasted(text, (await setupReader.read())?.sites ?? { embedHosts: {}, origins: [] }),
    },
    'POST /entries/:uid/lookup': {
      permission: mayOnType(CREATE_ACTION, UPDATE_ACTION),
      input: z.object({ locale: shortText.optional(), playerUrl: address, contentUrl: address }),
      handle: (request) => lookups.ask(request),
    },
  };
}
