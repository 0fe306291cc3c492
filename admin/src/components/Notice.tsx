import { Box, Flex, Typography } from '@strapi/design-system';
import type { ReactElement, ReactNode } from 'react';

import { Wrapping } from './Layout';
import { ToneIcon } from './ToneIcon';
import type { Tone } from './tones';

interface NoticeProps {
  tone: Tone;
  children: string;
  detail?: string | null;
  action?: ReactNode;
}

/** Lasts as long as its cause, whereas the design system's alert always offers to close. */
export function Notice({ tone, children, detail, action }: NoticeProps): ReactElement {
  return (
    <Flex
      role={tone === 'danger' ? 'alert' : 'status'}
      background={`${tone}100`}
      borderColor={`${tone}200`}
      hasRadius
      padding={4}
      gap={3}
      alignItems="flex-start"
    >
      <ToneIcon tone={tone} />
      <Box flex={1} minWidth={0}>
        <Wrapping>
          <Typography tag="p" fontWeight={detail ? 'bold' : undefined}>
            {children}
          </Typography>
          {detail && <Typography tag="p">{detail}</Typography>}
        </Wrapping>
      </Box>
      {action}
    </Flex>
  );
}
