import { Pagination } from '@strapi/strapi/admin';
import type { ComponentProps, ReactElement } from 'react';
import { styled } from 'styled-components';

const Wrapped = styled.div`
  > div,
  ol {
    flex-wrap: wrap;
    row-gap: ${({ theme }) => theme.spaces[2]};
  }
`;

/** Strapi's pagination, whose one row is wider than a phone. */
export function PageLinks(props: ComponentProps<typeof Pagination.Root>): ReactElement {
  return (
    <Wrapped>
      <Pagination.Root {...props} />
    </Wrapped>
  );
}
