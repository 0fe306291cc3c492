import { Flex, Typography } from '@strapi/design-system';
import type { ReactElement } from 'react';

import type { Overview } from '../../../../../server/src/contracts/admin-api';
import { Card, Hint, Stack } from '../../../components/Layout';
import { Waiting } from '../../../components/PanelParts';
import type { Todo } from '../../../components/TodoList';
import { type Tone, TONE_ICONS } from '../../../components/tones';
import { type Translate, useText } from '../../../translations/useText';
import { BuildTime, Figure, FIGURE_NAMES } from '../Summary';

function stateOf({ state, listed, leftOut }: Overview, todos: Todo[], t: Translate): [Tone, string] {
  const countOf = (severity: Todo['severity']) => todos.filter((todo) => todo.severity === severity).length;
  if (state === 'failed') return ['danger', t('overview.is.failed')];
  if (listed + leftOut === 0) return ['secondary', t('overview.is.starting')];
  if (countOf('error') > 0) return ['danger', t('overview.is.broken', { count: countOf('error') })];
  if (listed === 0) return ['warning', t('overview.is.empty')];
  if (countOf('warning') > 0) return ['warning', t('overview.is.warned', { count: countOf('warning') })];
  return ['success', t(todos.length > 0 ? 'overview.is.listed' : 'overview.is.well')];
}

function Headline({ overview, todos }: { overview: Overview; todos: Todo[] }): ReactElement {
  const t = useText();
  const [tone, text] = stateOf(overview, todos, t);
  const Icon = TONE_ICONS[tone];
  const isWaiting = overview.progress === null && ['stale', 'building'].includes(overview.state);
  return (
    <>
      <Flex shrink={0}>
        <Icon aria-hidden width="3.2rem" height="3.2rem" fill={`${tone}600`} />
      </Flex>
      <Stack gap={1}>
        <Typography tag="h2" variant="beta" aria-live="polite">
          {text}
        </Typography>
        {isWaiting ? <Hint>{t('overview.updating')}</Hint> : <BuildTime overview={overview} />}
      </Stack>
    </>
  );
}

/** Answers "is all well?". `todos` is `undefined` while they load. */
export function StateCard({
  overview,
  todos,
}: {
  overview: Overview;
  todos: Todo[] | undefined;
}): ReactElement {
  const t = useText();
  return (
    <Card
      direction="row"
      alignItems="center"
      wrap="wrap"
      gap={6}
      role="group"
      aria-label={t('overview.state')}
    >
      <Flex gap={4} flex="1 1 28rem" minWidth={0}>
        {todos ? <Headline overview={overview} todos={todos} /> : <Waiting />}
      </Flex>
      <Flex gap={{ initial: 0, medium: 7 }} grow={{ initial: 1, medium: 0 }} wrap="wrap" alignItems="stretch">
        {FIGURE_NAMES.map((name) => (
          <Figure
            key={name}
            name={name}
            overview={overview}
            position="relative"
            flex={{ initial: '1 1 100%', medium: 'none' }}
            direction={{ initial: 'row', medium: 'column' }}
            alignItems={{ initial: 'center', medium: 'stretch' }}
            gap={0}
          />
        ))}
      </Flex>
    </Card>
  );
}
