import { errors } from '@strapi/utils';
import { z } from 'zod';

import type { VideoWhere } from '../../contracts/all-videos';
import type { PluginCore } from '../../sitemap/core';
import { listedNotes, resultOf, tasksOf, undoById } from '../tasks';
import { actionSchema } from './action-schema';
import { contextOf } from './context';
import { describeSkip, MEND_LIMITS } from './contract';
import type { MendResult, MendService } from './contract';
import { listTargets } from './list-targets';
import { mendTargets } from './mend-targets';

function parse<Parsed>(schema: z.ZodType<Parsed>, input: unknown): Parsed {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new errors.ValidationError(z.prettifyError(parsed.error));
  return parsed.data;
}

export function createMendService(core: PluginCore, whereSchema: z.ZodType<VideoWhere>): MendService {
  const optionsSchema = z.strictObject({
    where: whereSchema,
    action: actionSchema,
    publish: z.boolean().default(false),
    dryRun: z.boolean().default(false),
  });
  return {
    async run(options) {
      const { dryRun, where, ...request } = parse(optionsSchema, options ?? {});
      // The filters read what the last build stored, which may lack the caller's own writes.
      await core.sitemap.sync();
      const samples: MendResult['samples'] = [];
      const { id, report } = await tasksOf(core).run(
        { kind: 'mend', request, step: dryRun ? 'preview' : 'run' },
        async (task) => {
          const context = await contextOf(core, task);
          await listTargets(context, { where });
          await mendTargets(
            context,
            (sample) => samples.length < MEND_LIMITS.samples && samples.push(sample),
          );
        },
      );
      const { listed, leftOut } = report.counts;
      const warnings: MendResult['warnings'] = listedNotes(report.warnings, describeSkip);
      return {
        id: dryRun ? null : id,
        ...resultOf(report, describeSkip),
        warnings,
        samples,
        listed,
        leftOut,
      };
    },
    undo: (id) => undoById(core, 'mend', id),
  };
}
