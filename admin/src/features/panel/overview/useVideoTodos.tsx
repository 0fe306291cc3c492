import { Flex } from '@strapi/design-system';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

import type { Overview } from '../../../../../server/src/contracts/admin-api';
import { type FindingCode, SEVERITY_OF } from '../../../../../server/src/contracts/findings';
import { useAdminQuery } from '../../../api/hooks';
import { useRefetchAfterBuild } from '../../../api/live';
import { PageButton } from '../../../components/PageButton';
import { RetryButton } from '../../../components/RetryButton';
import { Slot } from '../../../components/Slot';
import type { Todo } from '../../../components/TodoList';
import { slots } from '../../../slots';
import { useText } from '../../../translations/useText';
import { videosPath } from '../../all-videos';

/** Only a feature's own component knows whether it has a fix for this user, so the choice is made after drawing. */
const FirstButton = styled(Flex)`
  > :not(:first-child) {
    display: none;
  }
`;

function KindButton({ code, count }: { code: FindingCode; count: number }): ReactElement {
  const t = useText();
  return (
    <FirstButton>
      <Slot items={slots.kindActions} props={{ code, where: { code }, count, isSelection: false }} />
      <PageButton to={videosPath({ code })} about={t(`kind.${code}`)}>
        {t('todo.show', { count })}
      </PageButton>
    </FirstButton>
  );
}

export interface VideoTodos {
  todos: Todo[];
  /** The kinds that leave a video out on purpose, with their counts. They need no fix. */
  deliberate: [FindingCode, number][];
}

/** One for each kind of issue, the most frequent first. `undefined` while they load. */
export function useVideoTodos(overview: Overview): VideoTodos | undefined {
  const t = useText();
  const { data: choices, error, refetch } = useAdminQuery('GET /videos/choices', undefined);
  useRefetchAfterBuild(overview, refetch);

  if (error) {
    const action = <RetryButton onRetry={refetch} />;
    return { todos: [{ key: 'unknown', severity: 'error', title: t('todo.error'), action }], deliberate: [] };
  }
  if (!choices) return undefined;

  const kinds = (Object.entries(choices.codes) as [FindingCode, number][])
    .filter(([code]) => !choices.muted.includes(code))
    .sort(([, a], [, b]) => b - a);
  const todos = kinds.flatMap(([code, count]): Todo[] => {
    const severity = SEVERITY_OF[code];
    if (severity === 'info') return [];
    const [title, text] = [t(`kind.${code}`), t(`todo.${severity}.text`, { count })];
    const action = <KindButton code={code} count={count} />;
    return [{ key: code, severity, title, text, count, to: videosPath({ code }), action }];
  });
  if (choices.hasHiddenFindings)
    todos.push({ key: 'hidden', severity: 'warning', title: t('todo.hidden'), text: t('todo.hidden.text') });
  return { todos, deliberate: kinds.filter(([code]) => SEVERITY_OF[code] === 'info') };
}
