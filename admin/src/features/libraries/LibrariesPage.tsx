import { Button, EmptyStateLayout } from '@strapi/design-system';
import { Plus } from '@strapi/icons';
import { EmptyDocuments } from '@strapi/icons/symbols';
import { Page } from '@strapi/strapi/admin';
import { type ReactElement, useState } from 'react';

import type { LibraryStatus } from '../../../../server/src/features/libraries/contract';
import { useAdminQuery } from '../../api/hooks';
import { Stack } from '../../components/Layout';
import { Notice } from '../../components/Notice';
import { RetryButton } from '../../components/RetryButton';
import { SubpageLayout } from '../../components/SubpageLayout';
import type { OverviewProps } from '../../slots';
import { useText } from '../../translations/useText';
import { useRemarkText } from './labels';
import { LibraryCard } from './LibraryCard';
import { LibraryDialog } from './LibraryDialog';

const POLL_MS = { running: 700, idle: 10_000 };

export default function LibrariesPage({ overview }: OverviewProps): ReactElement {
  const t = useText();
  const remarkText = useRemarkText();
  const [edited, setEdited] = useState<LibraryStatus | 'new' | null>(null);
  const { data, error, refetch } = useAdminQuery('GET /libraries', undefined, {
    pollingInterval: (page) =>
      page?.libraries.some((one) => one.progress || one.isRequested) ? POLL_MS.running : POLL_MS.idle,
  });

  const mayEdit = Boolean(data && !data.isFixed && !data.missingRight);
  const isPaused = overview.warnings.some(({ values }) => values.setting === 'libraries');
  return (
    <SubpageLayout
      title={t('libraries.title')}
      subtitle={t('libraries.subtitle')}
      primaryAction={
        mayEdit && (
          <Button startIcon={<Plus />} onClick={() => setEdited('new')}>
            {t('libraries.add')}
          </Button>
        )
      }
    >
      <Stack gap={6}>
        {error && (
          <Notice tone="danger" action={<RetryButton onRetry={refetch} />}>
            {t('libraries.error')}
          </Notice>
        )}
        {!data && !error && <Page.Loading>{t('loading')}</Page.Loading>}
        {data?.isFixed && <Notice tone="secondary">{t('libraries.fixed')}</Notice>}
        {data?.missingRight && <Notice tone="secondary">{remarkText(data.missingRight)}</Notice>}
        {data?.libraries.length === 0 && (
          <EmptyStateLayout
            icon={<EmptyDocuments aria-hidden width="16rem" />}
            content={t('libraries.empty')}
          />
        )}
        {data?.libraries.map((library) => (
          <LibraryCard
            key={library.name}
            library={library}
            isPaused={isPaused}
            page={data}
            onEdit={() => setEdited(library)}
          />
        ))}
      </Stack>
      {data && edited && (
        <LibraryDialog
          page={data}
          saved={edited === 'new' ? undefined : edited}
          onClose={() => setEdited(null)}
        />
      )}
    </SubpageLayout>
  );
}
