import { Button, Dialog, Flex, Link, Typography } from '@strapi/design-system';
import { ConfirmDialog, useNotification } from '@strapi/strapi/admin';
import { type ReactElement, useId, useState } from 'react';
import { useIntl } from 'react-intl';
import { Link as RouterLink } from 'react-router-dom';

import type { LibrariesPage, LibraryStatus, SyncProgress } from '../../../../server/src/contracts/libraries';
import { useAdminMutation, useAdminQuery } from '../../api/hooks';
import { ActionButton } from '../../components/ActionButton';
import { Bar, Card, Muted, Stack, Wrapping } from '../../components/Layout';
import { Notice } from '../../components/Notice';
import { DATE_AND_TIME, useText } from '../../translations/useText';
import { videosPath } from '../all-videos';
import { useProviderName, useRemarkText } from './labels';
import { ReportTable } from './ReportTable';

function Progress({ progress }: { progress: SyncProgress | null }): ReactElement {
  const t = useText();
  const { formatNumber } = useIntl();
  const { done = 0, total = null } = progress ?? {};
  const label = t(`libraries.phase.${progress?.phase ?? 'requested'}`);
  const share = total ? Math.min(1, done / total) : undefined;
  return (
    <Stack gap={2}>
      <Flex justifyContent="space-between" gap={4}>
        <Typography role="status" fontWeight="semiBold">
          {label}
        </Typography>
        {done > 0 && (
          <Typography>{total ? t('libraries.progress', { done, total }) : formatNumber(done)}</Typography>
        )}
      </Flex>
      <div role="progressbar" aria-label={label} aria-valuenow={share && Math.round(share * 100)}>
        <Bar share={share ?? 0} color="primary600" />
      </div>
    </Stack>
  );
}

function Report({ name }: { name: string }): ReactElement {
  const t = useText();
  const { data, error } = useAdminQuery('GET /libraries/report', { name });
  if (error) return <Notice tone="danger">{t('libraries.requestFailed')}</Notice>;
  return <ReportTable details={data?.details ?? undefined} />;
}

interface LibraryCardProps {
  library: LibraryStatus;
  isPaused: boolean;
  page: LibrariesPage;
  onEdit(): void;
}

export function LibraryCard({ library, isPaused, page, onEdit }: LibraryCardProps): ReactElement {
  const t = useText();
  const { formatDate } = useIntl();
  const [providerName, remarkText] = [useProviderName(), useRemarkText()];
  const { toggleNotification } = useNotification();
  const titleId = useId();
  const [showsReport, setShowsReport] = useState(false);
  const [sendRemove] = useAdminMutation('POST /libraries/remove');
  const { name, provider, address, publish, videos, progress, lastRunAt, nextRunAt, failure, summary } =
    library;
  const isBusy = progress !== null || library.isRequested;

  async function remove(): Promise<void> {
    if ('error' in (await sendRemove({ name })))
      toggleNotification({ type: 'danger', message: t('libraries.requestFailed') });
  }
  const run = { route: 'POST /libraries/run', notices: { failed: t('libraries.requestFailed') } } as const;
  const facts = [
    providerName(provider),
    address,
    t('libraries.videos', { count: videos }),
    t(publish ? 'libraries.publishes' : 'libraries.drafts'),
  ];
  const times = [
    lastRunAt
      ? t('libraries.lastRun', { date: formatDate(lastRunAt, DATE_AND_TIME) })
      : t('libraries.neverRun'),
    isPaused && t('libraries.paused'),
    nextRunAt && !isBusy && t('libraries.nextRun', { date: formatDate(nextRunAt, DATE_AND_TIME) }),
  ];

  return (
    <Card role="region" aria-labelledby={titleId}>
      <Flex justifyContent="space-between" alignItems="flex-start" gap={4} wrap="wrap">
        <Wrapping>
          <Typography id={titleId} tag="h2" variant="delta">
            {name}
          </Typography>
          <Muted tag="p">{facts.filter(Boolean).join(' · ')}</Muted>
          {videos > 0 && (
            <Link tag={RouterLink} to={videosPath({ library: name })}>
              {t('libraries.showVideos')}
            </Link>
          )}
        </Wrapping>
        <Flex gap={2} wrap="wrap">
          {!page.missingRight && (
            <>
              <ActionButton {...run} input={{ name }} variant="secondary" disabled={isBusy}>
                {t('libraries.run')}
              </ActionButton>
              <Button variant="tertiary" onClick={onEdit}>
                {t('libraries.edit')}
              </Button>
            </>
          )}
          {!page.isFixed && (
            <Dialog.Root>
              <Dialog.Trigger>
                <Button variant="danger-light">{t('libraries.remove')}</Button>
              </Dialog.Trigger>
              <ConfirmDialog onConfirm={remove}>{t('libraries.remove.confirm', { name })}</ConfirmDialog>
            </Dialog.Root>
          )}
        </Flex>
      </Flex>

      {isBusy && <Progress progress={progress} />}
      {failure && !isBusy && (
        <Notice tone="danger" detail={remarkText(failure)}>
          {t('libraries.failed')}
        </Notice>
      )}
      {!isBusy &&
        summary?.notices.map((notice) => (
          <Notice
            key={notice.kind}
            tone="warning"
            action={
              notice.kind === 'withdrawals-held' &&
              !page.missingRight && (
                <ActionButton {...run} input={{ name, allowWithdrawals: summary.heldBack }} variant="danger">
                  {t('libraries.withdraw', { count: summary.heldBack })}
                </ActionButton>
              )
            }
          >
            {remarkText(notice)}
          </Notice>
        ))}

      <Flex justifyContent="space-between" gap={4} wrap="wrap">
        <Stack gap={1}>
          {summary && (
            <Typography fontWeight="semiBold">{t('libraries.counts', { ...summary, notices: 0 })}</Typography>
          )}
          <Muted>{times.filter(Boolean).join(' ')}</Muted>
        </Stack>
        {summary && page.mayReadReports && (
          <Button variant="tertiary" aria-expanded={showsReport} onClick={() => setShowsReport(!showsReport)}>
            {t('libraries.report')}
          </Button>
        )}
      </Flex>
      {showsReport && <Report key={lastRunAt} name={name} />}
    </Card>
  );
}
