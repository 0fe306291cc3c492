import { lazy } from 'react';

import { describeRemark, type ImportRequest } from '../../../../server/src/features/import/contract';
import type { Feature } from '../feature';
import { texts } from './texts';

export const importExport: Feature<typeof texts> = {
  texts,
  subpages: [
    {
      order: 200,
      path: 'import',
      title: 'import.title',
      section: 'add',
      invitation: 'start.import',
      permission: 'importOrExport',
      Component: lazy(() => import('./ImportPage')),
    },
  ],
  taskKinds: [
    {
      kind: 'import',
      describe: describeRemark,
      nameOf: ({ fileName }: ImportRequest, t) => t('import.task', { fileName }),
    },
  ],
};
