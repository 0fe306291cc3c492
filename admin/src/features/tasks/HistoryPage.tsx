import { EmptyStateLayout, Flex, Link } from '@strapi/design-system';
import { EmptyDocuments } from '@strapi/icons/symbols';
import { Page } from '@strapi/strapi/admin';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { Route, Link as RouterLink, Routes, useParams } from 'react-router-dom';

import { type Task, TASK_DAYS } from '../../../../server/src/features/tasks/contract';
import { useAdminQuery } from '../../api/hooks';
import { Section } from '../../components/Layout';
import { LoadFailure } from '../../components/LoadFailure';
import { PagedTable } from '../../components/PagedTable';
import { RetryButton } from '../../components/RetryButton';
import { SubpageLayout } from '../../components/SubpageLayout';
import { PATHS } from '../../paths';
import { DATE_AND_TIME, useText } from '../../translations/useText';
import { changedIn, kindOf } from './TaskReport';
import { TaskButtons, TaskView } from './TaskView';
import { useTask } from './useTask';

const POLL_MS = 2_000;

function useNames(): (task: Task) => { name: string; date: string } {
  const t = useText();
  const { locale, formatDate } = useIntl();
  return ({ kind, request, startedAt }) => ({
    name: kindOf(kind)?.nameOf(request as never, t, locale) ?? kind,
    date: formatDate(startedAt, DATE_AND_TIME),
  });
}

function OneTask(): ReactElement {
  const following = useTask(Number(useParams().id));
  const namesOf = useNames();
  if (!following.task) return <TaskView {...following} />;
  const { name, date } = namesOf(following.task);
  return (
    <Section title={name} subtitle={date}>
      <Flex gap={2} wrap="wrap">
        <TaskButtons {...following} />
      </Flex>
      <TaskView {...following} />
    </Section>
  );
}

function AllTasks(): ReactElement {
  const t = useText();
  const namesOf = useNames();
  const { data, error, refetch } = useAdminQuery('GET /tasks', undefined, {
    pollingInterval: (tasks) => (tasks?.some(({ state }) => state === 'running') ? POLL_MS : 0),
  });
  if (!data && error)
    return <LoadFailure action={<RetryButton onRetry={refetch} />}>{t('task.error')}</LoadFailure>;
  if (!data) return <Page.Loading>{t('loading')}</Page.Loading>;
  if (data.length === 0)
    return (
      <EmptyStateLayout icon={<EmptyDocuments aria-hidden width="16rem" />} content={t('history.none')} />
    );
  return (
    <PagedTable
      labels={(['task', 'date', 'user', 'outcome'] as const).map((name) => t(`task.column.${name}`))}
      narrow={0}
      items={data}
    >
      {(task) => [
        <Link tag={RouterLink} to={`${PATHS.history}/${task.id}`}>
          {namesOf(task).name}
        </Link>,
        namesOf(task).date,
        task.userName,
        [
          task.state !== 'done' && t(`task.state.${task.state}`),
          t(`task.changed.${task.step}`, { count: changedIn(task.report) }),
        ]
          .filter(Boolean)
          .join(' '),
      ]}
    </PagedTable>
  );
}

export default function HistoryPage(): ReactElement {
  const t = useText();
  return (
    <SubpageLayout title={t('history.title')} subtitle={t('history.subtitle', TASK_DAYS)}>
      <Routes>
        <Route index element={<AllTasks />} />
        <Route path=":id" element={<OneTask />} />
      </Routes>
    </SubpageLayout>
  );
}
