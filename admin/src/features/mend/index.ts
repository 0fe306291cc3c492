import { ClockCounterClockwise } from '@strapi/icons';
import { lazy } from 'react';

import type { Feature } from '../feature';
import { addBulkAction } from './bulk-action';
import { SUBPAGE } from './paths';
import { texts } from './texts';

export const mend: Feature<typeof texts> = {
  texts,
  subpages: [
    {
      order: 60,
      path: SUBPAGE,
      title: 'mend.page',
      Icon: ClockCounterClockwise,
      permission: 'readStatus',
      Component: lazy(() => import('./MendsPage')),
    },
  ],
  kindActions: [{ order: 100, Component: lazy(() => import('./FixButtons')) }],
  videoActions: [{ order: 100, Component: lazy(() => import('./MendButton')) }],
  bootstrap: addBulkAction,
};
