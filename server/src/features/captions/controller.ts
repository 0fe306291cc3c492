import type { Core } from '@strapi/strapi';
import type { Context } from 'koa';
import { LRUCache } from 'lru-cache';

import { privateProviderOf } from '../../platform/content/upload-provider';
import type { PluginCore } from '../../sitemap/core';
import { refuse } from '../../sitemap/serve/refusal';
import { captionFormatOf, convertedNameOf } from '../../video/captions';
import { findFiles, readLibraryFile } from './library-files';
import type { LibraryFile } from './library-files';
import { writeWebVtt } from './web-vtt';

const CACHE = { maxSize: 16 * 2 ** 20, ttl: 60_000 };

/** Serves the Media Library's caption files as valid WebVTT. A browser drops any other cue without a word. */
export function createCaptionsController(core: PluginCore): Core.Controller {
  /** Empty for a file that cannot be read, so that asking for it again and again costs nothing either. */
  const converted = new LRUCache<string, string, LibraryFile>({
    ...CACHE,
    sizeCalculation: (text) => text.length + 1_000,
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context: file }) {
      const { reading } = await readLibraryFile(core, file);
      return reading.flaw ? '' : writeWebVtt(reading);
    },
  });

  /** Only who knows the file's public address can make its name here. */
  async function fileAsked(ctx: Context): Promise<LibraryFile | undefined> {
    const [file] = await findFiles(core, [Number(ctx.params.id)]);
    if (!file || !captionFormatOf(file.url)) return undefined;
    const isPublic = file.provider !== (await privateProviderOf(core.strapi));
    return isPublic && ctx.path === `/${convertedNameOf(file.id, file.url)}` ? file : undefined;
  }

  return {
    async serve(ctx: Context) {
      const file = await fileAsked(ctx);
      const text = file && (await converted.fetch(`${file.id} ${file.updatedAt}`, { context: file }));
      if (!text) return refuse(ctx, 404, 'There are no such captions, or their file cannot be read.');
      ctx.body = text;
      ctx.type = 'text/vtt; charset=utf-8';
      ctx.set('Cache-Control', 'public, max-age=60');
    },
  };
}
