import type { ReactElement } from 'react';

import { useMay } from '../../api/permissions';
import { PageButton } from '../../components/PageButton';
import { PATHS } from '../../paths';
import { useText } from '../../translations/useText';

export function LibrariesLink(): ReactElement | null {
  const t = useText();
  if (!useMay('libraries')) return null;
  return <PageButton to={`${PATHS.overview}/libraries`}>{t('libraries.open')}</PageButton>;
}
