import { lazy } from 'react';

import { describeLibraryRemark, type Library } from '../../../../server/src/features/libraries/contract';
import type { Feature } from '../feature';
import { LibrariesLink } from './LibrariesLink';
import { LibraryFilter } from './LibraryFilter';
import { Origin } from './Origin';
import { texts } from './texts';

export const libraries: Feature<typeof texts> = {
  texts,
  subpages: [
    {
      order: 150,
      path: 'libraries',
      title: 'libraries.title',
      section: 'add',
      invitation: 'start.libraries',
      permission: 'libraries',
      Component: lazy(() => import('./LibrariesPage')),
    },
  ],
  setupWarnings: [
    {
      code: 'library-failed',
      severity: 'error',
      valuesOf: ({ values }, _, locale) => ({
        cause: describeLibraryRemark(JSON.parse(values.remark ?? ''), locale),
      }),
      Action: LibrariesLink,
    },
    { code: 'library-held', severity: 'error', Action: LibrariesLink },
    { code: 'library-stale', Action: LibrariesLink },
  ],
  taskKinds: [
    {
      kind: 'library',
      describe: describeLibraryRemark,
      nameOf: ({ name }: Library, t) => t('libraries.task', { name }),
    },
  ],
  videoFilters: [{ order: 100, Component: LibraryFilter }],
  sidePanelSections: [{ order: 150, Component: Origin }],
};
