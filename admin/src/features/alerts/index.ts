import { lazy } from 'react';

import { DELIVERY_FAILURES } from '../../../../server/src/features/alerts/contract';
import { DATE_AND_TIME } from '../../translations/useText';
import type { Feature } from '../feature';
import { texts } from './texts';

export const alerts: Feature<typeof texts> = {
  texts,
  settingsTopics: [
    {
      order: 400,
      path: 'alerts',
      title: 'settings.alerts',
      subtitle: 'alerts.hint',
      keys: ['alerts'],
      Component: lazy(() => import('./AlertSettings')),
    },
  ],
  setupWarnings: DELIVERY_FAILURES.map((reason) => ({
    code: `alerts-${reason}`,
    setting: 'alerts',
    valuesOf: ({ values }, t, locale) => ({
      cause: t(`alerts.failure.${reason}`, values),
      date: new Intl.DateTimeFormat(locale, DATE_AND_TIME).format(new Date(String(values.retryAt))),
    }),
  })),
};
