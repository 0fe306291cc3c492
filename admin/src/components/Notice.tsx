import { Alert } from '@strapi/design-system';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

import type { Tone } from './tones';

/** The alert always draws a close button, and its orange links lack contrast. */
const LastingAlert = styled(Alert)`
  box-shadow: none;
  white-space: normal;
  overflow-wrap: anywhere;

  > button {
    display: none;
  }
  && a > span {
    color: ${({ theme }) => theme.colors.neutral800};
    text-decoration: underline;
  }
`;

interface NoticeProps {
  tone: Tone;
  children: string;
  detail?: string | null;
  action?: ReactNode;
}

/** An alert that lasts as long as its cause. */
export function Notice({ tone, children, detail, action }: NoticeProps): ReactElement {
  return (
    <LastingAlert
      variant={tone === 'secondary' || tone === 'neutral' ? 'default' : tone}
      title={detail ? children : undefined}
      action={action}
      closeLabel=""
      padding={4}
    >
      {detail || children}
    </LastingAlert>
  );
}
