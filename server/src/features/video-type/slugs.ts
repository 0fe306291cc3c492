import { randomBytes } from 'node:crypto';
import type { Core } from '@strapi/strapi';
import { strings } from '@strapi/utils';

import { VIDEO_UID } from '../../contracts/ids';
import { claimUniqueValue } from '../../platform/content/unique-values';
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
export function createSlugMaker(strapi: Core.Strapi): (video: SlugOwner) => Promise<string> {
  return async ({ title, documentId, locale = null }) => {
    const stem = stemOf(title);
    const candidates = stem ? NUMBERED_ENDINGS.map((ending) => stem + ending) : [];
    const free = await claimUniqueValue(
      strapi,
      { uid: VIDEO_UID, attribute: 'slug', documentId, locale },
      candidates,
    );
    return free ?? `${stem || 'video'}-${randomBytes(5).toString('hex')}`;
  };
}
