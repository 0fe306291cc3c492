import { useAuth } from '@strapi/strapi/admin';

/** Whether the user may change, or publish, some entries of this content type, or without one, of any. */
export function useMayMend(uid?: string, right: 'update' | 'publish' = 'update'): boolean {
  return useAuth('useMayMend', ({ permissions }) =>
    permissions.some(
      ({ action, subject }) =>
        action === `plugin::content-manager.explorer.${right}` && (!uid || subject === uid),
    ),
  );
}
