import { z } from 'zod';

import type { LiveChecksApi } from './contract';
import { READ_ACTION, UPDATE_ACTION } from '../../platform/admin/ability';
import { shortText, mayOnType } from '../../platform/admin/endpoints';
import type { Endpoints } from '../../platform/admin/endpoints';
import type { PluginCore } from '../../sitemap/core';
import type { EntryChecks } from './entry-checks';
import type { SetupCheck } from './setup-check';

const entry = z.object({ documentId: shortText, locale: shortText.optional() });
/** Whoever may edit an entry may have the server call other hosts about it, without a permission of ours. */
export function liveCheckEndpoints(
  { setupReader }: PluginCore,
  setupCheck: SetupCheck,
  entryChecks: EntryChecks,
): Endpoints<keyof LiveChecksApi> {
  return {
    'GET /entries/:uid/live-check': {
      permission: mayOnType(READ_ACTION),
      input: entry,
      handle: (request, { ability, params }) => entryChecks('report', ability, String(params.uid), request),
    },
    'POST /entries/:uid/live-check': {
      permission: mayOnType(UPDATE_ACTION),
      input: entry,
      handle: (request, { ability, params }) => entryChecks('check', ability, String(params.uid), request),
    },
    'GET /live-check': {
      permission: 'readStatus',
      handle: async () => setupCheck.report(await setupReader.read()),
    },
    'POST /live-check': {
      permission: 'checkSetup',
      handle: async () => setupCheck.check(await setupReader.read()),
    },
  };
}
