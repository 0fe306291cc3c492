import { PLUGIN_ID } from './ids';

/** What a role can be given. Roles store the `uid`, and the admin tells permissions apart by it alone. */
export const PLUGIN_PERMISSIONS = {
  readStatus: { uid: 'read-status', displayName: 'Read the status', subCategory: 'sitemap' },
  readFigures: {
    uid: 'read-search-figures',
    displayName: 'Read search figures',
    subCategory: 'sitemap',
  },
  rebuild: { uid: 'rebuild', displayName: 'Rebuild', subCategory: 'sitemap' },
  checkSetup: { uid: 'check-setup', displayName: 'Check the setup', subCategory: 'sitemap' },
  readSettings: { uid: 'read-settings', displayName: 'Read the settings', subCategory: 'settings' },
  updateSettings: { uid: 'update-settings', displayName: 'Change the settings', subCategory: 'settings' },
  import: { uid: 'import', displayName: 'Import videos', subCategory: 'videos' },
  export: { uid: 'export', displayName: 'Export videos', subCategory: 'videos' },
  libraries: { uid: 'libraries', displayName: 'Manage channels and feeds', subCategory: 'videos' },
} as const;

export type PermissionName = keyof typeof PLUGIN_PERMISSIONS;

export const PERMISSION_NAMES = Object.keys(PLUGIN_PERMISSIONS) as PermissionName[];

export function actionOf(name: PermissionName): string {
  return `plugin::${PLUGIN_ID}.${PLUGIN_PERMISSIONS[name].uid}`;
}
