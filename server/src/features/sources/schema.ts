import { z } from 'zod';

import { LIMITS } from '../../contracts/limits';
import { SOURCE_LIMITS } from '../../contracts/sources';
import type { FieldMapping, SourceSetting } from '../../contracts/sources';
import { VIDEO_FIELDS } from '../../contracts/video';
import { because, folderAddress, pagePattern, withoutUnset } from '../../settings/value-schemas';
import { isValues } from './mapping/models';

function isWithinLimits(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null)
    return typeof value !== 'function' && typeof value !== 'bigint';
  if (
    depth > SOURCE_LIMITS.filterDepth ||
    !Object.values(value).every((member) => isWithinLimits(member, depth + 1))
  )
    return false;
  return depth > 0 || JSON.stringify(value).length <= SOURCE_LIMITS.filterLength;
}

function isForm(form: unknown): boolean {
  if (typeof form === 'string') return form.length <= LIMITS.settingLength;
  return isValues(form) && Object.keys(form).join() === 'value' && isWithinLimits(form);
}

const fieldMapping = z.custom<FieldMapping>(
  (value) =>
    Array.isArray(value) ? value.length <= SOURCE_LIMITS.listLength && value.every(isForm) : isForm(value),
  because('source-form'),
);

const path = z.string(because('path-syntax')).trim().max(LIMITS.settingLength, because('long'));
const itemPath = path.max(SOURCE_LIMITS.itemPathLength, because('path-long'));

/** One name may stand without brackets, and an empty list is as none. */
const listOf = (member: z.ZodString): z.ZodType<string[] | undefined> =>
  z.preprocess(
    (value) => (typeof value === 'string' ? [value] : value),
    z
      .array(member, because('path-list'))
      .max(SOURCE_LIMITS.listLength, because('path-list'))
      .transform((list) => (list.length > 0 ? [...new Set(list)] : undefined)),
  );

const fields = z.preprocess(
  withoutUnset,
  z.strictObject(
    Object.fromEntries(VIDEO_FIELDS.map((field) => [field, fieldMapping.optional()])),
    because('object'),
  ),
);

export const sourceSchema: z.ZodType<SourceSetting> = z.preprocess(
  withoutUnset,
  z
    .strictObject(
      {
        uid: z.string(because('source-type')).trim().max(LIMITS.settingLength, because('long')),
        name: z
          .string(because('source-name'))
          .trim()
          .max(SOURCE_LIMITS.nameLength, because('source-name'))
          .regex(/^[\p{L}\p{N} _-]+$/u, because('source-name'))
          .optional(),
        siteUrl: folderAddress.optional(),
        pagePattern: pagePattern.optional(),
        filters: z
          .custom<object>(
            (value) => typeof value === 'object' && isWithinLimits(value),
            because('source-filters-size'),
          )
          .optional(),
        each: itemPath.optional(),
        components: listOf(path).optional(),
        fields: fields.default({}),
        discover: listOf(itemPath).optional(),
        robots: path.optional(),
        populate: listOf(path).optional(),
      },
      because('object'),
    )
    .refine((given) => given.pagePattern ?? given.fields.pageUrl, {
      ...because('pattern'),
      path: ['pagePattern'],
    }),
);

/** The shape of the `sources` setting. Its paths can be checked only once Strapi knows its content types. */
export const sourcesSchema: z.ZodType<SourceSetting[]> = z
  .array(sourceSchema, because('sources'))
  .max(SOURCE_LIMITS.sources, because('sources'))
  .superRefine((sources, context) => {
    sources.forEach(({ uid, name }, position) => {
      // MySQL compares the items that are made of these names without case.
      const twin = sources.findIndex(
        (other) => other.uid === uid && other.name?.toLowerCase() === name?.toLowerCase(),
      );
      if (twin < position)
        context.addIssue({ code: 'custom', message: 'source-twin', path: [position, 'name'] });
    });
  })
  // As it will be stored, so that it can be compared with what is.
  .transform((sources) => JSON.parse(JSON.stringify(sources)) as SourceSetting[]);
