import { lazy } from 'react';

import type { Feature } from '../feature';
import { texts } from './texts';

export const indexNow: Feature<typeof texts> = {
  texts,
  backgroundSwitches: [{ order: 300, name: 'indexNow' }],
  checkSections: [{ order: 400, Component: lazy(() => import('./IndexNow')) }],
  furtherWays: [
    {
      order: 300,
      title: 'ways.indexNow',
      text: 'ways.indexNow.text',
      Component: lazy(() => import('./KeyFiles')),
    },
  ],
};
