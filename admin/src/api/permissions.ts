import { useAuth, useRBAC } from '@strapi/strapi/admin';

import { VIDEO_UID } from '../../../server/src/contracts/ids';
import { actionOf, PERMISSION_NAMES, type PermissionName } from '../../../server/src/contracts/permissions';

const only = (action: string, subject: string | null = null) => [{ action, subject }];

const ours = Object.fromEntries(PERMISSION_NAMES.map((name) => [name, only(actionOf(name))]));

/** Whoever may start a task. A bulk edit needs only the right to update entries, of any content type. */
const history = [
  ...only(actionOf('import')),
  ...only(actionOf('libraries')),
  { action: 'plugin::content-manager.explorer.update' },
];

export const PERMISSIONS = {
  ...(ours as Record<PermissionName, ReturnType<typeof only>>),
  importOrExport: [...only(actionOf('import')), ...only(actionOf('export'))],
  history,
  openPanel: [...only(actionOf('readStatus')), ...only(actionOf('readSettings')), ...history],
  createVideo: only('plugin::content-manager.explorer.create', VIDEO_UID),
};

export function useMay(permission: keyof typeof PERMISSIONS): boolean {
  return Object.values(useRBAC(PERMISSIONS[permission]).allowedActions).some(Boolean);
}

/** For a list of links, where a hook for each will not do. It ignores conditions, which each page checks itself. */
export function useMayOpen(): (permission: keyof typeof PERMISSIONS) => boolean {
  const held = useAuth('useMayOpen', ({ permissions }) => permissions);
  return (permission) =>
    PERMISSIONS[permission].some(({ action, subject }: { action: string; subject?: string | null }) =>
      held.some((one) => one.action === action && (!subject || one.subject === subject)),
    );
}
