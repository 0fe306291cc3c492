import { errors } from '@strapi/utils';
import { z } from 'zod';

import type { VideoWhere } from '../../contracts/all-videos';
import { mayUpdateAnyType } from '../../platform/admin/ability';
import type { Caller, Endpoints } from '../../platform/admin/endpoints';
import type { PluginCore } from '../../sitemap/core';
import { taskOf, tasksOf, userOf } from '../tasks';
import { panelActionSchema } from './action-schema';
import { contextOf } from './context';
import { MEND_LIMITS } from './contract';
import type { FileToCapture } from './contract';
import { listTargets } from './list-targets';
import { mendTargets } from './mend-targets';
import { readTargets, saveFound, targetsOf } from './targets-table';

const positive = z.int32().positive();

export function mendEndpoints(
  core: PluginCore,
  whereSchema: z.ZodType<VideoWhere>,
): Endpoints<'POST /mends' | 'GET /mends/:id/files' | 'POST /mends/:id/captures'> {
  const { strapi, database } = core;
  /** A bulk edit does only what its user could do in the Content Manager, so it has no permission of its own. */
  const permission = ({ ability }: Caller): boolean => mayUpdateAnyType(strapi, ability);

  async function awaitingCaptures(caller: Caller): Promise<number> {
    const { id, request, step, state, isResumable } = await taskOf(tasksOf(core), caller);
    if (isResumable && Object(request).action?.capture && step === 'preview' && state === 'done') return id;
    throw new errors.ApplicationError('Only the finished preview of a capture has files to read.');
  }

  async function filesAfter(id: number, after: number): Promise<FileToCapture[]> {
    const found = targetsOf(database.pool, id).whereNotNull('found').where('id', '>', after);
    const targets = await readTargets(found.limit(MEND_LIMITS.filesPerPage));
    const files = targets.flatMap((one) =>
      one.found?.file ? { id: one.id, title: one.title, ...one.found.file } : [],
    );
    const last = targets.at(-1);
    return files.length === 0 && last ? filesAfter(id, last.id) : files;
  }

  return {
    'POST /mends': {
      permission,
      input: z.strictObject({
        where: whereSchema,
        action: panelActionSchema,
        publish: z.boolean(),
        withDrafts: z.boolean().optional(),
      }),
      async handle({ action, publish, ...selection }, caller) {
        const options = { request: { action, publish }, isResumable: true, user: userOf(caller) };
        const { task } = await tasksOf(core).start(
          { kind: 'mend', step: 'preview', ...options },
          async (running) => {
            const context = await contextOf(core, running);
            await listTargets(context, selection);
            await mendTargets(context);
          },
        );
        return { id: task.id };
      },
    },
    'GET /mends/:id/files': {
      permission,
      input: z.object({ after: z.coerce.number().int().min(0) }),
      handle: async ({ after }, caller) => filesAfter(await awaitingCaptures(caller), after),
    },
    'POST /mends/:id/captures': {
      permission,
      input: z.strictObject({ id: z.int(), thumbnail: positive.optional(), duration: positive.optional() }),
      async handle({ id, ...values }, caller) {
        await saveFound(database.pool, await awaitingCaptures(caller), id, { values });
        return null;
      },
    },
  };
}
