import { lazy } from 'react';

import type { Feature } from '../feature';
import { texts } from './texts';

export { TaskButtons, TaskProgress, TaskView } from './TaskView';
export { TaskReport } from './TaskReport';
export { useTask } from './useTask';

export const tasks: Feature<typeof texts> = {
  texts,
  subpages: [
    {
      order: 260,
      path: 'history',
      formerPath: 'mends',
      title: 'history.title',
      permission: 'history',
      isStandalone: true,
      Component: lazy(() => import('./HistoryPage')),
    },
  ],
};
