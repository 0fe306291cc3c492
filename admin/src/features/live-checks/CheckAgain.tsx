import type { ReactElement } from 'react';

import { useMay } from '../../api/permissions';
import { useText } from '../../translations/useText';
import { CheckButton } from './CheckResult';

/** For a warning that is fixed outside the panel. */
export function CheckAgain(): ReactElement | null {
  const t = useText();
  if (!useMay('checkSetup')) return null;
  return (
    <CheckButton route="POST /live-check" input={undefined}>
      {t('live.setup.again')}
    </CheckButton>
  );
}
