import { errors } from '@strapi/utils';
import { z } from 'zod';

import type { VideoWhere } from '../../contracts/all-videos';
import { MEND_LIMITS } from '../../contracts/mend';
import type { Mend, MendResult, MendService, UndoResult } from '../../contracts/mend';
import { describeSkip } from '../../contracts/mend-texts';
import type { PluginCore } from '../../sitemap/core';
import { actionSchema } from './action-schema';
import type { Listener } from './context';
import type { Mends, Started } from './mends';

export const mendId = z.union(
  [
    z.int(),
    z
      .string()
      .regex(/^\d{1,15}$/)
      .transform(Number),
  ],
  'must be the id of a mend',
);

function parse<Parsed>(schema: z.ZodType<Parsed>, input: unknown): Parsed {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new errors.ValidationError(z.prettifyError(parsed.error));
  return parsed.data;
}

async function follow(
  start: (listener: Listener) => Promise<Started>,
): Promise<{ mend: Mend; result: UndoResult; samples: MendResult['samples'] }> {
  const skipped: UndoResult['skipped'] = [];
  const samples: MendResult['samples'] = [];
  const { mend, ended } = await start({
    onSample: (sample) => samples.push(sample),
    onSkip({ values, ...video }) {
      if (skipped.length < MEND_LIMITS.skippedInService)
        skipped.push({ ...video, message: describeSkip({ reason: video.reason, values }) });
    },
  });
  await ended;
  const { id, state, failure, report } = mend;
  if (state !== 'done') {
    const message = `Mend ${id} ended after ${report.done} of ${report.total} videos: ${failure ?? `it was ${state}`}.`;
    throw Object.assign(new Error(message), { id });
  }
  return { mend, samples, result: { changed: report.changed, skipped, skippedCount: report.skippedCount } };
}

export function createMendService(
  { sitemap }: PluginCore,
  mends: () => Mends,
  whereSchema: z.ZodType<VideoWhere>,
): MendService {
  const optionsSchema = z.strictObject({
    where: whereSchema,
    action: actionSchema,
    publish: z.boolean().default(false),
    dryRun: z.boolean().default(false),
  });
  return {
    async run(options) {
      const { dryRun, ...request } = parse(optionsSchema, options ?? {});
      // The filters read what the last build stored, which may lack the caller's own writes.
      await sitemap.sync();
      const { mend, result, samples } = await follow((listener) =>
        mends().start(request, dryRun ? 'preview' : 'run', listener),
      );
      if (dryRun) await mends().store.remove(mend.id);
      const { listed, leftOut } = mend.report;
      return { id: dryRun ? null : mend.id, ...result, samples, listed, leftOut };
    },
    async undo(given) {
      const { id } = parse(z.object({ id: mendId }), { id: given });
      return (await follow((listener) => mends().undo(id, listener))).result;
    },
  };
}
