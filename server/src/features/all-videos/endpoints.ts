import { z } from 'zod';

import type { AllVideosApi } from './contract';
import { imageCheckOf } from '../../platform/admin/content-security-policy';
import { paging } from '../../platform/admin/endpoints';
import type { Endpoints } from '../../platform/admin/endpoints';
import type { PluginCore } from '../../sitemap/core';
import { readChoices } from './choices';
import { createQualityReader } from './quality';
import { rowOf } from './results';
import type { VideoSearch } from './search';
import { sortSchema } from './where';

export function allVideosEndpoints(
  core: PluginCore,
  search: () => VideoSearch,
): Endpoints<keyof AllVideosApi> {
  const readQuality = createQualityReader(core);
  const whereAnd = (more: z.ZodRawShape): z.ZodType<object> =>
    z.lazy(() => search().whereSchema.extend({ sort: sortSchema.optional(), ...more }));

  return {
    'GET /videos': {
      permission: 'readStatus',
      input: whereAnd(paging),
      async handle({ sort, page, pageSize, ...where }, { ability, ctx }) {
        const { results, pagination } = await search().page({ where, sort, page, pageSize }, ability);
        const mediaUrl = (await core.setupReader.settings()).mediaUrl ?? core.setupReader.publicUrl;
        const mayLoad = imageCheckOf(ctx);
        return { results: results.map((video) => rowOf(video, mediaUrl, mayLoad)), pagination };
      },
    },
    'GET /videos/choices': {
      permission: 'readStatus',
      handle: (_, { ability }) => readChoices(core, ability),
    },
    'GET /videos/quality': { permission: 'readStatus', handle: (_, { ability }) => readQuality(ability) },
  };
}
