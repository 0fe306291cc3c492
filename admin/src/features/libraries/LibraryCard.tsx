import { Button, Dialog, Flex, Link, Typography } from '@strapi/design-system';
import { ConfirmDialog, useNotification } from '@strapi/strapi/admin';
import { type ReactElement, useId, useState } from 'react';
import { useIntl } from 'react-intl';
import { Link as RouterLink } from 'react-router-dom';

import type { LibrariesPage, LibraryStatus } from '../../../../server/src/features/libraries/contract';
import { useAdminMutation } from '../../api/hooks';
import { ActionButton } from '../../components/ActionButton';
import { Card, Muted, Stack, Wrapping } from '../../components/Layout';
import { Notice } from '../../components/Notice';
import { Progress } from '../../components/Progress';
import { DATE_AND_TIME, useText } from '../../translations/useText';
import { videosPath } from '../all-videos';
import { TaskButtons, TaskProgress, TaskView, useTask } from '../tasks';
import { useProviderName, useRemarkText } from './labels';

function Report({ taskId }: { taskId: number }): ReactElement {
  const following = useTask(taskId);
  return <TaskView {...following} action={<TaskButtons {...following} />} />;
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
  const stop = !page.missingRight && (
    <ActionButton
      {...run}
      route="POST /tasks/:id/stop"
      input={undefined}
      params={{ id: String(library.taskId) }}
      variant="secondary"
    >
      {t('task.stop')}
    </ActionButton>
  );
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

      {progress && <TaskProgress progress={progress} step="run" action={stop} />}
      {isBusy && !progress && <Progress label={t('libraries.phase.requested')} />}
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
        {library.taskId && page.mayReadReports && (
          <Button variant="tertiary" aria-expanded={showsReport} onClick={() => setShowsReport(!showsReport)}>
            {t('libraries.report')}
          </Button>
        )}
      </Flex>
      {showsReport && library.taskId && !isBusy && <Report key={lastRunAt} taskId={library.taskId} />}
    </Card>
  );
}
