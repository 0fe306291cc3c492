import type { ReactElement } from 'react';

import { Stack } from '../../components/Layout';
import { NeedsSite } from '../../components/NeedsSite';
import { Slot } from '../../components/Slot';
import { SubpageLayout } from '../../components/SubpageLayout';
import { type OverviewProps, slots } from '../../slots';
import { useText } from '../../translations/useText';

export default function ChecksPage({ overview }: OverviewProps): ReactElement {
  const t = useText();
  return (
    <SubpageLayout title={t('checks.title')} subtitle={t('checks.subtitle')}>
      <NeedsSite overview={overview}>
        <Stack gap={8}>
          <Slot items={slots.checkSections} props={{ overview }} />
        </Stack>
      </NeedsSite>
    </SubpageLayout>
  );
}
