import { z } from 'zod';

import { VIDEO_UID } from '../../contracts/ids';
import { PAGING } from '../../platform/content/paging';

/** No database takes a null character in a text. */
const name = z.string('must be given once, as a text').regex(/^[^\0]{1,255}$/);

const include = z.preprocess(
  (given) =>
    [given ?? []]
      .flat()
      .flatMap((one) => (typeof one === 'string' ? one.split(/[\s,]+/).filter(Boolean) : one)),
  z.array(z.enum(['excluded', 'scheduled', 'members'], 'takes excluded, scheduled and members')),
);

export const URL_QUERY = z.object({
  url: z.string('must be given once, as the URL or the path of a page').trim().min(1),
  status: z.literal('published', 'can ask for a draft only with documentId').optional(),
  include: include.default([]),
});

export const DOCUMENT_QUERY = z.object({
  url: z.never('must not be given with documentId').optional(),
  documentId: name,
  uid: name.default(VIDEO_UID),
  locale: name.optional(),
  status: z.enum(['draft', 'published'], 'must be draft or published').default('published'),
  include: include.default([]),
});

export const LIST_QUERY = z.object({
  ...PAGING,
  locale: name.optional(),
  uid: name.optional(),
  host: name.toLowerCase().optional(),
});
