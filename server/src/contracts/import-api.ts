import type { ImportPage } from './import';

/** The form field of the file. It is the one whose uploads Strapi removes again. */
export const IMPORT_FILE_FIELD = 'files';

export interface ImportApi {
  'GET /import': { input: undefined; output: ImportPage };
  /** A multipart form: the file, and `settings` as JSON. */
  'POST /import': { input: { settings: string }; output: ImportPage };
  'POST /import/end': { input: undefined; output: ImportPage };
  'GET /export': { input: { locale?: string }; output: unknown };
}
