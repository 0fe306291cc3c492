import { Flex, Typography } from '@strapi/design-system';
import { Check } from '@strapi/icons';
import type { ReactElement, ReactNode } from 'react';

import { Card, Muted, Stack } from './Layout';
import { useText } from '../translations/useText';

interface StepProps {
  number: number;
  title: string;
  text: string;
  done?: boolean;
  action?: ReactNode;
  children?: ReactNode;
}

export function Step({ number, title, text, done, action, children }: StepProps): ReactElement {
  const t = useText();
  return (
    <Card direction="row" alignItems="flex-start">
      <Flex
        width="3.2rem"
        height="3.2rem"
        shrink={0}
        justifyContent="center"
        borderRadius="50%"
        background={done ? 'success100' : 'primary100'}
        borderColor={done ? 'success200' : 'primary200'}
      >
        {done ? (
          <Check role="img" aria-label={t('guide.done')} fill="success600" />
        ) : (
          <Typography fontWeight="bold" textColor="primary700">
            {number}
          </Typography>
        )}
      </Flex>
      <Stack flex={1}>
        <Flex justifyContent="space-between" gap={4} wrap="wrap">
          <Stack gap={1} flex="1 1 24rem" maxWidth="80rem">
            <Typography tag="h2" variant="delta">
              {title}
            </Typography>
            <Muted>{text}</Muted>
          </Stack>
          {action}
        </Flex>
        {children}
      </Stack>
    </Card>
  );
}
