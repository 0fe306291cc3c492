import { lazy } from 'react';

import type { Feature } from '../feature';
import { texts } from './texts';
import { TrustHost } from './TrustHost';

export const providers: Feature<typeof texts> = {
  texts,
  settingsTopics: [
    {
      order: 700,
      path: 'players',
      title: 'players.title',
      subtitle: 'settings.topic.players.text',
      keys: ['embedHosts', 'dailymotionPlayer'],
      Component: lazy(() => import('./PlayerSettings')),
    },
  ],
  findingActions: [{ code: 'player-unknown', order: 100, Component: TrustHost }],
};
