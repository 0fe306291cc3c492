import { pick } from 'es-toolkit';
import { z } from 'zod';

import { FILLED_FIELDS, ORIGIN_FIELDS } from './contract';
import type { FilledValuesApi } from './contract';
import { VIDEO_UID } from '../../contracts/ids';
import { CREATE_ACTION, UPDATE_ACTION } from '../../platform/admin/ability';
import { shortText } from '../../platform/admin/endpoints';
import type { Caller, Endpoints } from '../../platform/admin/endpoints';
import type { PluginCore } from '../../sitemap/core';
import { saveFilled } from './filled-values-table';
import { originOf } from './origins';
import { markDocuments } from './outdated';
import { findStaleFields } from './stale-fields';

const mayEditVideos = ({ ability }: Caller): boolean =>
  [CREATE_ACTION, UPDATE_ACTION].some((action) => ability.can(action, VIDEO_UID));

const FORM_FIELDS = [...FILLED_FIELDS, ...ORIGIN_FIELDS];
const video = z.record(z.string(), z.unknown());
const origin = z.enum(ORIGIN_FIELDS);

/** Both routes work on the values that the caller sends, and give out no entry's. */
export function filledValueEndpoints(core: PluginCore): Endpoints<keyof FilledValuesApi> {
  return {
    'POST /filled-values/stale': {
      permission: mayEditVideos,
      input: z.object({ video, next: video, pastedInto: origin.optional(), locale: shortText.optional() }),
      handle: (request) => findStaleFields(core, request),
    },
    'POST /filled-values': {
      permission: mayEditVideos,
      input: z.object({
        video,
        origin,
        fields: z.array(z.enum(FORM_FIELDS)).max(FORM_FIELDS.length),
        state: z.enum(['filled', 'kept']),
      }),
      async handle({ video: values, origin: field, fields, state }) {
        const name = originOf(values, field);
        if (name !== null)
          await markDocuments(core, await saveFilled(core.database.pool, name, pick(values, fields), state));
        return null;
      },
    },
  };
}
