import { lazy } from 'react';

import { GuideButton } from '../../components/GuideButton';
import type { Feature } from '../feature';
import { CheckAgain } from './CheckAgain';
import { EntryCheck } from './EntryCheck';
import { texts } from './texts';

export const liveChecks: Feature<typeof texts> = {
  texts,
  backgroundSwitches: [{ order: 200, name: 'liveChecks' }],
  checkSections: [{ order: 100, Component: lazy(() => import('./SetupCheck')) }],
  setupWarnings: [
    { code: 'sitemap-unannounced', Action: GuideButton },
    { code: 'sitemap-unreachable', severity: 'error', setting: 'sitemapUrl' },
    { code: 'sitemap-silent', severity: 'error', setting: 'sitemapUrl' },
    { code: 'sitemap-foreign', severity: 'error', setting: 'sitemapUrl' },
    { code: 'sitemap-blocked', severity: 'error', Action: CheckAgain },
    { code: 'robots-unreachable', severity: 'error', Action: CheckAgain },
    { code: 'address-private', Action: CheckAgain },
  ],
  sidePanelSections: [{ order: 400, Component: EntryCheck }],
};
