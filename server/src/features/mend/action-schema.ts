import { z } from 'zod';

import { FIELDS, fieldsOfType } from '../../contracts/fields';
import { MEND_LIMITS, REPAIRABLE_CODES, TEXT_FIELDS, unknownPlaceholderIn } from './contract';
import type { MendAction, PanelAction } from './contract';
import { VIDEO_FIELDS } from '../../contracts/video';
import type { VideoField } from '../../contracts/video';
import { isBlank } from '../../platform/text';
import { FILE_FIELDS } from '../import';
import { Skipped } from './skipped';
import { valueFromText } from './values';

const pattern = z
  .string()
  .max(MEND_LIMITS.patternLength)
  .refine((text) => !text.includes('\0'), 'must not hold a NUL character');

const template = pattern.superRefine((text, context) => {
  if (isBlank(text)) context.addIssue('must not be empty');
  const unknown = unknownPlaceholderIn(text);
  if (unknown) context.addIssue(`names ${unknown}, which is not a field such as {title}`);
});

const number = z.number().transform(String);
const list = (member: z.ZodType): z.ZodType<string> =>
  z.array(member).transform((all) => JSON.stringify(all));

/** A field's own type of value, as the text that `valueFromText` reads. */
function spelled(field: VideoField): z.ZodType<string> {
  const { type } = FIELDS[field];
  if (type === 'boolean') return z.boolean().transform(String);
  if (type === 'datetime') return z.date().transform((date) => date.toISOString());
  if (type === 'chapters') return list(z.strictObject({ name: z.string(), start: z.number().min(0) }));
  if (['tags', 'countries', 'platforms'].includes(type)) return list(z.string());
  return ['duration', 'rating', 'count'].includes(type) ? number : z.never();
}

function valueSchema(field: VideoField): z.ZodType {
  if (fieldsOfType('media').some((name) => name === field))
    return z.int('must be the id of a file in the Media Library, or null').positive().nullable();
  return z
    .union([z.null(), z.string(), spelled(field)], `is not a value for ${field}`)
    .transform((text, context) => {
      try {
        const value = valueFromText(text ?? '', field);
        if (value === null && FIELDS[field].attribute?.required) context.addIssue('must not be empty');
        return value;
      } catch (error) {
        if (!(error instanceof Skipped)) throw error;
        context.addIssue(error.message);
        return z.NEVER;
      }
    });
}

const givenIn = (object: object): unknown[] => Object.values(object).filter((value) => value !== undefined);

function byField(fields: VideoField[], schemaOf: (field: VideoField) => z.ZodType): z.ZodType {
  return z
    .strictObject(Object.fromEntries(fields.map((field) => [field, schemaOf(field).optional()])))
    .refine((values) => givenIn(values).length > 0, 'must name a field');
}

const ACTIONS = {
  set: byField(
    VIDEO_FIELDS.filter((field) => [...FILE_FIELDS, 'thumbnail', 'file'].includes(field)),
    valueSchema,
  ),
  fill: byField(FILE_FIELDS, () => template),
  replace: z.strictObject({
    fields: z
      .array(
        z.enum(TEXT_FIELDS, {
          error: ({ input }) => `${JSON.stringify(input)} is not a field that holds text`,
        }),
      )
      .min(1)
      .max(VIDEO_FIELDS.length),
    from: pattern.min(1, 'must not be empty'),
    to: pattern,
  }),
  lookUp: z.literal(true),
};

/** What it gives is JSON, without a member that is `undefined`. */
function oneOf<Action>(actions: Record<string, z.ZodType>): z.ZodType<Action> {
  return z
    .strictObject(actions)
    .partial()
    .refine((action) => givenIn(action).length === 1, `must have one of ${Object.keys(actions).join(', ')}`)
    .transform((action): Action => JSON.parse(JSON.stringify(action)));
}

export const actionSchema = oneOf<MendAction>(ACTIONS);
export const panelActionSchema = oneOf<PanelAction>({
  ...ACTIONS,
  capture: z.literal(true),
  unpublish: z.literal(true),
  repair: z.enum(REPAIRABLE_CODES),
});

/** A list may ignore a filter without a value. A bulk edit would then change every video. */
export function withoutBlankFilters<Where>(schema: z.ZodType<Where>): z.ZodType<Where> {
  return z
    .record(z.string(), z.unknown(), 'must be an object of filters, or {} for every video')
    .superRefine((where, context) => {
      for (const key of Object.keys(where).filter((name) => isBlank(where[name])))
        context.addIssue({ code: 'custom', path: [key], message: 'must have a value' });
    })
    .pipe(schema as z.ZodType<Where, Record<string, unknown>>);
}
