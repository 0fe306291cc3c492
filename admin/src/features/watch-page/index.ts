import { lazy } from 'react';

import type { Feature } from '../feature';
import { StructuredDataAddress, StructuredDataDialog } from './StructuredData';
import { texts } from './texts';

export const watchPage: Feature<typeof texts> = {
  texts,
  settingsTopics: [
    {
      order: 600,
      path: 'watch-pages',
      title: 'watchPage.settings',
      subtitle: 'watchPage.settings.hint',
      keys: ['publisher', 'uploaderType', 'seekable'],
      Component: lazy(() => import('./WatchPageSettings')),
    },
  ],
  videoSections: [{ order: 100, Component: StructuredDataDialog }],
  furtherWays: [
    {
      order: 100,
      title: 'ways.structuredData',
      text: 'ways.structuredData.text',
      Component: StructuredDataAddress,
    },
  ],
};
