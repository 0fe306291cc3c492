import { lazy } from 'react';

import type { Feature } from '../feature';
import { texts } from './texts';

export const funnel: Feature<typeof texts> = {
  texts,
  overviewSections: [
    { order: 0, Component: lazy(async () => ({ default: (await import('./Funnel')).GoogleResults })) },
    { order: 250, Component: lazy(() => import('./Trend')) },
  ],
  checkSections: [
    { order: 200, Component: lazy(async () => ({ default: (await import('./Funnel')).PageChecks })) },
  ],
  videoFilters: [{ order: 200, Component: lazy(() => import('./DropFilter')) }],
  sidePanelSections: [{ order: 500, Component: lazy(() => import('./VideoSteps')) }],
};
