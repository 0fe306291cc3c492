import { Button, Flex, Link } from '@strapi/design-system';
import { type ReactElement, useState } from 'react';
import { Link as RouterLink } from 'react-router-dom';

import type { RequestError } from '../../../api/hooks';
import { Muted, Section, Stack } from '../../../components/Layout';
import { Notice } from '../../../components/Notice';
import { Slot } from '../../../components/Slot';
import { SubpageLayout } from '../../../components/SubpageLayout';
import { gravestFirst, type Todo, TodoList } from '../../../components/TodoList';
import { type OverviewProps, slots } from '../../../slots';
import { useText } from '../../../translations/useText';
import { videosPath } from '../../all-videos';
import { FirstRun } from './FirstRun';
import { StateCard } from './StateCard';
import { useQualityTodos } from './useQualityTodos';
import { useSitemapTodos } from './useSitemapTodos';
import { useVideoTodos, type VideoTodos } from './useVideoTodos';

/** As many as fit on a laptop's first screen. */
const FIRST_TODOS = 7;

function Todos({ todos }: { todos: Todo[] }): ReactElement {
  const t = useText();
  const [showsAll, setShowsAll] = useState(false);
  const more = todos.length - FIRST_TODOS;
  // A button for one more row would take the room of that row.
  const isLong = more > 1;
  return (
    <>
      <TodoList todos={isLong && !showsAll ? todos.slice(0, FIRST_TODOS) : todos} />
      {todos.length === 0 && <Muted>{t('todo.none')}</Muted>}
      {isLong && (
        <Flex>
          <Button variant="tertiary" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? t('todo.fewer') : t('todo.more', { count: more })}
          </Button>
        </Flex>
      )}
    </>
  );
}

function Deliberate({ kinds }: { kinds: VideoTodos['deliberate'] }): ReactElement | null {
  const t = useText();
  if (kinds.length === 0) return null;
  return (
    <Flex gap={3} wrap="wrap">
      <Muted>{t('todo.deliberate')}</Muted>
      {kinds.map(([code, count]) => (
        <Link key={code} tag={RouterLink} to={videosPath({ code })}>
          {t('todo.deliberate.kind', { kind: t(`kind.${code}`), count })}
        </Link>
      ))}
    </Flex>
  );
}

function Health({ overview }: OverviewProps): ReactElement {
  const t = useText();
  const ofSitemap = useSitemapTodos(overview);
  const ofVideos = useVideoTodos(overview);
  const ofQuality = useQualityTodos(overview);
  const todos = ofVideos && gravestFirst([...ofSitemap, ...ofVideos.todos, ...ofQuality]);
  return (
    <>
      <StateCard overview={overview} todos={todos} />
      {todos && (
        <>
          <Section title={t('todo.title')}>
            <Todos todos={todos} />
            <Deliberate kinds={ofVideos.deliberate} />
          </Section>
          <Slot items={slots.overviewSections} props={{ overview }} />
        </>
      )}
    </>
  );
}

interface OverviewPageProps extends OverviewProps {
  /** Of the last request, if the overview is from an earlier one. */
  error: RequestError | undefined;
}

export function OverviewPage({ overview, error }: OverviewPageProps): ReactElement {
  const t = useText();
  const { state, listed, leftOut } = overview;
  const isFirstRun = state === 'unconfigured' || (state === 'fresh' && listed + leftOut === 0);
  const page = isFirstRun ? 'start' : 'overview';

  return (
    <SubpageLayout title={t(`${page}.title`)} subtitle={t(`${page}.subtitle`)}>
      <Stack gap={6}>
        {error && (
          <Notice tone="warning">{t(error.status ? 'overview.outdated' : 'overview.unreachable')}</Notice>
        )}
        {isFirstRun ? <FirstRun overview={overview} /> : <Health overview={overview} />}
      </Stack>
    </SubpageLayout>
  );
}
