import { VIDEO_UID } from '../../contracts/ids';
import { subscribe } from '../../sitemap/changes/lifecycles';
import { oncePerCore } from '../feature';
import type { Feature } from '../feature';
import { createMediaBackup } from './backup';
import { MEDIA_BACKUP_TABLES } from './links-table';
import { onReenabled } from './on-reenabled';

const backupOf = oncePerCore(createMediaBackup);

export const mediaBackup: Feature = {
  tables: MEDIA_BACKUP_TABLES,
  register: (core) => onReenabled(core.strapi, () => backupOf(core).restore()),
  bootstrap(core) {
    const { noteWrite } = backupOf(core);
    subscribe(core.strapi, [VIDEO_UID], {
      afterCreate: noteWrite,
      afterUpdate: noteWrite,
      afterDelete: noteWrite,
    });
  },
  jobs: (core) => [backupOf(core)],
};
