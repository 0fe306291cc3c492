import { Layouts, Page } from '@strapi/strapi/admin';
import type { ReactElement, ReactNode } from 'react';

import { PageTop } from './PageTop';

interface SubpageLayoutProps {
  title: string;
  subtitle: string;
  primaryAction?: ReactNode;
  /** The way back, on a page that has no link in the navigation. */
  navigationAction?: ReactNode;
  children: ReactNode;
}

export function SubpageLayout({ children, ...header }: SubpageLayoutProps): ReactElement {
  return (
    <Page.Main>
      <PageTop />
      <Page.Title>{header.title}</Page.Title>
      <Layouts.Header {...header} />
      <Layouts.Content>{children}</Layouts.Content>
    </Page.Main>
  );
}
