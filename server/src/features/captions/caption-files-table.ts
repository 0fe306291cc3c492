import { hash } from 'node:crypto';
import { chunk } from 'es-toolkit';

import type { Sql } from '../../platform/database/database';
import { hiddenTypeSchema } from '../../platform/database/tables';
import { BATCH } from '../../sitemap/read/scan';
import { fileNameIn } from '../../video/captions';
import type { CaptionFlaw } from '../../video/captions';

const TABLE = 'videos_caption_files';

/** What is known of each caption file of the Media Library. A build reads these rows, and no file. */
export const captionFileSchema = hiddenTypeSchema(TABLE, 'caption-file', {
  attributes: {
    name: { type: 'string', column: { unique: true } },
    flaw: { type: 'string' },
    headerLanguage: { type: 'string' },
    firstLocale: { type: 'string' },
    transcriptDigest: { type: 'string' },
    pending: { type: 'integer' },
  },
});

export interface CaptionFile {
  flaw: CaptionFlaw | null;
  headerLanguage: string | null;
  /** Of the video that had the file first, which is its language unless it names one. */
  firstLocale: string | null;
  transcriptDigest: string | null;
  /** Whether its videos have yet to follow what was last read. */
  isPending: boolean;
}

/** The file's stored name outlasts a transfer to another host. */
const nameOf = (url: string): string => hash('sha1', fileNameIn(url));

/** By `url`. A file that has never been read is missing. */
export async function findCaptionFiles(sql: Sql, urls: string[]): Promise<Map<string, CaptionFile>> {
  const names = new Map(urls.map((url) => [url, nameOf(url)]));
  const byName = new Map<string, CaptionFile>();
  for (const batch of chunk([...new Set(names.values())], BATCH)) {
    for (const row of await sql.table(TABLE).whereIn('name', batch)) {
      byName.set(row.name, {
        flaw: JSON.parse(row.flaw),
        headerLanguage: row.header_language,
        firstLocale: row.first_locale,
        transcriptDigest: row.transcript_digest,
        isPending: row.pending === 1,
      });
    }
  }
  return new Map(
    [...names].flatMap(([url, name]) => {
      const file = byName.get(name);
      return file ? [[url, file]] : [];
    }),
  );
}

export async function saveReading(
  sql: Sql,
  url: string,
  { flaw, headerLanguage, transcriptDigest }: Omit<CaptionFile, 'firstLocale' | 'isPending'>,
): Promise<void> {
  const cells = {
    flaw: JSON.stringify(flaw),
    header_language: headerLanguage,
    transcript_digest: transcriptDigest,
    pending: 1,
  };
  await sql.upsert(TABLE, [{ name: nameOf(url), ...cells }], Object.keys(cells));
}

/** Rows are written by id: on MySQL, any other condition would lock a gap for the rest of the editor's transaction. */
async function writeRow(sql: Sql, url: string, cells: object | null): Promise<void> {
  const row = await sql
    .table(TABLE)
    .where({ name: nameOf(url) })
    .first('id');
  if (row) await (cells ? sql.table(TABLE).where(row).update(cells) : sql.table(TABLE).where(row).delete());
}

export const saveFirstLocale = (sql: Sql, url: string, locale: string): Promise<void> =>
  writeRow(sql, url, { first_locale: locale });

export const saveFollowed = (sql: Sql, url: string): Promise<void> => writeRow(sql, url, { pending: 0 });

export const deleteCaptionFile = (sql: Sql, url: string): Promise<void> => writeRow(sql, url, null);
