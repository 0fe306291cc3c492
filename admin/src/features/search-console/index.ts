import { lazy } from 'react';

import { joinTexts } from '../../translations/define-texts';
import type { Feature } from '../feature';
import { PageLink } from './PageLink';
import { RowFigures } from './RowFigures';
import { failureTexts } from './failure-texts';
import { pageTexts } from './texts';

export { AskGoogleButton, PageVerdict } from './PageVerdict';

const texts = joinTexts(pageTexts, failureTexts);
const WARNINGS = ['search-console-failed', 'search-console-unsubmitted', 'search-console-errors'] as const;

export const searchConsole: Feature<typeof texts> = {
  texts,
  subpages: [
    {
      order: 55,
      path: 'search-console',
      title: 'google.title',
      permission: 'readStatus',
      Component: lazy(() => import('./SearchConsolePage')),
    },
  ],
  videoDetails: [{ order: 200, Component: RowFigures }],
  setupWarnings: WARNINGS.map((code) => ({ code, Action: PageLink })),
};
