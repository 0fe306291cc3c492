import { Readable } from 'node:stream';
import { z } from 'zod';

import type { AllVideosApi } from './contract';
import { imageCheckOf } from '../../platform/admin/content-security-policy';
import { paging, shortText } from '../../platform/admin/endpoints';
import type { Endpoints } from '../../platform/admin/endpoints';
import type { PluginCore } from '../../sitemap/core';
import { readChoices } from './choices';
import { writeVideosCsv } from './csv';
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
    'GET /videos/csv': {
      permission: 'readStatus',
      input: whereAnd({ language: shortText.optional() }),
      async handle({ sort, language = 'en', ...where }, { ability, ctx }) {
        // A filter that is refused must be so before the answer begins.
        await search().count(where, ability);
        ctx.attachment('videos.csv');
        const text = writeVideosCsv(search().stream({ where, sort }, ability), language, 'repeated' in where);
        return Readable.from(text, { objectMode: false });
      },
    },
    'GET /videos/choices': {
      permission: 'readStatus',
      handle: (_, { ability }) => readChoices(core, ability),
    },
    'GET /videos/quality': { permission: 'readStatus', handle: (_, { ability }) => readQuality(ability) },
  };
}
