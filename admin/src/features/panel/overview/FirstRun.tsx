import { Flex, Typography } from '@strapi/design-system';
import { type ReactElement, Suspense } from 'react';

import { useMayOpen } from '../../../api/permissions';
import { Card, Columns, Muted, Section } from '../../../components/Layout';
import { Notice } from '../../../components/Notice';
import { PageButton } from '../../../components/PageButton';
import { Waiting } from '../../../components/PanelParts';
import { SetupTodos } from '../../../components/SetupTodos';
import { PATHS } from '../../../paths';
import { inOrder, type OverviewProps, slots } from '../../../slots';
import { useText } from '../../../translations/useText';
import { FindVideos } from '../../sources';

function WaysToAdd(): ReactElement | null {
  const t = useText();
  const mayOpen = useMayOpen();
  const pages = inOrder(slots.subpages).flatMap(({ path, title, invitation, permission }) =>
    invitation && mayOpen(permission) ? [{ to: `${PATHS.overview}/${path}`, title, invitation }] : [],
  );
  const newVideo = { to: PATHS.newVideo, title: 'start.create', invitation: 'start.create.text' } as const;
  const ways = mayOpen('createVideo') ? [...pages, newVideo] : pages;
  if (ways.length === 0) return null;
  return (
    <Section title={t('start.ways')}>
      <Columns $min="24rem">
        {ways.map(({ to, title, invitation }) => (
          <Card key={to} justifyContent="space-between">
            <Typography tag="p">{t(invitation)}</Typography>
            <Flex>
              <PageButton to={to}>{t(title)}</PageButton>
            </Flex>
          </Card>
        ))}
      </Columns>
    </Section>
  );
}

/** Takes the overview's place until the site has a URL and a published video. */
export function FirstRun({ overview }: OverviewProps): ReactElement {
  const t = useText();
  const mayOpen = useMayOpen();
  const isConfigured = overview.state !== 'unconfigured';
  const maySetUp = mayOpen('readSettings') && mayOpen('updateSettings');
  return (
    <>
      {maySetUp && (
        <Suspense fallback={<Waiting />}>
          <FindVideos />
        </Suspense>
      )}
      {!maySetUp && !isConfigured && <Notice tone="secondary">{t('start.ask')}</Notice>}
      {!maySetUp && isConfigured && <Muted>{t('widget.empty')}</Muted>}
      <WaysToAdd />
      {overview.warnings.length > 0 && (
        <Section title={t('todo.title')}>
          <SetupTodos overview={overview} />
        </Section>
      )}
    </>
  );
}
