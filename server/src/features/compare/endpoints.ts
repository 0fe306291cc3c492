import { rm } from 'node:fs/promises';
import { errors } from '@strapi/utils';
import { z } from 'zod';

import type { CompareApi } from './contract';
import { describeRemark, IMPORT_FILE_FIELD } from '../import/contract';
import { LIMITS } from '../../contracts/limits';
import { languageOf } from '../../contracts/messages';
import { shortText } from '../../platform/admin/endpoints';
import type { Endpoints } from '../../platform/admin/endpoints';
import type { PluginCore } from '../../sitemap/core';
import { readAddress } from '../../video/addresses';
import { ImportRefusal } from '../import';
import { TASK_LIMITS } from '../tasks/contract';
import { compareWith } from './compare';
import { refusalOf } from './texts';

/** On one instance. Each may hold a download in memory. */
const MOST_AT_ONCE = 2;

const uploaded = z.object({ filepath: z.string() });

/** The panel gives an upload or an address, and never names a file of the server. */
export function compareEndpoints(core: PluginCore): Endpoints<keyof CompareApi> {
  let running = 0;
  return {
    'POST /compare': {
      permission: 'checkSetup',
      input: z
        .object({ address: z.string().max(LIMITS.urlLength).optional(), language: shortText.optional() })
        .default({}),
      async handle(input, { ctx, ability }) {
        const language = languageOf(input.language ?? 'en');
        const { files } = ctx.request as { files?: Record<string, unknown> };
        const path = uploaded.safeParse(files?.[IMPORT_FILE_FIELD]).data?.filepath;
        const address = readAddress(input.address, null)?.href;
        const earlier = path ? { path, isUpload: true } : address && { address };
        const left = new AbortController();
        ctx.res.once('close', () => left.abort(new errors.ApplicationError('The request was closed.')));
        running += 1;
        try {
          if (!earlier) throw refusalOf('address', language);
          if (running > MOST_AT_ONCE) throw refusalOf('busy', language);
          const { lost, ...rest } = await compareWith(core, earlier, {
            signal: left.signal,
            language,
            ability,
          });
          return { ...rest, lost: lost.slice(0, TASK_LIMITS.rows), lostCount: lost.length };
        } catch (error) {
          // Strapi leaves an upload behind when its request ends in an error.
          if (path) await rm(path, { force: true });
          if (!(error instanceof ImportRefusal)) throw error;
          throw new errors.ValidationError(describeRemark(error.remark, language));
        } finally {
          running -= 1;
        }
      },
    },
  };
}
