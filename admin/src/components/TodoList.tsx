import { Badge, Flex, Typography } from '@strapi/design-system';
import { type ReactElement, type ReactNode, Suspense } from 'react';
import { useIntl } from 'react-intl';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';

import { SEVERITIES, type Severity } from '../../../server/src/contracts/findings';
import { useText } from '../translations/useText';
import { Card, Hint, Wrapping } from './Layout';
import { ToneIcon } from './ToneIcon';
import { SEVERITY_TONES } from './tones';

export interface Todo {
  key: string;
  severity: Severity;
  title: string;
  text?: string;
  /** Of the videos that it concerns. */
  count?: number;
  /** The list of those videos. */
  to?: string;
  /** One button. */
  action?: ReactNode;
}

/** Those of one severity keep their order. */
export function gravestFirst(todos: Todo[]): Todo[] {
  return todos.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

const Row = styled.li`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: ${({ theme }) => `${theme.spaces[2]} ${theme.spaces[4]}`};
  padding: ${({ theme }) => `${theme.spaces[3]} 0`};

  &:not(:first-child) {
    border-top: 1px solid ${({ theme }) => theme.colors.neutral150};
  }
`;

const TitleLink = styled(Link)`
  color: inherit;
  text-decoration: none;

  &:hover {
    text-decoration: underline;
  }
`;

function TodoRow({ todo: { severity, title, text, count, to, action } }: { todo: Todo }): ReactElement {
  const t = useText();
  const { formatNumber } = useIntl();
  return (
    <Row>
      <Flex gap={3} alignItems="flex-start" flex="1 1 28rem" minWidth={0}>
        <ToneIcon tone={SEVERITY_TONES[severity]} label={t(`severity.${severity}`)} />
        <Wrapping>
          <Flex gap={2}>
            <Typography fontWeight="semiBold" textColor="neutral800">
              {to ? <TitleLink to={to}>{title}</TitleLink> : title}
            </Typography>
            {count !== undefined && (
              <Badge size="S" shrink={0} textColor="neutral800">
                {formatNumber(count)}
              </Badge>
            )}
          </Flex>
          {text && <Hint tag="p">{text}</Hint>}
        </Wrapping>
      </Flex>
      <Flex marginLeft="auto">
        <Suspense>{action}</Suspense>
      </Flex>
    </Row>
  );
}

export function TodoList({ todos }: { todos: Todo[] }): ReactElement | null {
  if (todos.length === 0) return null;
  return (
    <Card padding={0} paddingLeft={6} paddingRight={6} paddingTop={1} paddingBottom={1}>
      <ul>
        {todos.map((todo) => (
          <TodoRow key={todo.key} todo={todo} />
        ))}
      </ul>
    </Card>
  );
}
