import { Button } from '@strapi/design-system';
import type { ReactElement } from 'react';

import { useText } from '../translations/useText';

export function RetryButton({ onRetry }: { onRetry: () => void }): ReactElement {
  const t = useText();
  return (
    <Button variant="secondary" onClick={() => onRetry()}>
      {t('retry')}
    </Button>
  );
}
