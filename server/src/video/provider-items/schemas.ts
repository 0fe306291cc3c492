import { z } from 'zod';

import type { Chapter } from '../../contracts/video';

type Maybe<Schema extends z.ZodType> = z.ZodCatch<z.ZodOptional<z.ZodNullable<Schema>>>;
type ListOf<Shape extends z.ZodRawShape> = z.ZodArray<z.ZodObject<Shape>>;

/** A part of a reply that is missing, or of another type, is `undefined`: one odd field does not cost a video. */
export const maybe = <Schema extends z.ZodType>(schema: Schema): Maybe<Schema> =>
  schema.nullish().catch(undefined);

export const part = <Shape extends z.ZodRawShape>(shape: Shape): Maybe<z.ZodObject<Shape>> =>
  maybe(z.object(shape));
export const listOf = <Shape extends z.ZodRawShape>(shape: Shape): Maybe<ListOf<Shape>> =>
  maybe(z.array(z.object(shape)));

export const text = maybe(z.string());
export const flag = maybe(z.boolean());
export const texts = maybe(z.array(z.string()));
export const count = maybe(
  z.union([
    z.number(),
    z
      .string()
      .regex(/^\d+(?:\.\d+)?$/)
      .transform(Number),
  ]),
);
/** An id becomes part of an address, and a key of ours. */
export const id = maybe(z.string().regex(/^[\w-]{1,190}$/));

/** Providers write an unknown length as 0 or -1. */
export const seconds = count.transform((value) => (value && value > 0 ? Math.round(value) || 1 : undefined));

/** A time without a zone is in UTC. */
export const time = text.transform((value) => {
  if (!value) return value === null ? null : undefined;
  const parsed = Date.parse(/T[\d:.]+$/.test(value) ? `${value}Z` : value);
  return Number.isNaN(parsed) ? undefined : new Date(parsed).toISOString();
});

/** An item of a reply. One that is no object is one of which nothing is known. */
export const itemOf = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> =>
  z.preprocess((item) => (item?.constructor === Object ? item : {}), z.object(shape));

export function widest<Picture extends { width?: number | null }>(pictures: Picture[]): Picture | undefined {
  return pictures.toSorted((a, b) => (a.width ?? 0) - (b.width ?? 0)).at(-1);
}

export function toChapters(given: { name?: string | null; start?: number | null }[]): Chapter[] {
  return given
    .flatMap(({ name, start }) =>
      name?.trim() && typeof start === 'number' ? { name, start: Math.round(start) } : [],
    )
    .sort((a, b) => a.start - b.start);
}
