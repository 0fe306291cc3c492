import type { ReactElement } from 'react';

import { PageButton } from '../../components/PageButton';
import { PATHS } from '../../paths';
import { useText } from '../../translations/useText';

export function PageLink(): ReactElement {
  const t = useText();
  return <PageButton to={PATHS.searchConsole}>{t('google.details')}</PageButton>;
}
