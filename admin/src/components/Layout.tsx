import { Box, Flex, type FlexProps, Typography, type TypographyProps } from '@strapi/design-system';
import { type ReactElement, type ReactNode, useId } from 'react';
import { styled } from 'styled-components';

export function Stack(props: FlexProps): ReactElement {
  return <Flex direction="column" alignItems="stretch" gap={4} minWidth={0} {...props} />;
}

export function Card(props: FlexProps): ReactElement {
  return <Stack background="neutral0" shadow="tableShadow" hasRadius padding={6} {...props} />;
}

type TextProps = TypographyProps<'span' | 'p' | 'dt'>;

export function Muted(props: TextProps): ReactElement {
  return <Typography textColor="neutral600" {...props} />;
}

export function Hint(props: TextProps): ReactElement {
  return <Muted variant="pi" {...props} />;
}

interface SectionProps {
  title: string;
  subtitle?: string;
  children: ReactNode;
}

export function Section({ title, subtitle, children }: SectionProps): ReactElement {
  const titleId = useId();
  return (
    <Flex
      tag="section"
      aria-labelledby={titleId}
      direction="column"
      alignItems="stretch"
      gap={4}
      minWidth={0}
    >
      <Stack gap={1}>
        <Typography id={titleId} tag="h2" variant="delta">
          {title}
        </Typography>
        {subtitle && <Muted>{subtitle}</Muted>}
      </Stack>
      {children}
    </Flex>
  );
}

/** As many equal columns as fit. It follows the room it is given, which the window's width does not tell. */
export const Columns = styled.div<{ $min: string }>`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(${({ $min }) => $min}, 100%), 1fr));
  gap: ${({ theme }) => theme.spaces[4]};
`;

/** For what users typed, which may be one very long word. */
export const Wrapping = styled.div`
  min-width: 0;
  white-space: normal;
  overflow-wrap: anywhere;
`;

/** The design system's progress bar is made for dark tooltips, and cannot be seen on a card. */
export function Bar({ share, color }: { share: number; color: string }): ReactElement {
  const percent = share > 0 ? Math.min(100, Math.max(2, share * 100)) : 0;
  return (
    <Box tag="span" display="block" background="neutral150" height="0.6rem" hasRadius overflow="hidden">
      <Box tag="span" display="block" background={color} height="100%" style={{ width: `${percent}%` }} />
    </Box>
  );
}
