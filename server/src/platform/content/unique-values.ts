import type { Core } from '@strapi/strapi';

/** An attribute, such as a slug, whose value no two documents of a locale may share. */
export interface UniquePlace {
  uid: string;
  attribute: string;
  documentId: unknown;
  locale: unknown;
}

/** The values that are about to be stored, which no query sees yet, each with its document. */
const reserved = new Map<string, unknown>();

/**
 * The first of the candidates that no other document has. In a transaction, it is reserved until that ends. Given
 * `releases`, it is reserved until the function that is added there is called.
 */
export async function claimUniqueValue(
  { db }: Core.Strapi,
  { uid, attribute, documentId = Symbol('new'), locale }: UniquePlace,
  candidates: string[],
  releases?: (() => void)[],
): Promise<string | undefined> {
  const keyOf = (value: string): string => `${uid} ${attribute} ${locale} ${value}`;
  const isUnreserved = (value: string): boolean => (reserved.get(keyOf(value)) ?? documentId) === documentId;
  // A transaction may commit, and give up its reservation, while the query runs.
  const unreserved = candidates.filter(isUnreserved);
  const holders = await db
    .queryBuilder(uid)
    .select([attribute, 'documentId'])
    .where({ [attribute]: { $in: unreserved }, locale })
    .execute<Record<string, string>[]>();
  const taken = holders.flatMap((row) => (row.documentId === documentId ? [] : String(row[attribute])));
  // MySQL finds a value whatever its letter case, and Strapi then refuses it too.
  const value = unreserved.find(
    (one) => isUnreserved(one) && !taken.some((other) => other.toLowerCase() === one.toLowerCase()),
  );
  if (value === undefined || !(releases || db.inTransaction())) return value;
  reserved.set(keyOf(value), documentId);
  const release = (): void => void (isUnreserved(value) && reserved.delete(keyOf(value)));
  if (releases) releases.push(release);
  else await db.transaction(async ({ onCommit, onRollback }) => [onCommit(release), onRollback(release)]);
  return value;
}
