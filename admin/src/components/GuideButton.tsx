import type { ReactElement } from 'react';

import { PATHS } from '../paths';
import { useText } from '../translations/useText';
import { PageButton } from './PageButton';

export function GuideButton(): ReactElement {
  const t = useText();
  return <PageButton to={PATHS.guide}>{t('setup.showHow')}</PageButton>;
}
