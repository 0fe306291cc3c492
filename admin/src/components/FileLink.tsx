import { Link } from '@strapi/design-system';
import type { ReactElement } from 'react';

export function FileLink({ url }: { url: string }): ReactElement {
  return (
    <Link href={url} isExternal title={url}>
      {url.slice(url.lastIndexOf('/') + 1)}
    </Link>
  );
}
