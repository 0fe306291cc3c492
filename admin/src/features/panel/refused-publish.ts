import { adminApi } from '@strapi/strapi/admin';

type Invalidation = (result: unknown, error: unknown, ...rest: unknown[]) => unknown[];

function reloadOnlyOnSuccess(endpoint?: { invalidatesTags?: Invalidation }): void {
  const tagsOf = endpoint?.invalidatesTags;
  if (!endpoint || typeof tagsOf !== 'function') return;
  endpoint.invalidatesTags = (result, error, ...rest) => (error ? [] : tagsOf(result, error, ...rest));
}

/**
 * The Content Manager loads an entry again after a publish or a save, even a failed one, and meanwhile drops the form
 * of a locale that was never saved. After a failure the form may be the only copy of the editor's work.
 */
export function keepFormOnRefusal(): void {
  adminApi.enhanceEndpoints({
    endpoints: { publishDocument: reloadOnlyOnSuccess, updateDocument: reloadOnlyOnSuccess } as object,
  });
}
