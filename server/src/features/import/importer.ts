import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';

import { VIDEO_UID } from '../../contracts/ids';
import { excerpt } from '../../platform/text';
import type { PluginCore } from '../../sitemap/core';
import { tasksOf, undoById } from '../tasks';
import type { Progress, Report } from '../tasks/contract';
import { rightsOf } from '../writer';
import { describeRemark } from './contract';
import type { ImporterService, ImportProgress, ImportReport } from './contract';
import { draftsIn, everyVideo, exportedRows } from './export';
import { writeVideoCsv } from './formats/video-csv';
import { importFile } from './import-videos';
import { readImportSettings, readLocaleOption } from './rows/options';

export const localeCodesOf = async ({ locales }: PluginCore): Promise<string[]> =>
  (await locales.all()).map(({ code }) => code);

const progressOf = ({ phase, done, total }: Progress): ImportProgress => ({
  phase: phase === 'saving' ? 'importing' : (phase as ImportProgress['phase']),
  share: total ? Math.min(1, done / total) : 0,
});

/** Past the limit, one last line counts the rest. */
function linesOf(report: Report, list: 'failed' | 'warnings'): ImportReport['failed'] {
  const count = report.counts[list] - report[list].length;
  const rest = { kind: 'unlisted', values: { count }, line: report[list].at(-1)?.line, title: null };
  return [...report[list], ...(count > 0 ? [rest] : [])].map(({ line = 0, title, ...remark }) => ({
    line,
    message: (title ? `“${title}”: ` : '') + describeRemark(remark),
  }));
}

export function createImporter(core: PluginCore): ImporterService {
  return {
    async importFile(path, options) {
      const { signal, onProgress, ...given } = options ?? {};
      const settings = readImportSettings(given, await localeCodesOf(core));
      const { id, report } = await tasksOf(core).run(
        {
          ...{ kind: 'import', request: { fileName: excerpt(basename(String(path))), settings }, signal },
          step: settings.dryRun ? 'preview' : 'run',
          onProgress: (progress) => onProgress?.(progressOf(progress)),
        },
        (task) => importFile(core, task, path),
      );
      const { created, updated, unchanged } = report.counts;
      const [failed, warnings] = [linesOf(report, 'failed'), linesOf(report, 'warnings')];
      return { id: settings.dryRun ? null : id, created, updated, unchanged, failed, warnings };
    },

    undo: (id) => undoById(core, 'import', id),

    async exportFile(path, options) {
      const locale = readLocaleOption(options?.locale, await localeCodesOf(core));
      const total = await core.strapi.db.query(VIDEO_UID).count({ where: draftsIn(locale) });
      let exported = 0;
      async function* counted() {
        for await (const rows of exportedRows(core, rightsOf(core.strapi), everyVideo(core, locale))) {
          options?.onProgress?.(Math.min(1, (exported + rows.length) / total));
          exported += rows.length;
          yield rows;
        }
      }
      // Written aside, so that an export that fails does not destroy the one before it.
      const partial = `${path}.${randomUUID()}.part`;
      try {
        await pipeline(writeVideoCsv(counted()), createWriteStream(partial), { signal: options?.signal });
        await rename(partial, path);
      } finally {
        await rm(partial, { force: true });
      }
      return { exported };
    },
  };
}
