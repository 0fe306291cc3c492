import { Play } from '@strapi/icons';
import { lazy } from 'react';

import { PLUGIN_ID } from '../../../../server/src/contracts/ids';
import { PERMISSIONS } from '../../api/permissions';
import { PATHS } from '../../paths';
import { settingName } from '../../settings/refusals';
import { joinTexts } from '../../translations/define-texts';
import { message } from '../../translations/messages';
import type { Feature } from '../feature';
import { ResumeButton } from './ResumeButton';
import { addListingColumn, addSidePanel } from './content-manager';
import { guide } from './guide/texts';
import { overview } from './overview/texts';
import { keepFormOnRefusal } from './refused-publish';
import { UsePlayerButton } from './side-panel/UsePlayerButton';
import { panel as sidePanel } from './side-panel/texts';

const texts = joinTexts(guide, overview, sidePanel);

export const panel: Feature<typeof texts> = {
  texts,
  subpages: [
    {
      order: 100,
      path: 'files',
      title: 'files.title',
      section: 'sitemap',
      permission: 'readStatus',
      Component: lazy(() => import('./files/FilesPage')),
    },
    {
      order: 200,
      path: 'checks',
      title: 'checks.title',
      section: 'sitemap',
      permission: 'readStatus',
      Component: lazy(() => import('./ChecksPage')),
    },
    {
      order: 300,
      path: 'guide',
      title: 'guide.title',
      section: 'sitemap',
      permission: 'readStatus',
      Component: lazy(() => import('./guide/GuidePage')),
    },
  ],
  setupWarnings: [
    { code: 'sitemap-url-local', severity: 'error', setting: 'sitemapUrl' },
    { code: 'media-url-local', setting: 'mediaUrl' },
    { code: 'index-full', setting: 'videosPerFile' },
    { code: 'hreflang-unsupported', setting: 'hreflang' },
    { code: 'hreflang-shared', setting: 'hreflang' },
    { code: 'pattern-spelling', severity: 'error' },
    { code: 'pattern-one-page', severity: 'error' },
    { code: 'address-placeholder', severity: 'error' },
    { code: 'site-unknown', severity: 'error', setting: 'sites' },
    {
      code: 'switch-paused',
      valuesOf: ({ values }, t) => ({ setting: settingName(values.setting ?? '', t) }),
      Action: ResumeButton,
    },
  ],
  findingActions: [{ code: 'player-rewritten', order: 100, Component: UsePlayerButton }],

  register(app) {
    app.addMenuLink({
      to: PATHS.overview.slice(1),
      icon: Play,
      intlLabel: message('name'),
      permissions: PERMISSIONS.openPanel,
      Component: () => import('./PluginRoutes'),
    });
    app.widgets.register({
      id: 'status',
      pluginId: PLUGIN_ID,
      icon: Play,
      title: message('name'),
      link: { label: message('widget.open'), href: PATHS.overview },
      permissions: PERMISSIONS.readStatus,
      component: async () => (await import('./StatusWidget')).StatusWidget,
    });
    addListingColumn(app);
  },

  bootstrap(app) {
    addSidePanel(app);
    keepFormOnRefusal();
  },
};
