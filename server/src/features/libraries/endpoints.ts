import { errors } from '@strapi/utils';
import { z } from 'zod';

import type { AdminRoute } from '../../contracts/admin-api';
import { VIDEO_UID } from '../../contracts/ids';
import { LIBRARY_LIMITS } from './contract';
import { LIMITS } from '../../contracts/limits';
import { READ_ACTION } from '../../platform/admin/ability';
import { shortText } from '../../platform/admin/endpoints';
import type { Caller, Endpoints } from '../../platform/admin/endpoints';
import type { PluginCore } from '../../sitemap/core';
import { userOf } from '../tasks';
import { rightsOf } from '../writer';
import { mayReadReports, missingRight } from './access';
import type { Credentials } from './credentials';
import type { LibraryEditor } from './editor';
import { originOf } from './origin';
import { libraryNamed } from './service';
import { providerSchema } from './settings';
import { statusOf } from './status';

const named = z.object({ name: shortText });
const form = z.object({
  name: shortText.trim(),
  provider: providerSchema,
  address: z.string().trim().max(LIMITS.urlLength).optional(),
  publish: z.boolean().optional(),
  locale: shortText.optional(),
  secret: z.string().trim().max(LIBRARY_LIMITS.secretLength).optional(),
});

/** Ends the work for a user who has left. */
function signalOf({ ctx }: Caller): AbortSignal {
  const left = new AbortController();
  ctx.res.once('close', () => left.abort(new errors.ApplicationError('The request was called off.')));
  return left.signal;
}

export function libraryEndpoints(
  core: PluginCore,
  credentials: Credentials,
  editor: LibraryEditor,
): Endpoints<Extract<AdminRoute, `${string} /libraries${string}`>> {
  const { setupReader } = core;
  const existing = (name: string) =>
    libraryNamed(core, name).catch(({ message }: Error) => Promise.reject(new errors.NotFoundError(message)));

  return {
    'GET /libraries': {
      permission: 'libraries',
      async handle(_, { ability }) {
        const { libraries } = await setupReader.settings();
        return {
          libraries: await Promise.all(libraries.map((library) => statusOf(core, credentials, library))),
          isFixed: setupReader.locked.includes('libraries'),
          canSaveSecrets: credentials.canSave(),
          configuredSecrets: credentials.configuredNames(),
          locales: await core.locales.all(),
          missingRight: await missingRight(core, ability),
          mayReadReports: await mayReadReports(core, ability),
        };
      },
    },
    'POST /libraries/test': {
      permission: 'libraries',
      input: form,
      handle: (given, caller) => editor.test(given, caller.ability, signalOf(caller)),
    },
    'POST /libraries/preview': {
      permission: 'libraries',
      input: form,
      handle: (given, caller) => editor.preview(given, caller.ability, signalOf(caller)),
    },
    'PUT /libraries': {
      permission: 'libraries',
      input: form.extend({ isNew: z.boolean() }),
      handle: (given, { ability }) => editor.save(given, given.isNew, ability),
    },
    'POST /libraries/remove': {
      permission: 'libraries',
      input: named,
      async handle({ name }) {
        await editor.remove((await existing(name)).name);
        return null;
      },
    },
    'POST /libraries/run': {
      permission: 'libraries',
      input: named.extend({ allowWithdrawals: z.int().min(0).max(LIBRARY_LIMITS.videos).optional() }),
      async handle({ name, allowWithdrawals }, { ability }) {
        if (await missingRight(core, ability)) throw new errors.ForbiddenError();
        await editor.requestRun(await existing(name), allowWithdrawals);
        return null;
      },
    },
    'GET /libraries/origin': {
      permission: ({ ability }) => ability.can(READ_ACTION, VIDEO_UID),
      input: z.object({ documentId: shortText, locale: shortText.optional() }),
      handle: async (video, caller) => ({
        origin: await originOf(core, rightsOf(core.strapi, userOf(caller)), video),
      }),
    },
  };
}
