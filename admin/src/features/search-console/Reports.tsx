import { Link, Typography } from '@strapi/design-system';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';

import type { Overview } from '../../../../server/src/contracts/admin-api';
import {
  INSPECTIONS,
  type IndexReport,
  isUnknownToGoogle,
  type SearchConsoleStatus,
} from '../../../../server/src/features/search-console/contract';
import { Bar, Card, Columns, Section, Wrapping, Muted } from '../../components/Layout';
import { Notice } from '../../components/Notice';
import { DATE_AND_TIME, useText } from '../../translations/useText';

function IndexCard({ index, property }: { index: IndexReport; property: string }): ReactElement {
  const t = useText();
  const { formatDate } = useIntl();
  const { url, submittedAt, refusal, isAnnounced, readAt, errors, warnings, videos } = index;
  const link = (
    <Link
      href={`https://search.google.com/search-console/sitemaps?resource_id=${encodeURIComponent(property)}`}
      isExternal
      color="primary700"
    >
      {t('google.openReport')}
    </Link>
  );
  const facts = [
    t('google.index.problems', { errors, warnings }),
    videos !== null && t('google.index.videos', { videos }),
  ];

  return (
    <Card gap={3} role="group" aria-label={url}>
      <Wrapping>
        <Typography tag="h3" fontWeight="semiBold">
          {url}
        </Typography>
      </Wrapping>
      {submittedAt && (
        <Muted>{t('google.index.submitted', { date: formatDate(submittedAt, DATE_AND_TIME) })}</Muted>
      )}
      {refusal && isUnknownToGoogle(index) ? (
        <Notice tone="warning">{t('setup.search-console-unsubmitted', { url, refusal })}</Notice>
      ) : refusal ? (
        <Notice tone="secondary">{t(isAnnounced ? 'google.index.announced' : 'google.index.outside')}</Notice>
      ) : readAt || errors > 0 ? (
        <Notice
          tone={errors > 0 ? 'danger' : warnings > 0 ? 'warning' : 'success'}
          detail={facts.filter(Boolean).join(' ')}
          action={errors + warnings > 0 && link}
        >
          {readAt
            ? t('google.index.read', { date: formatDate(readAt, DATE_AND_TIME) })
            : t('google.index.unread')}
        </Notice>
      ) : (
        <Notice tone="secondary">{t('google.index.unread')}</Notice>
      )}
    </Card>
  );
}

function Share({ title, share, children }: { title: string; share: number; children: string }): ReactElement {
  return (
    <Card gap={3} role="group" aria-label={title}>
      <Typography tag="h3" fontWeight="semiBold">
        {title}
      </Typography>
      <Bar share={share} color="primary600" />
      <Muted>{children}</Muted>
    </Card>
  );
}

interface ReportsProps {
  status: SearchConsoleStatus;
  property: string;
  overview: Overview;
}

export function Reports({ status, property, overview: { listed } }: ReportsProps): ReactElement {
  const t = useText();
  const { formatDate } = useIntl();
  const { indexes, inspections, figuresAt } = status;
  const { videos: inspected, usedToday, resumeAt } = inspections;

  return (
    <>
      <Section title={t('google.indexes')} subtitle={t('google.indexes.subtitle')}>
        {indexes.map((index) => (
          <IndexCard key={index.url} index={index} property={property} />
        ))}
        {indexes.length === 0 && <Notice tone="secondary">{t('google.indexes.none')}</Notice>}
      </Section>
      <Section title={t('google.inspections')} subtitle={t('google.inspections.subtitle')}>
        {resumeAt && (
          <Notice tone="warning">
            {t('google.quota.spent', { date: formatDate(resumeAt, DATE_AND_TIME) })}
          </Notice>
        )}
        <Columns $min="30rem">
          <Share title={t('google.coverage')} share={inspected / Math.max(1, listed)}>
            {t('google.coverage.text', { inspected, listed })}
          </Share>
          <Share title={t('google.quota')} share={usedToday / INSPECTIONS.perDay}>
            {t('google.quota.text', { usedToday, ...INSPECTIONS })}
          </Share>
        </Columns>
        <Muted>
          {figuresAt
            ? t('google.figuresAt', { date: formatDate(figuresAt, DATE_AND_TIME) })
            : t('google.noFigures')}
        </Muted>
      </Section>
    </>
  );
}
