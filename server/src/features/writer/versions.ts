import type { Core, UID } from '@strapi/strapi';
import { groupBy, isEqual } from 'es-toolkit';

import { VIDEO_FIELDS } from '../../contracts/video';
import type { UncheckedVideo } from '../../contracts/video';
import { columnsOf } from '../../platform/content/columns';
import { tableOf } from '../../platform/content/tables';
import { readInParts } from '../../platform/content/text-budget';
import type { SourceVideo } from '../../video/source-video';
import { attributesOf, contentOf, populateOf } from './content';
import type { PathValues } from './content';

/** Without a `documentId`, it is a document that is still to be made. */
export interface DocumentRef {
  uid: string;
  documentId?: string;
}

/** A draft or a published row, with its components and what it links to. */
export type Row = UncheckedVideo & Record<string, unknown> & { id: number };

/** One document in one locale. Where it has no draft, its one row is both versions. */
export interface Versions {
  uid: string;
  documentId: string;
  locale: string | null;
  draft: Row;
  published: Row | null;
  draftValues: PathValues;
  publishedValues: PathValues | null;
  /** The paths at which the draft differs from what is published or, failing that, from an empty form. */
  pending: string[];
}

export const hasDrafts = (strapi: Core.Strapi, uid: string): boolean =>
  strapi.contentType(uid as UID.ContentType).options?.draftAndPublish === true;

export const differingPaths = (a: PathValues, b: PathValues): string[] =>
  Object.keys({ ...a, ...b }).filter((path) => !isEqual(a[path] ?? null, b[path] ?? null));

function versionsOf(strapi: Core.Strapi, uid: string, rows: Row[]): Versions {
  const published = rows.findLast((row) => row.publishedAt) ?? null;
  const draft = (rows.find((row) => !row.publishedAt) ?? published) as Row;
  const { values: draftValues, relations } = contentOf(strapi, uid, draft);
  const publishedValues = published && contentOf(strapi, uid, published).values;
  // A link to an entry that is not published is in the draft alone, though nobody has edited that.
  const isSavedSince = String(draft.updatedAt) > String(published?.updatedAt ?? draft.createdAt);
  const attributes = attributesOf(strapi, uid);
  const pending = differingPaths(draftValues, publishedValues ?? {})
    .filter((path) => isSavedSince || !relations.includes(path))
    .filter((path) => published || draftValues[path] !== attributes[path]?.default);
  const { documentId, locale = null } = draft as unknown as Versions;
  return { uid, documentId, locale, draft, published, draftValues, publishedValues, pending };
}

/** These documents in one locale, or else in all. To read many, use `readDocumentsInParts`. */
export async function readDocuments(
  strapi: Core.Strapi,
  uid: string,
  documentIds: string[],
  locale?: string | null,
): Promise<Versions[]> {
  if (documentIds.length === 0 || !(uid in strapi.contentTypes)) return [];
  const rows: Row[] = await strapi.db.query(uid).findMany({
    where: { documentId: { $in: documentIds }, ...(locale && { locale }) },
    populate: {
      ...populateOf(strapi, uid),
      // What the conditions of Strapi's roles look at.
      createdBy: { select: ['id'], populate: { roles: { select: ['id'] } } },
    },
  });
  const byLocale = groupBy(rows, (row) => `${row.documentId} ${row.locale}`);
  return Object.values(byLocale).map((versions) => versionsOf(strapi, uid, versions));
}

/**
 * Gives each item, in order, its document in the locale that `localeOf` names, or else in all. The texts of one part
 * fit a budget.
 */
export async function* readDocumentsInParts<Item extends DocumentRef>(
  strapi: Core.Strapi,
  items: Item[],
  localeOf: (item: Item) => string | null = () => null,
): AsyncGenerator<[Item, Versions[]][]> {
  const parts = readInParts([...items.keys()], async (positions, budget) => {
    const part = positions.map((position) => items[position] as Item);
    const found = new Map<Item, Versions[]>();
    for (const alike of Object.values(groupBy(part, (item) => `${item.uid} ${localeOf(item)}`))) {
      const [{ uid }, locale] = [alike[0] as Item, localeOf(alike[0] as Item)];
      const documentIds = alike.flatMap(({ documentId }) => documentId ?? []);
      if (documentIds.length === 0 || !(uid in strapi.contentTypes)) continue;
      const rows = strapi.db.getConnection(tableOf(strapi, uid)).whereIn('document_id', documentIds);
      await budget?.spend(strapi, locale ? rows.where({ locale }) : rows, columnsOf(strapi, uid));
      const byDocument = groupBy(
        await readDocuments(strapi, uid, documentIds, locale),
        (one) => one.documentId,
      );
      for (const item of alike) found.set(item, byDocument[item.documentId ?? ''] ?? []);
    }
    return part.map((item): [Item, Versions[]] => [item, [...(found.get(item) ?? [])]]);
  });
  for await (const { result } of parts) yield result;
}

/** A row of the Video type as the rules take it. One that is not saved yet is of this moment. */
export function videoOfRow(
  { uid, documentId, locale }: Pick<Versions, 'uid' | 'documentId' | 'locale'>,
  entry: Row,
): SourceVideo {
  const [createdAt = 0, updatedAt = 0] = [entry.createdAt, entry.updatedAt].map(
    (date) => Date.parse(String(date)) || Date.now(),
  );
  const video = Object.fromEntries(VIDEO_FIELDS.map((field) => [field, entry[field] ?? null]));
  return { uid, rowId: entry.id, documentId, locale, item: null, createdAt, updatedAt, video, entry };
}
