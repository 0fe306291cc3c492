import { LinkButton } from '@strapi/design-system';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

interface PageButtonProps {
  to: string;
  /** Tells it from others with the same text. */
  about?: string;
  children: string;
}

/** Leads to the page on which something is done. */
export function PageButton({ to, about, children }: PageButtonProps): ReactElement {
  return (
    <LinkButton tag={Link} to={to} variant="secondary" aria-label={about && `${children}, ${about}`}>
      {children}
    </LinkButton>
  );
}
