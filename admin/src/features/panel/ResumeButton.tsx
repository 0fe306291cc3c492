import type { ReactElement } from 'react';

import type { SetupWarning } from '../../../../server/src/contracts/sitemap';
import type { OutsideSwitch } from '../../../../server/src/contracts/settings';
import { useMay } from '../../api/permissions';
import { ActionButton } from '../../components/ActionButton';
import { settingName } from '../../settings/refusals';
import { useText } from '../../translations/useText';

export function ResumeButton({ warning }: { warning: SetupWarning }): ReactElement | null {
  const t = useText();
  const setting = warning.values.setting as OutsideSwitch;
  const name = settingName(setting, t);
  if (!useMay('updateSettings')) return null;

  return (
    <ActionButton
      route="POST /resume"
      input={{ setting }}
      variant="secondary"
      aria-label={t('resume.label', { setting: name })}
      notices={{ done: t('resume.done', { setting: name }), failed: t('resume.failed', { setting: name }) }}
    >
      {t('resume.button')}
    </ActionButton>
  );
}
