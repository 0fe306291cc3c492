import { Box, Button, Flex, Tabs } from '@strapi/design-system';
import { Check } from '@strapi/icons';
import type { ReactElement } from 'react';

import { CodeBlock } from '../../../components/CodeBlock';
import { Card, Section, Stack } from '../../../components/Layout';
import { NeedsSite } from '../../../components/NeedsSite';
import { PageButton } from '../../../components/PageButton';
import { SubpageLayout } from '../../../components/SubpageLayout';
import { PATHS } from '../../../paths';
import type { OverviewProps } from '../../../slots';
import { useText } from '../../../translations/useText';
import { EmptyHosts } from '../EmptyHosts';
import { FurtherWays } from './FurtherWays';
import { rewritesTo } from './rewrites';
import { useRobotsStep } from './useRobotsStep';

function RobotsLines({ overview }: OverviewProps): ReactElement {
  const t = useText();
  const { isDone, finish } = useRobotsStep(overview);
  return (
    <Section title={t('guide.engines')} subtitle={t('guide.engines.text')}>
      {overview.indexes.map(({ host, url }) => (
        <CodeBlock key={host} name={t('guide.engines.robots', { host })} code={`Sitemap: ${url}`} />
      ))}
      <EmptyHosts overview={overview} />
      <Flex gap={2} wrap="wrap">
        <Button
          variant={isDone ? 'success-light' : 'default'}
          startIcon={<Check />}
          disabled={isDone}
          onClick={finish}
        >
          {t(isDone ? 'guide.done' : 'guide.finish')}
        </Button>
        <PageButton to={`${PATHS.overview}/checks`}>{t('guide.check')}</PageButton>
      </Flex>
    </Section>
  );
}

function Rewrites({ publicUrl }: { publicUrl: string }): ReactElement {
  const t = useText();
  const rewrites = rewritesTo(publicUrl);
  return (
    <Section title={t('guide.rewrite')} subtitle={t('guide.rewrite.text')}>
      {' '}
      <Tabs.Root variant="simple" defaultValue={rewrites[0]?.name}>
        <Tabs.List aria-label={t('guide.rewrite')}>
          {rewrites.map(({ name }) => (
            <Tabs.Trigger key={name} value={name}>
              {name}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {rewrites.map(({ name, file, code }) => (
          <Tabs.Content key={name} value={name}>
            <Box paddingTop={3}>
              <CodeBlock name={file} code={code} />
            </Box>
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </Section>
  );
}

export default function GuidePage({ overview }: OverviewProps): ReactElement {
  const t = useText();
  return (
    <SubpageLayout title={t('guide.title')} subtitle={t('guide.subtitle')}>
      <NeedsSite overview={overview}>
        <Stack gap={6}>
          <Card>
            <RobotsLines overview={overview} />
          </Card>
          <Card>
            <Rewrites publicUrl={overview.publicUrl} />
          </Card>
          <FurtherWays overview={overview} />
        </Stack>
      </NeedsSite>
    </SubpageLayout>
  );
}
