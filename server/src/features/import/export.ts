import { randomUUID } from 'node:crypto';
import { pick } from 'es-toolkit';

import { describeFinding } from '../../contracts/findings/describe';
import { VIDEO_UID } from '../../contracts/ids';
import { languageOf } from '../../contracts/messages';
import type { PluginCore } from '../../sitemap/core';
import { PROVIDER_NAMES } from '../../video/providers/providers';
import type { FoundVideo } from '../all-videos';
import { readDocumentsInParts } from '../writer';
import type { DocumentRef, Rights } from '../writer';
import type { ExportedVideo } from './formats/video-csv';
import { asImported, withLibraryAddresses } from './rows/plan';
import { writeRevision } from './rows/revision';
import { FILE_FIELDS } from './rows/typed-values';
import { readSiteId, readSites } from './site';

/** A video to export. Of a source's, `cells` is all that there is. */
export interface Wanted extends DocumentRef {
  locale: string | null;
  cells?: ExportedVideo;
}

const VIDEOS_PER_BATCH = 500;
const HASHED_COLUMNS = [...FILE_FIELDS, 'status'] as const;
const STATES = {
  en: { listed: 'Listed', 'left-out': 'Left out' },
  fr: { listed: 'Listée', 'left-out': 'Écartée' },
};

export const draftsIn = (locale?: string): object => ({
  publishedAt: { $null: true },
  ...(locale && { locale }),
});

/** Every Video, oldest first. */
export async function* everyVideo({ strapi }: PluginCore, locale?: string): AsyncGenerator<Wanted[]> {
  const query = { select: ['id', 'documentId', 'locale'], orderBy: 'id', limit: VIDEOS_PER_BATCH };
  for (let after = 0; ;) {
    const where = { ...draftsIn(locale), id: { $gt: after } };
    const drafts: (Wanted & { id: number })[] = await strapi.db
      .query(VIDEO_UID)
      .findMany({ ...query, where });
    if (drafts.length === 0) return;
    after = Number(drafts.at(-1)?.id);
    yield drafts.map((draft) => ({ ...draft, uid: VIDEO_UID }));
  }
}

/** With what All videos shows of it. Its issues are the lines of one cell. */
export function wantedOf({ result, findings, shared }: FoundVideo, locale: string): Wanted {
  const { uid, documentId, title, page, thumbnailUrl, expirationDate } = result;
  const texts = findings.map((finding) => describeFinding(finding, locale));
  const cells: ExportedVideo = {
    ...(uid !== VIDEO_UID && { title, thumbnailUrl, expirationDate, documentId, status: 'published' }),
    sitemapPage: page,
    sitemapState: STATES[languageOf(locale)][result.state],
    sitemapIssues: texts.map(({ problem }) => problem).join('\n'),
    sitemapFixes: texts.map(({ fix }) => fix).join('\n'),
    sitemapCodes: result.codes.join(' '),
    sitemapProvider: PROVIDER_NAMES.get(result.provider ?? ''),
    sitemapSharedValue: shared,
  };
  return { uid, documentId: uid === VIDEO_UID ? documentId : undefined, locale: result.locale, cells };
}

/** Each Video as it is published or, where it is not, as its draft. A row holds only what the user may read. */
export async function* exportedRows(
  core: PluginCore,
  rights: Rights,
  batches: AsyncIterable<Wanted[]>,
  fields: string[] = [...FILE_FIELDS, 'file', 'thumbnail'],
): AsyncGenerator<ExportedVideo[]> {
  const [{ mediaUrl }, siteId, exportId] = [await readSites(core), await readSiteId(core), randomUUID()];
  for await (const batch of batches) {
    for await (const part of readDocumentsInParts(core.strapi, batch, ({ locale }) => locale)) {
      yield part.flatMap(([{ uid, locale, cells }, entries]) => {
        const row = { ...cells, locale, contentType: uid };
        const entry = entries.find((one) => one.locale === locale);
        if (!entry || !rights.may('read', entry)) return uid === VIDEO_UID ? [] : row;
        const { documentId, draft, published } = entry;
        const version = pick(published ?? draft, rights.allowed('read', entry, fields));
        const values: ExportedVideo = withLibraryAddresses(version, mediaUrl);
        values.status = published ? 'published' : 'draft';
        const exportRevision = writeRevision(
          exportId,
          [siteId, documentId, locale],
          HASHED_COLUMNS.map((column) => [column, asImported(column, values[column])]),
        );
        return Object.assign(values, row, { documentId, exportRevision });
      });
    }
  }
}
