import { lazy } from 'react';

import type { Feature } from '../feature';
import { SUBPAGE, videosPath } from './address';
import { texts } from './texts';

export { videosPath };

export const allVideos: Feature<typeof texts> = {
  texts,
  subpages: [
    {
      order: 50,
      path: SUBPAGE,
      title: 'videos.page',
      permission: 'readStatus',
      Component: lazy(() => import('./AllVideosPage')),
    },
  ],
  overviewSections: [{ order: 900, Component: lazy(() => import('./MutedWarnings')) }],
  figureLinks: [
    { figure: 'listed', to: videosPath({ state: 'listed' }) },
    { figure: 'warned', to: videosPath({ state: 'listed', severity: 'warning' }) },
    { figure: 'leftOut', to: videosPath({ state: 'left-out' }) },
  ],
};
