// Input and paging of the plugin's content API routes, in the forms that Strapi's own have.
import { errors } from '@strapi/utils';
import { pickBy } from 'es-toolkit';
import { z } from 'zod';

const DEFAULT_PAGE_SIZE = 25;
const LARGEST_PAGE_SIZE = 1_000;

const wholeNumber = (most: number, error: string): z.ZodNumber =>
  z.coerce.number({ error }).int().min(1).max(most) as z.ZodNumber;

export const PAGING = {
  page: wholeNumber(Number.MAX_SAFE_INTEGER, 'must be a whole number from 1').default(1),
  pageSize: wholeNumber(LARGEST_PAGE_SIZE, 'must be a whole number from 1 to 1,000').default(
    DEFAULT_PAGE_SIZE,
  ),
};

export type Paging = Record<'page' | 'pageSize', number>;

/** A key without a value counts as absent, and Strapi's spelling `pagination[page]` is taken too. */
export function readQuery<Query>(schema: z.ZodType<Query>, input: object | null = {}): Query {
  const given = { ...(input as { pagination?: object } | null)?.pagination, ...input };
  const result = schema.safeParse(pickBy(given, (value) => value !== null && value !== ''));
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`);
  throw new errors.ValidationError([...new Set(problems)].join(' '));
}

export const offsetOf = ({ page, pageSize }: Paging): number => (page - 1) * pageSize;

export function paged<Item>(
  data: Item[],
  { page, pageSize }: Paging,
  total: number,
): { data: Item[]; meta: { pagination: Paging & Record<'pageCount' | 'total', number> } } {
  return { data, meta: { pagination: { page, pageSize, pageCount: Math.ceil(total / pageSize), total } } };
}
