import { actionOf } from '../../contracts/permissions';
import type { Feature } from '../feature';
import { tasksOf } from '../tasks';
import type { RunningTask } from '../tasks';
import type { ImportRequest } from './contract';
import { importEndpoints } from './endpoints';
import { FILE_TABLES, removeFile, withStoredFile } from './files-table';
import { importFile } from './import-videos';
import { createImporter } from './importer';
import { KEY_TABLES } from './keys-table';
import { migrateImportEdits } from './migration';

// Reading a file or an address into plain videos.
export { withDownload } from './formats/download';
export { openImportFile } from './formats/file-text';
export type { ImportFile } from './formats/file-text';
export { readVideos } from './formats/read-videos';
export { readIndex } from './formats/sitemap-index';
export { ImportRefusal } from './rows/refusal';
export { readVideo, STRING_LENGTH } from './rows/row';
export { FILE_FIELDS, readValue } from './rows/typed-values';
export type { FileField } from './rows/typed-values';
export type { PlainVideo, Values } from './rows/row';

// Finding the stored video that each of them is.
export { batchesOf } from './batches';
export { createIdentifier, withoutSlug } from './identify';
export { withMatcher } from './matcher';
export type { Candidate, Match, MatchVideos } from './matcher';
export { placeAddresses } from './rows/addresses';
export { readSites } from './site';

export const importExport: Feature = {
  tables: { ...KEY_TABLES, ...FILE_TABLES },
  permissions: ['import', 'export'],
  services: { importer: createImporter },
  endpoints: importEndpoints,
  async bootstrap(core) {
    const { pool } = core.database;
    tasksOf(core).definitions.import = {
      mayManage: (ability) => ability.can(actionOf('import')),
      resume: (task: RunningTask<ImportRequest>) =>
        withStoredFile(pool, { id: task.id, bytes: task.request.bytes }, (path) =>
          importFile(core, task, path),
        ),
      release: (taskId) => removeFile(pool, taskId),
    };
    await migrateImportEdits(core);
  },
};
