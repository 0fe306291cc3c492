import { randomBytes } from 'node:crypto';
import type { Core } from '@strapi/strapi';
import { strings } from '@strapi/utils';

import { VIDEO_UID } from '../../contracts/ids';
import { cleanText } from '../../platform/text';

const LONGEST_STEM = 200;
/** Past these, a random ending: counting on would cost more with each video of the same title. */
const NUMBERED_ENDINGS = ['', '-2', '-3', '-4', '-5', '-6', '-7', '-8', '-9'];

export interface SlugOwner {
  title?: unknown;
  documentId?: unknown;
  locale?: unknown;
}

const stemOf = (title: unknown): string =>
  strings.nameToSlug(cleanText(title)).slice(0, LONGEST_STEM).replace(/-+$/, '');

/** Whether this is a slug that the title would have been given. */
export const isSlugOf = (slug: string, title: unknown): boolean =>
  [slug, slug.replace(/-(?:[2-9]|[\da-f]{10})$/, '')].includes(stemOf(title) || 'video');

/** Makes a slug from a video's title, unique in its locale. */
export function createSlugMaker({ db }: Core.Strapi): (video: SlugOwner) => Promise<string> {
  /** Given out in transactions that are still open, where no query sees them. */
  const reserved = new Set<string>();

  async function reserve(key: string): Promise<void> {
    if (!db.inTransaction()) return;
    reserved.add(key);
    await db.transaction(async ({ onCommit, onRollback }) => {
      for (const onEnd of [onCommit, onRollback]) onEnd(() => reserved.delete(key));
    });
  }

  return async ({ title, documentId, locale = null }) => {
    const stem = stemOf(title);
    const candidates = stem ? NUMBERED_ENDINGS.map((ending) => stem + ending) : [];
    const keyOf = (slug: string): string => `${locale} ${slug}`;
    const reservedBefore = new Set(reserved);
    const holders = await db
      .queryBuilder(VIDEO_UID)
      .select(['slug', 'documentId'])
      .where({ slug: { $in: candidates }, locale })
      .execute<{ slug: string; documentId: string }[]>();
    const isFree = (slug: string): boolean =>
      !reservedBefore.has(keyOf(slug)) &&
      !reserved.has(keyOf(slug)) &&
      holders.every((holder) => holder.slug.toLowerCase() !== slug || holder.documentId === documentId);

    const slug = candidates.find(isFree) ?? `${stem || 'video'}-${randomBytes(5).toString('hex')}`;
    await reserve(keyOf(slug));
    return slug;
  };
}
