import { domainToASCII } from 'node:url';
import { z } from 'zod';

import {
  NO_PROVIDER,
  REPEATED_VALUES,
  VIDEO_LIMITS,
  VIDEO_SORT_KEYS,
  VIDEO_STATES,
} from '../../contracts/all-videos';
import type { VideoWhere } from '../../contracts/all-videos';
import { FINDING_CODES, SEVERITIES } from '../../contracts/findings';
import { LIMITS } from '../../contracts/limits';
import { shortText } from '../../platform/admin/endpoints';
import type { Hooks } from '../../sitemap/hooks';
import { PROVIDER_NAMES } from '../../video/providers/providers';

const name = shortText.min(1);
const flag = z.union([z.boolean(), z.stringbool()], 'must be true or false');

/** In a query string, a number is text. `z.coerce` would also take `null` and `true`. */
const wholeNumber = (most: number): z.ZodType<number> =>
  z.preprocess(
    (value) => (typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value),
    z.number().int().min(1).max(most),
  );

const providerKeyOf = (text: string): string =>
  [...PROVIDER_NAMES].find(([, label]) => label.toLowerCase() === text)?.[0] ?? text;

const FILTERS = {
  search: z
    .string()
    .trim()
    .max(LIMITS.urlLength)
    .refine((text) => !text.includes('\0'), 'must not hold a NUL character'),
  uid: name,
  documentIds: z.preprocess(
    (value) => (typeof value === 'string' ? value.split(',') : value),
    z.array(name).max(VIDEO_LIMITS.documentIds),
  ),
  videos: z
    .array(z.object({ uid: name, documentId: name, locale: name.nullable(), item: z.string().nullable() }))
    .max(VIDEO_LIMITS.videos),
  locale: name,
  state: z.enum(VIDEO_STATES),
  code: z.enum(FINDING_CODES, 'must be the code of an issue, such as thumbnail-missing'),
  severity: z.enum(SEVERITIES),
  hasFindings: flag,
  hasFileNameTitle: flag,
  host: name
    .transform((text) => text.trim().replace(/^[^:/]+/, domainToASCII))
    .pipe(z.string().regex(/^[^/\s]+$/, 'must be a host without scheme or path, such as www.example.com')),
  provider: name
    .toLowerCase()
    .transform(providerKeyOf)
    .pipe(z.enum([...PROVIDER_NAMES.keys(), NO_PROVIDER])),
  expiresBefore: z.union(
    [z.date(), z.iso.date(), z.iso.datetime({ offset: true })],
    'must be a date, such as 2030-12-31 or 2030-12-31T18:00:00Z',
  ),
  expiresWithin: wholeNumber(VIDEO_LIMITS.days),
  repeated: z.enum(REPEATED_VALUES),
} satisfies { [Key in keyof VideoWhere]: z.ZodType<VideoWhere[Key]> };

export const sortSchema = z.enum(
  VIDEO_SORT_KEYS.flatMap((key) => [
    key,
    ...(['asc', 'desc', 'ASC', 'DESC'] as const).map((order) => `${key}:${order}` as const),
  ]),
  `must be one of ${VIDEO_SORT_KEYS.join(', ')}, with :asc or :desc`,
);

export const pagingShape = {
  page: wholeNumber(Number.MAX_SAFE_INTEGER).default(1),
  pageSize: wholeNumber(Number.MAX_SAFE_INTEGER)
    .transform((size) => Math.min(size, VIDEO_LIMITS.pageSize))
    .default(25),
};

/** Strict, since a mistyped key would otherwise find every video. What it gives can be stored as JSON and parsed again. */
export function createWhereSchema(hooks: Hooks[]): z.ZodObject {
  const added = hooks.flatMap(({ videoFilters }) => Object.entries(videoFilters ?? {}));
  const shape = { ...FILTERS, ...Object.fromEntries(added.map(([key, { schema }]) => [key, schema])) };
  return z.strictObject(shape).partial();
}
