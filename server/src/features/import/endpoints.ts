import { rename, rm, stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { errors } from '@strapi/utils';
import { attempt } from 'es-toolkit';
import { z } from 'zod';

import { VIDEO_LIMITS } from '../../contracts/all-videos';
import { VIDEO_UID } from '../../contracts/ids';
import { actionOf } from '../../contracts/permissions';
import { shortText } from '../../platform/admin/endpoints';
import type { Caller, Endpoints } from '../../platform/admin/endpoints';
import { excerpt } from '../../platform/text';
import type { PluginCore } from '../../sitemap/core';
import { sortSchema, videoSearchOf } from '../all-videos';
import { tasksOf, userOf } from '../tasks';
import { rightsOf } from '../writer';
import { IMPORT_FILE_FIELD } from './contract';
import type { ExportQuery } from './contract';
import { everyVideo, exportedRows, wantedOf } from './export';
import type { Wanted } from './export';
import { storeFile } from './files-table';
import { writeVideoCsv } from './formats/video-csv';
import { importFile } from './import-videos';
import { localeCodesOf } from './importer';
import { readImportSettings, readLocaleOption } from './rows/options';
import { ImportRefusal } from './rows/refusal';

/** All videos shows these, so they need no permission to export. */
const LISTED_FIELDS = ['title', 'thumbnailUrl', 'thumbnail', 'expirationDate'];

const uploaded = z.object({ filepath: z.string(), originalFilename: z.string().nullish() });
const selection = z
  .array(z.tuple([shortText, shortText.nullable(), z.string().nullable()]))
  .max(VIDEO_LIMITS.videos);

function parseJson<Value>(name: string, schema: z.ZodType<Value>, json: string): Value {
  const [, value] = attempt(() => schema.parse(JSON.parse(json)));
  if (value === null) throw new errors.ValidationError(`"${name}" is not the JSON that this route takes.`);
  return value;
}

function asBadRequest<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof ImportRefusal ? new errors.ValidationError(error.message, error.remark) : error;
  }
}

export function importEndpoints(
  core: PluginCore,
): Endpoints<'GET /import' | 'POST /import' | 'GET /export' | 'GET /export/found'> {
  const { strapi, database } = core;

  /** The instance that receives the file imports it, after it has answered. */
  async function startImport(
    caller: Caller,
    json: string,
    upload: z.infer<typeof uploaded>,
  ): Promise<number> {
    const codes = await localeCodesOf(core);
    const settings = asBadRequest(() =>
      readImportSettings(parseJson('settings', z.looseObject({}), json), codes),
    );
    // Strapi removes an upload when its request ends.
    const path = `${upload.filepath}.import`;
    await rename(upload.filepath, path);
    const request = {
      fileName: excerpt(upload.originalFilename ?? ''),
      settings,
      bytes: (await stat(path)).size,
    };
    const isResumable = !settings.dryRun;
    const { task, ended } = await tasksOf(core).start(
      { kind: 'import', request, isResumable, step: isResumable ? 'run' : 'preview', user: userOf(caller) },
      async (running) => {
        if (isResumable) await storeFile(database.pool, running.id, path);
        await importFile(core, running, path);
      },
    );
    void Promise.allSettled([ended.finally(() => rm(path, { force: true }))]);
    return task.id;
  }

  function download(caller: Caller, wanted: AsyncIterable<Wanted[]>, withReport: boolean): Readable {
    caller.ctx.attachment('videos.csv');
    const rows = exportedRows(
      core,
      rightsOf(strapi, userOf(caller)),
      wanted,
      caller.ability.can(actionOf('export')) ? undefined : LISTED_FIELDS,
    );
    return Readable.from(writeVideoCsv(rows, withReport), { objectMode: false });
  }

  return {
    'GET /import': {
      permission: 'import',
      async handle(_, caller) {
        const { may } = rightsOf(strapi, userOf(caller));
        const mayWriteIn = (locale: string): boolean =>
          may('create', { uid: VIDEO_UID, locale }) || may('update', { uid: VIDEO_UID, locale });
        return { locales: (await core.locales.all()).filter(({ code }) => mayWriteIn(code)) };
      },
    },
    'POST /import': {
      permission: 'import',
      input: z.object({ settings: z.string() }),
      async handle({ settings }, caller) {
        const { files } = caller.ctx.request as { files?: Record<string, unknown> };
        const { data: upload } = uploaded.safeParse(files?.[IMPORT_FILE_FIELD]);
        if (!upload)
          throw new errors.ValidationError(`Send one file, in the form field "${IMPORT_FILE_FIELD}".`);
        // Strapi leaves an upload behind when its request ends in an error.
        return {
          id: await startImport(caller, settings, upload).finally(() => rm(upload.filepath, { force: true })),
        };
      },
    },
    'GET /export': {
      permission: 'export',
      input: z.object({ locale: shortText.optional() }),
      async handle({ locale }, caller) {
        const codes = await localeCodesOf(core);
        return download(
          caller,
          everyVideo(
            core,
            asBadRequest(() => readLocaleOption(locale, codes)),
          ),
          false,
        );
      },
    },
    'GET /export/found': {
      permission: 'readStatus',
      input: z.lazy(() =>
        videoSearchOf(core).whereSchema.extend({
          sort: sortSchema.optional(),
          language: shortText.optional(),
          selected: z.string().optional(),
        }),
      ) as z.ZodType<ExportQuery>,
      async handle({ sort, language = 'en', selected, ...where }, caller) {
        const only = selected === undefined ? null : parseJson('selected', selection, selected);
        if (only) where.documentIds = only.map(([documentId]) => documentId);
        // A filter that is refused must be so before the answer begins.
        await videoSearchOf(core).count(where, caller.ability);
        async function* wanted(): AsyncGenerator<Wanted[]> {
          for await (const found of videoSearchOf(core).stream({ where, sort }, caller.ability))
            yield found
              .filter(
                ({ result }) =>
                  only?.some(
                    (one) => String(one) === String([result.documentId, result.locale, result.item]),
                  ) ?? true,
              )
              .map((video) => wantedOf(video, language));
        }
        return download(caller, wanted(), true);
      },
    },
  };
}
