import { z } from 'zod';

import { LIMITS } from '../../contracts/limits';
import { actionOf } from '../../contracts/permissions';
import { READ_ACTION } from '../../platform/admin/ability';
import type { Ability } from '../../platform/admin/ability';
import type { PluginCore } from '../../sitemap/core';
import type { Feature } from '../feature';
import { createRelay } from './relay';

const BROWSER_CACHE_SECONDS = 300;

/** Thumbnails show wherever a video does, and in the preview of a content type that is no source yet. */
async function maySeeThumbnails({ setupReader }: PluginCore, ability: Ability): Promise<boolean> {
  const sources = (await setupReader.read())?.sources ?? [];
  return ability.can(actionOf('updateSettings')) || sources.some(({ uid }) => ability.can(READ_ACTION, uid));
}

export const thumbnails: Feature = {
  endpoints(core) {
    const relay = createRelay(core);
    return {
      'GET /thumbnail': {
        permission: ({ ability }) => maySeeThumbnails(core, ability),
        input: z.object({ url: z.url({ protocol: /^https?$/ }).max(LIMITS.urlLength) }),
        async handle({ url }, { ctx }) {
          const src = await relay(url);
          if (src) ctx.set('Cache-Control', `private, max-age=${BROWSER_CACHE_SECONDS}`);
          return { src };
        },
      },
    };
  },
};
