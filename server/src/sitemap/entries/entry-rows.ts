import { crc32 } from 'node:zlib';

import type { Cell } from '../../platform/database/database';
import { SITEMAP_TABLES } from '../tables';
import type { Counter } from './counters';
import type { Entry, StoredEntry } from './entry';

type Columns = typeof SITEMAP_TABLES.entries.columns;

/** The cells that may be `null` are read as such below. */
export type EntryRow = { id: number } & {
  [Name in keyof Columns]: Columns[Name] extends 'string' | 'text' ? string : number;
};

export const COLUMNS = ['id', ...Object.keys(SITEMAP_TABLES.entries.columns)];

/** A URL is too long for an index, and MySQL would compare it without case. Readers compare the text themselves. */
export const keyOf = (text: string): number => crc32(text) | 0;

/** In the order of `COLUMNS`. */
export function toCells(id: number, entry: Entry, counter: Counter): Cell[] {
  const { page, placement, findings, rejection } = entry;
  return [
    id,
    entry.uid,
    entry.rowId,
    counter.id,
    counter.listId,
    entry.documentId,
    entry.locale,
    entry.item,
    entry.checksum,
    entry.countsChecksum,
    entry.urlsKey,
    entry.createdAt,
    entry.updatedAt,
    entry.dueAt,
    page === null ? null : keyOf(page),
    entry.pathStart,
    entry.position,
    placement?.file ?? null,
    placement?.slot ?? null,
    placement?.lastmod ?? null,
    placement?.translationKey ?? null,
    entry.provider,
    entry.publicationDate,
    entry.expirationDate,
    entry.titleHash,
    entry.descriptionHash,
    entry.thumbnailHash,
    entry.videoHash,
    entry.title,
    entry.titleKey,
    page,
    findings.length > 0 ? JSON.stringify(findings) : null,
    rejection && JSON.stringify(rejection),
    entry.descriptionKey,
    placement?.alternates ?? null,
    entry.xml,
  ];
}

export function toEntry(row: EntryRow): StoredEntry {
  const { file, slot, lastmod } = row;
  const [alternates, translationKey] = [row.alternates ?? undefined, row.translation_key ?? undefined];
  return {
    id: row.id,
    counterId: row.counter_id,
    uid: row.uid,
    rowId: row.row_id,
    documentId: row.document_id,
    locale: row.locale,
    item: row.item,
    title: row.title,
    page: row.page,
    pathStart: row.path_start,
    xml: row.xml,
    checksum: row.checksum,
    countsChecksum: row.counts_checksum,
    urlsKey: row.urls_key,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
    publicationDate: row.publication_date,
    expirationDate: row.expiration_date,
    dueAt: row.due_at,
    provider: row.provider,
    titleKey: row.title_key,
    descriptionKey: row.description_key,
    titleHash: row.title_hash,
    descriptionHash: row.description_hash,
    thumbnailHash: row.thumbnail_hash,
    videoHash: row.video_hash,
    findings: row.findings ? JSON.parse(row.findings) : [],
    rejection: row.rejection ? JSON.parse(row.rejection) : null,
    position: row.position,
    placement: file === null ? null : { file, slot, lastmod, alternates, translationKey },
  };
}
