import { Flex } from '@strapi/design-system';
import { Widget } from '@strapi/strapi/admin';
import type { ReactElement } from 'react';

import { useLiveOverview } from '../api/live';
import { StateBadge } from '../components/Badges';
import { Columns, Stack } from '../components/Layout';
import { BuildTime, Figure, FIGURE_NAMES } from '../components/Summary';
import { useText } from '../translations/useText';

export function StatusWidget(): ReactElement {
  const t = useText();
  const { data: overview, failed } = useLiveOverview();

  if (failed) return <Widget.Error>{t('overview.error')}</Widget.Error>;
  if (!overview) return <Widget.Loading />;
  if (overview.state === 'unconfigured') return <Widget.NoData>{t('widget.unconfigured')}</Widget.NoData>;
  if (overview.state === 'fresh' && overview.listed + overview.leftOut === 0) {
    return <Widget.NoData>{t('widget.empty')}</Widget.NoData>;
  }
  return (
    <Stack height="100%">
      <Flex gap={3} wrap="wrap" justifyContent="space-between">
        <StateBadge state={overview.state} />
        <BuildTime overview={overview} />
      </Flex>
      <Columns $min="12rem" style={{ flex: 1 }}>
        {FIGURE_NAMES.map((name) => (
          <Stack key={name} background="neutral100" hasRadius padding={4} gap={2}>
            <Figure name={name} overview={overview} />
          </Stack>
        ))}
      </Columns>
    </Stack>
  );
}
