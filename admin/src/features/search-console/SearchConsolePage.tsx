import { ArrowClockwise } from '@strapi/icons';
import { Page } from '@strapi/strapi/admin';
import { type ReactElement } from 'react';

import type { Overview } from '../../../../server/src/contracts/admin-api';
import { useAdminQuery } from '../../api/hooks';
import { useMay } from '../../api/permissions';
import { ActionButton } from '../../components/ActionButton';
import { Stack } from '../../components/Layout';
import { NeedsSite } from '../../components/NeedsSite';
import { Notice } from '../../components/Notice';
import { RetryButton } from '../../components/RetryButton';
import { SubpageLayout } from '../../components/SubpageLayout';
import { useText } from '../../translations/useText';
import { FailureNotice } from './FailureNotice';
import { KeyStep } from './KeyStep';
import { PropertyStep } from './PropertyStep';
import { Reports } from './Reports';

const BUSY_POLL_MS = 1_000;
const IDLE_POLL_MS = 15_000;

export default function SearchConsolePage({ overview }: { overview: Overview }): ReactElement {
  const t = useText();
  const mayConnect = useMay('updateSettings');
  const mayRefresh = useMay('checkSetup');
  const {
    data: status,
    error,
    refetch,
  } = useAdminQuery('GET /search-console', undefined, {
    pollingInterval: (data) => (data?.isRefreshing ? BUSY_POLL_MS : IDLE_POLL_MS),
  });

  if (!status) {
    return error ? (
      <Page.Error content={t('google.loadError')} action={<RetryButton onRetry={refetch} />} />
    ) : (
      <Page.Loading>{t('loading')}</Page.Loading>
    );
  }
  const { property, failure, key } = status;

  return (
    <SubpageLayout
      title={t('google.title')}
      subtitle={t('google.subtitle')}
      primaryAction={
        property &&
        mayRefresh &&
        !status.isPaused && (
          <ActionButton
            route="POST /search-console/refresh"
            input={undefined}
            notices={{ failed: t('google.actionError') }}
            startIcon={<ArrowClockwise />}
            loading={status.isRefreshing}
          >
            {t('google.refresh')}
          </ActionButton>
        )
      }
    >
      <NeedsSite overview={overview}>
        <Stack gap={6}>
          {status.isSample && <Notice tone="secondary">{t('google.sample')}</Notice>}
          {status.isPaused && <Notice tone="warning">{t('google.failure.paused')}</Notice>}
          {failure && <FailureNotice failure={failure} project={key.project} />}
          {status.uncoveredSites.map((site) => (
            <Notice key={site} tone="warning">
              {t('google.uncovered', { site })}
            </Notice>
          ))}
          {property && <Reports status={status} property={property} overview={overview} />}
          {mayConnect && (
            <Stack>
              <KeyStep status={status} />
              <PropertyStep status={status} />
            </Stack>
          )}
          {!mayConnect && !property && <Notice tone="secondary">{t('google.askAdministrator')}</Notice>}
        </Stack>
      </NeedsSite>
    </SubpageLayout>
  );
}
