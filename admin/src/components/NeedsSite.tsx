import { EmptyStateLayout } from '@strapi/design-system';
import { EmptyDocuments } from '@strapi/icons/symbols';
import type { ReactNode } from 'react';

import { PageButton } from './PageButton';
import { PATHS } from '../paths';
import type { OverviewProps } from '../slots';
import { useText } from '../translations/useText';

/** Stands in for a page that has nothing to show until the site's URL is set. */
export function NeedsSite({ overview, children }: OverviewProps & { children: ReactNode }): ReactNode {
  const t = useText();
  if (overview.state !== 'unconfigured') return children;
  return (
    <EmptyStateLayout
      icon={<EmptyDocuments aria-hidden width="16rem" />}
      content={t('start.needed')}
      action={<PageButton to={PATHS.overview}>{t('start.title')}</PageButton>}
    />
  );
}
