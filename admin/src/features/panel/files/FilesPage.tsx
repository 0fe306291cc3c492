import { Flex, Link } from '@strapi/design-system';
import { Pagination } from '@strapi/strapi/admin';
import { clamp } from 'es-toolkit';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';

import { useAdminQuery } from '../../../api/hooks';
import { useRefetchAfterBuild } from '../../../api/live';
import { StateBadge } from '../../../components/Badges';
import { Card, Hint, Stack, Wrapping } from '../../../components/Layout';
import { LoadFailure } from '../../../components/LoadFailure';
import { NeedsSite } from '../../../components/NeedsSite';
import { PageLinks } from '../../../components/PageLinks';
import { RetryButton } from '../../../components/RetryButton';
import { SubpageLayout } from '../../../components/SubpageLayout';
import { type OverviewProps, slots } from '../../../slots';
import { useText } from '../../../translations/useText';
import { EmptyHosts } from '../EmptyHosts';
import { RebuildButton } from '../RebuildButton';
import { BuildTime } from '../Summary';
import { FilesTable } from './FilesTable';

const PAGE_SIZE = 10;

function Indexes({ overview }: OverviewProps): ReactElement {
  const t = useText();
  const links = overview.indexes
    .filter(({ host }) => !overview.emptyHosts.includes(host))
    .flatMap((index) => [
      { label: t('files.index', { host: index.host }), url: index.url },
      ...slots.hostLinks.map(({ label, urlOf }) => ({
        label: t(label, { host: index.host }),
        url: urlOf(index),
      })),
    ]);
  return (
    <Card>
      <Flex gap={3} wrap="wrap" role="status">
        <StateBadge state={overview.state} />
        <BuildTime overview={overview} />
      </Flex>
      {links.map(({ label, url }) => (
        <Wrapping key={url}>
          <Hint tag="p">{label}</Hint>
          <Link href={url} isExternal>
            {url}
          </Link>
        </Wrapping>
      ))}
      <EmptyHosts overview={overview} />
    </Card>
  );
}

function Files({ overview }: OverviewProps): ReactElement {
  const t = useText();
  const total = overview.fileCount;
  const pageCount = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const [params] = useSearchParams();
  const page = clamp(Math.trunc(Number(params.get('page'))) || 1, 1, pageCount);
  const { data, error, refetch } = useAdminQuery('GET /files', { page, pageSize: PAGE_SIZE });
  useRefetchAfterBuild(overview, refetch);

  if (error) return <LoadFailure action={<RetryButton onRetry={refetch} />}>{t('files.error')}</LoadFailure>;
  return (
    <>
      <FilesTable files={data?.results} videosPerFile={overview.videosPerFile} />
      {pageCount > 1 && (
        <PageLinks pageCount={pageCount} total={total} defaultPageSize={PAGE_SIZE}>
          <Pagination.Links />
        </PageLinks>
      )}
    </>
  );
}

export default function FilesPage({ overview }: OverviewProps): ReactElement {
  const t = useText();
  return (
    <SubpageLayout
      title={t('files.title')}
      subtitle={t('files.subtitle')}
      primaryAction={<RebuildButton overview={overview} />}
    >
      <NeedsSite overview={overview}>
        <Stack>
          <Indexes overview={overview} />
          <Files overview={overview} />
        </Stack>
      </NeedsSite>
    </SubpageLayout>
  );
}
