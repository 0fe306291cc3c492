import { Flex, Link, Typography } from '@strapi/design-system';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { Link as RouterLink } from 'react-router-dom';
import { styled } from 'styled-components';

import type { Overview } from '../../../../server/src/contracts/admin-api';
import type { Funnel as FunnelData, Step } from '../../../../server/src/features/funnel/contract';
import { FIGURE_DAYS } from '../../../../server/src/features/search-console/contract';
import { type Query, useAdminQuery } from '../../api/hooks';
import { useRefetchAfterBuild } from '../../api/live';
import { useMay } from '../../api/permissions';
import { Bar, Card, Columns, Section, Muted, Hint } from '../../components/Layout';
import { LoadFailure } from '../../components/LoadFailure';
import { Notice } from '../../components/Notice';
import { PageButton } from '../../components/PageButton';
import { RetryButton } from '../../components/RetryButton';
import { PATHS } from '../../paths';
import type { OverviewProps } from '../../slots';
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
          <Link key={drop} tag={RouterLink} to={videosPath({ drop })}>
            {t(`drop.${drop}`, { count })}
          </Link>
        ))}
    </Flex>
  );
}

function useFunnel(overview: Overview): Query<FunnelData> {
  const query = useAdminQuery('GET /funnel', undefined, { pollingInterval: POLL_MS });
  useRefetchAfterBuild(overview, query.refetch);
  return query;
}

const videosAt = ({ steps }: FunnelData, name: Step): number =>
  steps.find(({ step }) => step === name)?.videos ?? 0;

function StepCounts({
  funnel,
  steps,
  notes,
}: {
  funnel: FunnelData;
  steps: Step[];
  notes: (string | false)[];
}): ReactElement {
  return (
    <Card gap={5}>
      <Steps $min="13rem">
        {funnel.steps
          .filter(({ step }) => steps.includes(step))
          .map((step) => (
            <StepCount key={step.step} {...step} total={videosAt(funnel, 'listed')} />
          ))}
      </Steps>
      <Hint tag="p">{notes.filter(Boolean).join(' ')}</Hint>
    </Card>
  );
}

/** How many of the listed videos have had their page checked. */
export function PageChecks({ overview }: OverviewProps): ReactElement | null {
  const t = useText();
  const { data: funnel, error, refetch } = useFunnel(overview);
  if (!funnel && !error) return null;
  return (
    <Section title={t('funnel.pages')}>
      {funnel ? (
        <StepCounts
          funnel={funnel}
          steps={['sound']}
          notes={[t(funnel.hasLiveChecks ? 'funnel.liveChecks' : 'funnel.noLiveChecks')]}
        />
      ) : (
        <LoadFailure action={<RetryButton onRetry={refetch} />}>{t('funnel.error')}</LoadFailure>
      )}
    </Section>
  );
}

export function GoogleResults({ overview }: OverviewProps): ReactElement | null {
  const t = useText();
  const mayConnect = useMay('updateSettings');
  const { data: funnel, error, refetch } = useFunnel(overview);

  if (!funnel) {
    return error ? (
      <LoadFailure action={<RetryButton onRetry={refetch} />}>{t('funnel.error')}</LoadFailure>
    ) : null;
  }
  const { google, steps } = funnel;
  if (!google && !mayConnect) return null;
  if (!google) {
    return (
      <Section title={t('funnel.google')} subtitle={t('funnel.connect')}>
        <Flex>
          <PageButton to={PATHS.searchConsole}>{t('funnel.connect.link')}</PageButton>
        </Flex>
      </Section>
    );
  }
  const faulty = steps.flatMap(({ drops }) => drops).find(({ drop }) => drop === 'page-faulty')?.videos ?? 0;
  const notes = [
    t('google.coverage.text', { inspected: google.inspected, listed: videosAt(funnel, 'listed') }),
    faulty > 0 && t('funnel.faulty', { count: faulty }),
    t('google.page.notVideo'),
    !google.hasFigures && t('google.noFigures'),
    steps.some(({ step }) => step === 'seen') && t('funnel.figures', { days: FIGURE_DAYS }),
  ];
  return (
    <Section title={t('funnel.google')}>
      {google.isSample && <Notice tone="secondary">{t('google.sample')}</Notice>}
      <StepCounts funnel={funnel} steps={['indexed', 'seen', 'clicked']} notes={notes} />
    </Section>
  );
}
