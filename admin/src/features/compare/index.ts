import { lazy } from 'react';

import type { Feature } from '../feature';
import { texts } from './texts';

export const compare: Feature<typeof texts> = {
  texts,
  checkSections: [{ order: 500, Component: lazy(() => import('./CompareDialog')) }],
};
