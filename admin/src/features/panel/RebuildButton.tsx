import { ArrowClockwise } from '@strapi/icons';
import type { ReactElement } from 'react';

import { useMay } from '../../api/permissions';
import { ActionButton } from '../../components/ActionButton';
import type { OverviewProps } from '../../slots';
import { useText } from '../../translations/useText';

export function RebuildButton({ overview }: OverviewProps): ReactElement | null {
  const t = useText();
  if (!useMay('rebuild') || overview.state === 'unconfigured') return null;
  const notices = {
    done: t('overview.rebuild.started'),
    failed: t('overview.rebuild.failed'),
    forbidden: t('overview.rebuild.forbidden'),
  };
  return (
    <ActionButton
      route="POST /rebuild"
      input={undefined}
      notices={notices}
      variant="secondary"
      startIcon={<ArrowClockwise />}
      loading={overview.progress !== null}
    >
      {t('overview.rebuild')}
    </ActionButton>
  );
}
