import { lazy } from 'react';

import type { Feature } from '../feature';
import { texts } from './texts';

export { watchSourceLists } from './source-list';
export { useSourceType } from './source-types';

export const FindVideos = lazy(() => import('./FindVideos'));

export const sources: Feature<typeof texts> = {
  texts,
  setupWarnings: [
    { code: 'source-missing', severity: 'error', setting: 'sources' },
    { code: 'source-stopped', severity: 'error', setting: 'sources' },
    { code: 'source-incomplete', setting: 'sources' },
  ],
  settingsTopics: [
    {
      order: 200,
      path: 'sources',
      title: 'settings.sources',
      subtitle: 'settings.sources.hint',
      keys: ['sources'],
      Component: lazy(() => import('./SourceRows')),
    },
  ],
};
