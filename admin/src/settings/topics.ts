import { lazy } from 'react';

import type { SettingKey } from '../../../server/src/contracts/settings';
import { PATHS } from '../paths';
import { type SettingsTopic, slots } from '../slots';

const fieldsOf = (name: 'SiteFields' | 'LocaleFields' | 'BackgroundFields' | 'AdvancedFields') =>
  lazy(async () => ({ default: (await import('./CoreFields'))[name] }));

/** Those of the core. What few sites need comes last. */
export const settingsTopics: SettingsTopic[] = [
  {
    order: 100,
    path: 'site',
    title: 'settings.topic.site',
    subtitle: 'settings.topic.site.text',
    keys: ['siteUrl', 'pagePattern', 'sitemapUrl', 'mediaUrl'],
    Component: fieldsOf('SiteFields'),
  },
  {
    order: 300,
    path: 'locales',
    title: 'settings.locales',
    subtitle: 'settings.topic.locales.text',
    keys: ['locales', 'hreflang', 'hreflangDefault'],
    Component: fieldsOf('LocaleFields'),
  },
  {
    order: 500,
    path: 'background',
    title: 'settings.background',
    subtitle: 'settings.background.hint',
    keys: ['providerLookups', 'liveChecks', 'indexNow'],
    Component: fieldsOf('BackgroundFields'),
  },
  {
    order: 900,
    path: 'advanced',
    title: 'settings.topic.advanced',
    subtitle: 'settings.topic.advanced.text',
    keys: ['sites', 'videosPerFile', 'blockInvalid', 'listSubscriptionFiles'],
    Component: fieldsOf('AdvancedFields'),
  },
];

/** The page on which a setting is edited. A path into it, such as `locales.fr.siteUrl`, will do too. */
export function settingPath(setting: string): string {
  const key = setting.split(/[.[]/)[0] as SettingKey;
  const topic = slots.settingsTopics.find(({ keys }) => keys.includes(key));
  return topic ? `${PATHS.settings}/${topic.path}` : PATHS.settings;
}
