import { Button, EmptyStateLayout, Flex, Loader } from '@strapi/design-system';
import { EmptyDocuments } from '@strapi/icons/symbols';
import { Pagination } from '@strapi/strapi/admin';
import { type ReactElement, useEffect } from 'react';

import type { VideoChoices } from '../../../../server/src/features/all-videos/contract';
import { useAdminQuery } from '../../api/hooks';
import { useRefetchAfterBuild } from '../../api/live';
import { Stack } from '../../components/Layout';
import { LoadFailure } from '../../components/LoadFailure';
import { NeedsSite } from '../../components/NeedsSite';
import { Notice } from '../../components/Notice';
import { PageLinks } from '../../components/PageLinks';
import { RetryButton } from '../../components/RetryButton';
import { SubpageLayout } from '../../components/SubpageLayout';
import { type OverviewProps, slots } from '../../slots';
import type { TextKey } from '../../translations/messages';
import { useText } from '../../translations/useText';
import { ActionBar } from './ActionBar';
import { Toolbar } from './Toolbar';
import { VideosTable } from './VideosTable';
import { useSelection } from './useSelection';
import { useVideosView } from './useVideosView';

const PAGE_SIZE = 20;

function whyEmpty({ isLimited, sources }: VideoChoices, isNarrowed: boolean): TextKey {
  if (isLimited) return sources.length === 0 ? 'videos.forbidden' : 'videos.noMatch.limited';
  return isNarrowed ? 'videos.noMatch' : 'videos.none';
}

function Videos({ overview }: OverviewProps): ReactElement {
  const t = useText();
  const view = useVideosView();
  const { where, sort, paging } = view;
  const found = useAdminQuery('GET /videos', {
    ...where,
    sort,
    ...paging,
    pageSize: paging.pageSize ?? PAGE_SIZE,
  });
  const { data: choices, ...choosing } = useAdminQuery('GET /videos/choices', undefined);
  function refetch(): void {
    found.refetch();
    choosing.refetch();
  }
  useRefetchAfterBuild(overview, refetch);
  const { data, currentData } = found;
  const error = found.error ?? choosing.error;
  const selection = useSelection(data?.results ?? []);

  // Fixing the last video of the last page takes that page away.
  const { page = 1, pageCount = 0 } = currentData?.pagination ?? {};
  const isPastEnd = pageCount > 0 && page > pageCount;
  useEffect(() => {
    if (isPastEnd) view.replacePage(pageCount);
  }, [isPastEnd, pageCount, view]);

  const resetButton = (
    <Button variant="secondary" onClick={view.reset}>
      {t('videos.clear')}
    </Button>
  );
  if (error?.status === 400 || error?.status === 403) {
    return (
      <Stack alignItems="flex-start">
        <Notice tone="danger" detail={error.message}>
          {t('videos.refused')}
        </Notice>
        {resetButton}
      </Stack>
    );
  }
  if (error) return <LoadFailure action={<RetryButton onRetry={refetch} />}>{t('videos.error')}</LoadFailure>;
  if (!data || !choices) {
    return (
      <Flex justifyContent="center" padding={11}>
        <Loader>{t('loading')}</Loader>
      </Flex>
    );
  }

  const isNarrowed = Object.keys(where).length > 0;
  const hasActions = slots.videoActions.length > 0;
  return (
    <Stack>
      <Toolbar view={view} choices={choices} />
      {where.code && choices.muted.includes(where.code) && (
        <Notice tone="neutral">{t('videos.isMuted')}</Notice>
      )}
      {where.repeated && <Notice tone="secondary">{t('videos.repeated.hint')}</Notice>}
      <ActionBar view={view} choices={choices} total={currentData?.pagination.total} selection={selection} />
      {data.pagination.total === 0 ? (
        <EmptyStateLayout
          icon={<EmptyDocuments aria-hidden width="16rem" />}
          content={t(whyEmpty(choices, isNarrowed))}
          action={isNarrowed && resetButton}
        />
      ) : (
        <Stack gap={0}>
          <VideosTable
            label={t('videos.page')}
            videos={data.results}
            view={view}
            selection={hasActions ? selection : undefined}
            isLoading={!currentData}
          />
          <PageLinks
            pageCount={data.pagination.pageCount}
            total={data.pagination.total}
            defaultPageSize={PAGE_SIZE}
          >
            <Pagination.PageSize />
            <Pagination.Links />
          </PageLinks>
        </Stack>
      )}
    </Stack>
  );
}

export default function AllVideosPage({ overview }: OverviewProps): ReactElement {
  const t = useText();
  return (
    <SubpageLayout title={t('videos.page')} subtitle={t('videos.subtitle')}>
      <NeedsSite overview={overview}>
        <Videos overview={overview} />
      </NeedsSite>
    </SubpageLayout>
  );
}
