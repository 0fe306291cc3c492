import { Flex, Link, Typography } from '@strapi/design-system';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';

import type { Overview } from '../../../../server/src/contracts/admin-api';
import type {
  IndexNowAnswer,
  IndexNowHost,
  IndexNowOutcome,
} from '../../../../server/src/features/index-now/contract';
import { useAdminQuery } from '../../api/hooks';
import { useRefetchAfterBuild } from '../../api/live';
import { Card, Muted, Section, Wrapping } from '../../components/Layout';
import { LoadFailure } from '../../components/LoadFailure';
import { Notice } from '../../components/Notice';
import { RetryButton } from '../../components/RetryButton';
import type { Tone } from '../../components/tones';
import { DATE_AND_TIME, useText } from '../../translations/useText';

const WAITING_POLL_MS = 5_000;

const TONES: Record<IndexNowOutcome, Tone> = {
  accepted: 'success',
  received: 'success',
  verifying: 'warning',
  'bad-request': 'danger',
  'bad-key': 'danger',
  'bad-pages': 'danger',
  'slow-down': 'warning',
  unexpected: 'warning',
  'no-answer': 'warning',
  'private-endpoint': 'danger',
};

function LastAnswer({ answer }: { answer: IndexNowAnswer }): ReactElement {
  const t = useText();
  const { formatDate } = useIntl();
  const { outcome, status, pages, at, retryAt } = answer;
  const facts = [
    outcome.startsWith('bad-') && retryAt === null && t('indexNow.dropped', { pages }),
    t('indexNow.sent', { pages, date: formatDate(at, DATE_AND_TIME) }),
    status !== null && t('indexNow.status', { status: String(status) }),
    retryAt !== null && t('indexNow.retry', { date: formatDate(retryAt, DATE_AND_TIME) }),
  ];
  return (
    <Notice tone={TONES[outcome]} detail={facts.filter(Boolean).join(' ')}>
      {t(`indexNow.${outcome}`)}
    </Notice>
  );
}

function HostCard({ host, keyUrl, waiting, lastAnswer }: IndexNowHost): ReactElement {
  const t = useText();
  return (
    <Card gap={3} role="group" aria-label={host}>
      <Flex justifyContent="space-between" gap={2} wrap="wrap">
        <Wrapping>
          <Typography tag="h3" fontWeight="semiBold">
            {host}
          </Typography>
        </Wrapping>
        <Flex gap={4} wrap="wrap">
          <Muted>{t('indexNow.waiting', { count: waiting })}</Muted>
          <Link href={keyUrl} isExternal>
            {t('indexNow.keyFile')}
          </Link>
        </Flex>
      </Flex>
      {lastAnswer ? <LastAnswer answer={lastAnswer} /> : <Muted>{t('indexNow.none')}</Muted>}
    </Card>
  );
}

/** Shows nothing while IndexNow is off, and so nothing until it is known to be on. */
export default function IndexNow({ overview }: { overview: Overview }): ReactElement | null {
  const t = useText();
  const { data, error, refetch } = useAdminQuery('GET /index-now', undefined, {
    pollingInterval: (state) =>
      state?.status?.hosts.some(({ waiting }) => waiting > 0) ? WAITING_POLL_MS : 0,
  });
  const hosts = data?.status?.hosts;
  useRefetchAfterBuild(overview, refetch);

  if (!hosts && !error) return null;
  return (
    <Section title={t('indexNow.title')} subtitle={t('indexNow.subtitle')}>
      {error ? (
        <LoadFailure action={<RetryButton onRetry={refetch} />}>{t('indexNow.error')}</LoadFailure>
      ) : (
        hosts?.map((host) => <HostCard key={host.host} {...host} />)
      )}
    </Section>
  );
}
