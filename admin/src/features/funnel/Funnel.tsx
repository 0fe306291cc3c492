import { Flex, Link, Typography } from '@strapi/design-system';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { Link as RouterLink } from 'react-router-dom';
import { styled } from 'styled-components';

import type { Overview } from '../../../../server/src/contracts/admin-api';
import type { Funnel as FunnelData } from '../../../../server/src/features/funnel/contract';
import { FIGURE_DAYS } from '../../../../server/src/features/search-console/contract';
import { useAdminQuery } from '../../api/hooks';
import { useRefetchAfterBuild } from '../../api/live';
import { Bar, Card, Columns, Section, Muted, Hint } from '../../components/Layout';
import { LoadFailure } from '../../components/LoadFailure';
import { Notice } from '../../components/Notice';
import { RetryButton } from '../../components/RetryButton';
import { PATHS } from '../../paths';
import { useText } from '../../translations/useText';
import { videosPath } from '../all-videos';

/** Google's answers arrive without a build. */
const POLL_MS = 30_000;

const Steps = styled(Columns).attrs({ as: 'ol' })`
  gap: ${({ theme }) => theme.spaces[6]};
`;

function StepCount({
  step,
  videos,
  drops,
  total,
}: FunnelData['steps'][number] & { total: number }): ReactElement {
  const t = useText();
  const { formatNumber } = useIntl();
  return (
    <Flex tag="li" direction="column" alignItems="stretch" gap={2} aria-label={t(`step.${step}`)}>
      <Muted fontWeight="semiBold">{t(`step.${step}`)}</Muted>
      <Typography variant="alpha">{formatNumber(videos)}</Typography>
      <Bar share={videos / Math.max(1, total)} color="primary600" />
      {drops
        .filter((drop) => drop.videos > 0)
        .map(({ drop, videos: count }) => (
          <Link key={drop} tag={RouterLink} to={videosPath(drop === 'left-out' ? { state: drop } : { drop })}>
            {t(`drop.${drop}`, { count })}
          </Link>
        ))}
    </Flex>
  );
}

function Notes({ funnel: { steps, hasLiveChecks, google } }: { funnel: FunnelData }): ReactElement {
  const t = useText();
  const listed = steps.find(({ step }) => step === 'listed')?.videos ?? 0;
  const hasUnchecked = steps.some(({ drops }) =>
    drops.some(({ drop, videos }) => drop === 'not-checked' && videos > 0),
  );
  const notes = [
    !hasLiveChecks && t('funnel.noLiveChecks'),
    google && hasUnchecked && t('funnel.unchecked'),
    google ? t('google.coverage.text', { inspected: google.inspected, listed }) : t('funnel.connect'),
    google && t('google.page.notVideo'),
    google && !google.hasFigures && t('google.noFigures'),
    steps.some(({ step }) => step === 'seen') && t('funnel.figures', { days: FIGURE_DAYS }),
  ];
  return (
    <Flex gap={4} justifyContent="space-between" wrap="wrap">
      <Hint tag="p" flex="1 1 32rem">
        {notes.filter(Boolean).join(' ')}
      </Hint>
      {!google && (
        <Link tag={RouterLink} to={PATHS.searchConsole}>
          {t('funnel.connect.link')}
        </Link>
      )}
    </Flex>
  );
}

export default function Funnel({ overview }: { overview: Overview }): ReactElement | null {
  const t = useText();
  const {
    data: funnel,
    error,
    refetch,
  } = useAdminQuery('GET /funnel', undefined, { pollingInterval: POLL_MS });
  useRefetchAfterBuild(overview, refetch);

  if (!funnel && !error) return null;
  return (
    <Section title={t('funnel.title')} subtitle={t('funnel.subtitle')}>
      {funnel?.google?.isSample && <Notice tone="secondary">{t('google.sample')}</Notice>}
      {funnel ? (
        <Card gap={5}>
          <Steps $min="13rem">
            {funnel.steps.map((step) => (
              <StepCount key={step.step} {...step} total={funnel.steps[0]?.videos ?? 0} />
            ))}
          </Steps>
          <Notes funnel={funnel} />
        </Card>
      ) : (
        <LoadFailure action={<RetryButton onRetry={refetch} />}>{t('funnel.error')}</LoadFailure>
      )}
    </Section>
  );
}
