import { errors } from '@strapi/utils';
import { sumBy } from 'es-toolkit';
import { z } from 'zod';

import { FINDING_CODES, SEVERITIES, SEVERITY_OF, codeOf, severityOf } from '../../contracts/findings';
import type { Finding, FindingCode } from '../../contracts/findings';
import { messageOf } from '../../contracts/findings/describe';
import { LIMITS } from '../../contracts/limits';
import type { FindingResult, SitemapService } from '../../contracts/sitemap';
import type { Database } from '../../platform/database/database';
import { pageOf } from '../../platform/paging';
import { readCounters } from '../entries/counters';
import { entriesOfDocuments, selectEntries } from '../entries/entries-table';
import { findingsOf } from '../entries/entry';
import type { Entry } from '../entries/entry';
import type { SetupReader } from '../setup';

const text = z
  .string()
  .refine((value) => !value.includes('\0'), 'must not hold a NUL character')
  .nullish()
  .transform((value) => value ?? undefined);

const querySchema = z.object({
  uid: text,
  documentId: text,
  locale: text,
  severity: z.enum(SEVERITIES).optional(),
  code: z.enum(FINDING_CODES).optional(),
  page: z.coerce.number().int().min(1).default(1),
  pageSize: z.coerce
    .number()
    .int()
    .min(1)
    .transform((size) => Math.min(size, LIMITS.findingsPerPage))
    .default(25),
});

function resultOf({ uid, documentId, locale, item, title }: Entry, finding: Finding): FindingResult {
  const { kind, field } = finding;
  const [code, severity, message] = [codeOf(kind), severityOf(finding), messageOf(finding)];
  return { uid, documentId, locale, item, title, code, severity, field, message };
}

/** Gravest first. The counters tell which entries hold a page of findings, so it costs the same at any size. */
export function createFindingsReader(
  database: Database,
  setupReader: SetupReader,
): SitemapService['findings'] {
  return async (given = {}) => {
    const parsed = querySchema.safeParse(given);
    if (!parsed.success) throw new errors.ValidationError(z.prettifyError(parsed.error));
    const query = parsed.data;
    const sql = await database.current();
    const muted = query.code ? [] : (await setupReader.settings()).mutedFindings;
    const severities = query.severity ? [query.severity] : SEVERITIES;
    const isAsked = (code: FindingCode, severity: string): boolean =>
      SEVERITY_OF[code] === severity && code === (query.code ?? code) && !muted.includes(code);
    const isInScope = ({ uid, locale }: Pick<Entry, 'uid' | 'locale'>): boolean =>
      uid === (query.uid ?? uid) && locale === (query.locale ?? locale);
    const resultsOf = (entries: Entry[], severity: string): FindingResult[] =>
      entries.flatMap((entry) =>
        findingsOf(entry)
          .filter(({ kind }) => isAsked(codeOf(kind), severity))
          .map((finding) => resultOf(entry, finding)),
      );

    if (query.documentId !== undefined) {
      const entries: Entry[] = [];
      for (const source of (await setupReader.read())?.sources ?? [])
        entries.push(...(await entriesOfDocuments(sql, source, [query.documentId])).filter(isInScope));
      const all = severities.flatMap((severity) => resultsOf(entries, severity));
      return pageOf(query, all.length, async (offset, limit) => all.slice(offset, offset + limit));
    }

    const counters = (await readCounters(sql)).filter(isInScope);
    const groups = severities.flatMap((severity) =>
      counters.map(({ id, codes, count }) => {
        const perVideo = codes.filter((code) => isAsked(code, severity)).length;
        return { id, severity, perVideo, size: perVideo * count };
      }),
    );
    const total = sumBy(groups, ({ size }) => size);
    return pageOf(query, total, async (offset, limit) => {
      const results: FindingResult[] = [];
      for (const { id, severity, perVideo, size } of groups) {
        if (offset < size && results.length < limit) {
          const videos = sql.table('entries').where({ counter_id: id }).orderBy('id');
          const entries = await selectEntries(videos.offset(Math.floor(offset / perVideo)).limit(limit));
          results.push(...resultsOf(entries, severity).slice(offset % perVideo));
        }
        offset = Math.max(0, offset - size);
      }
      return results.slice(0, limit);
    });
  };
}
